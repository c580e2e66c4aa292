#include "render/rim_pass.h"

#include <stdlib.h>

enum { LAP = 58, RIM_LAPS = 3 }; // the vertices in one lap of the strip, as in shaders/rim.vert

static const float HALO_REACH = 0.7f; // past a corner of the opening

// `brightness` follows `color`, and `ghost` follows `shape`, so each pair is read as one vector.
static const attribute LAYOUT[] = {
    {3, offsetof(rim, centre)},  {3, offsetof(rim, right)}, {3, offsetof(rim, up)},
    {3, offsetof(rim, outline)}, {4, offsetof(rim, color)}, {2, offsetof(rim, shape)},
};

bool rim_pass_init(rim_pass *pass) {
    *pass = (rim_pass){.instances = vertex_buffer_create(NULL, 0, 0)};
    attributes_set(0, LAYOUT, TL_COUNT(LAYOUT), sizeof(rim), true);
    return shader_load(&pass->shader, "rim", "rim");
}

void rim_pass_free(rim_pass *pass) {
    shader_free(&pass->shader);
    vertex_buffer_free(&pass->instances);
    free(pass->seen.items);
}

// Uploads the real rims that a view sees, or else the ghosts. Returns how many there are.
static int upload(rim_pass *pass, const draw_list *list, const view *v, bool ghosts) {
    pass->seen.count = 0;
    for (int i = 0; i < list->rims.count; i++) {
        const rim *r = &list->rims.items[i];
        if ((r->ghost > 0) == ghosts && view_sees_sphere(v, r->centre, hypotf(r->outline.x, r->outline.y) + HALO_REACH))
            (void)TL_PUSH(pass->seen, *r);
    }
    if (pass->seen.count)
        vertex_buffer_fill(&pass->instances, pass->seen.items, (size_t)pass->seen.count * sizeof(rim), GL_STREAM_DRAW);
    return pass->seen.count;
}

// A real rim is not blended, since its alpha tells the bloom how much it glows.
void rim_pass_draw(rim_pass *pass, const draw_list *list, const view *v, const lighting *light) {
    for (int ghosts = 0; ghosts <= 1; ghosts++) {
        const int count = upload(pass, list, v, ghosts);
        if (!count)
            continue;
        shader_use(&pass->shader, v, light);
        glEnable(GL_BLEND);
        glDisable(GL_CULL_FACE);
        if (!view_is_simplified(v, light)) { // the halo
            glDepthMask(GL_FALSE);
            glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, LAP, count);
            glDepthMask(GL_TRUE);
        }
        gl_set_enabled(GL_BLEND, ghosts);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, LAP, RIM_LAPS * LAP, count);
        glEnable(GL_CULL_FACE);
        glDisable(GL_BLEND);
    }
}
