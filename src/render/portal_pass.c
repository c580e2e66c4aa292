#include "render/portal_pass.h"

bool portal_pass_init(portal_pass *pass) {
    *pass = (portal_pass){.empty = vertex_buffer_create(NULL, 0, 0)};
    if (!shader_load(&pass->view_shader, "portal", "portal"))
        return false;
    return shader_load_variant(&pass->swirl_shader, "portal", "portal", "SWIRL");
}

bool portal_pass_reload_shaders(portal_pass *pass) {
    if (!shader_reload(&pass->view_shader))
        return false;
    return shader_reload(&pass->swirl_shader);
}

void portal_pass_free(portal_pass *pass) {
    shader_free(&pass->view_shader);
    shader_free(&pass->swirl_shader);
    vertex_buffer_free(&pass->empty);
}

static void draw_opening(const portal_pass *pass, const shader *s, const tl_portal *portal, const view *v) {
    // Less when the eye is close, where the lift would show as a shift of the outline.
    const float lift = tl_min(PORTAL_LIFT, tl_portal_point_to_local(portal, v->camera.eye).x / 2000);
    shader_set_vec3(s, "centre", tl_along(tl_sub(portal->position, v->camera.eye), portal->normal, lift));
    shader_set_vec3(s, "right", portal->right);
    shader_set_vec3(s, "up", portal->up);
    shader_set_vec3(s, "outline", tl_v3(portal->half_width, portal->half_length, tl_portal_corner_radius(portal)));
    shader_set_int(s, "clamps_depth", view_clamps_depth(v));
    glBindVertexArray(pass->empty.array);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_CULL_FACE);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glEnable(GL_CULL_FACE);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

void portal_pass_draw_view(const portal_pass *pass, const tl_portal *portal, const view_picture *picture, const view *v,
                           const lighting *light) {
    shader_use(&pass->view_shader, v, light);
    const pixel_rect drawn = picture->drawn, shown = picture->shown;
    const tl_vec2 texel = {{1 / (float)picture->target->width, 1 / (float)picture->target->height}};
    shader_set_vec2(&pass->view_shader, "pixel_to_uv",
                    (tl_vec2){{texel.x * (float)drawn.width / (float)shown.width,
                               texel.y * (float)drawn.height / (float)shown.height}});
    shader_set_vec2(&pass->view_shader, "last_uv",
                    (tl_vec2){{texel.x * ((float)(drawn.left + drawn.width) - 0.5f),
                               texel.y * ((float)(drawn.bottom + drawn.height) - 0.5f)}});
    target_sample(picture->target, drawn.width == shown.width ? GL_NEAREST : GL_LINEAR);
    draw_opening(pass, &pass->view_shader, portal, v);
}

void portal_pass_draw_swirl(const portal_pass *pass, const tl_portal *portal, tl_vec3 color, const view *v,
                            const lighting *light) {
    shader_use(&pass->swirl_shader, v, light);
    shader_set_vec3(&pass->swirl_shader, "tint", color);
    draw_opening(pass, &pass->swirl_shader, portal, v);
}
