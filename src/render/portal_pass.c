#include "render/portal_pass.h"

// An opening lies in its wall. It is lifted this far, and offset in depth, to be sure of covering it.
static const float LIFT = TL_COPLANAR;

bool portal_pass_init(portal_pass *pass) {
    *pass = (portal_pass){.empty = vertex_buffer_create(NULL, 0, 0)};
    return shader_load(&pass->shader, "portal", "portal");
}

void portal_pass_free(portal_pass *pass) {
    shader_free(&pass->shader);
    vertex_buffer_free(&pass->empty);
}

void portal_pass_draw(const portal_pass *pass, const tl_portal *portal, GLuint texture, tl_vec3 color, const view *v,
                      const lighting *light) {
    const shader *s = &pass->shader;
    // Less when the eye is close, where the lift would show as a shift of the outline.
    const float lift = tl_min(LIFT, tl_portal_point_to_local(portal, v->camera.eye).x / 2000);
    shader_use(s, v, light);
    shader_set_vec3(s, "centre", tl_along(tl_sub(portal->position, v->camera.eye), portal->normal, lift));
    shader_set_vec3(s, "right", portal->right);
    shader_set_vec3(s, "up", portal->up);
    shader_set_vec3(s, "outline", tl_v3(portal->half_width, portal->half_length, tl_portal_corner_radius(portal)));
    shader_set_vec3(s, "tint", color);
    shader_set_int(s, "has_view", texture != 0);
    glBindTexture(GL_TEXTURE_2D, texture);
    glBindVertexArray(pass->empty.array);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_CULL_FACE);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glEnable(GL_CULL_FACE);
    glDisable(GL_POLYGON_OFFSET_FILL);
}
