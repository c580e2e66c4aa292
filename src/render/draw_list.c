#include "render/draw_list.h"

#include <stdlib.h>

static const float EDGE_BEVEL = 0.035f;

const tl_axes WORLD_AXES = {{{1, 0, 0}}, {{0, 1, 0}}, {{0, 0, 1}}};

void draw_list_add_opaque(draw_list *list, opaque_instance item) {
    (void)TL_PUSH(list->opaque, item);
}

void draw_list_add_translucent(draw_list *list, translucent_quad item) {
    (void)TL_PUSH(list->translucent, item);
}

void draw_list_clear(draw_list *list) {
    list->opaque.count = 0;
    list->translucent.count = 0;
    list->rims.count = 0;
}

void draw_list_free(draw_list *list) {
    free(list->opaque.items);
    free(list->translucent.items);
    free(list->rims.items);
    *list = (draw_list){0};
}

static tl_vec3 pen_direction(const pen *p, tl_vec3 local) {
    return tl_axes_to_world(&p->axes, local);
}

tl_vec3 pen_point(const pen *p, tl_vec3 local) {
    return tl_add(p->origin, pen_direction(p, local));
}

static pen pen_with_axes(const pen *p, tl_vec3 local, tl_axes axes) {
    return (pen){p->list,
                 pen_point(p, local),
                 {pen_direction(p, axes.forward), pen_direction(p, axes.right), pen_direction(p, axes.up)}};
}

pen pen_moved(const pen *p, tl_vec3 local, tl_rotation turn) {
    return pen_with_axes(p, local, tl_axes_from_rotation(turn));
}

pen pen_pointed(const pen *p, tl_vec3 local, tl_vec3 direction) {
    const tl_vec3 up = tl_is_zero(direction) ? TL_UP : tl_unit(direction);
    const tl_vec3 right = tl_unit(tl_cross(up, fabsf(up.x) < 0.9f ? tl_v3(1, 0, 0) : tl_v3(0, 0, -1)));
    return pen_with_axes(p, local, (tl_axes){tl_cross(right, up), right, up});
}

static opaque_instance shape_instance(const pen *p, shape_id shape, tl_vec3 centre, tl_vec3 half, float bevel,
                                      ink paint) {
    return (opaque_instance){
        .centre = pen_point(p, centre),
        .axes = p->axes,
        .half = half,
        .bevel = tl_clamp(bevel, 1e-4f, tl_min_component(half)),
        .color = color_rgb(paint.color),
        .glow = paint.glow,
        .shape = (int)shape,
        .radius = tl_length(half),
    };
}

void pen_box_row(const pen *p, tl_vec3 first, tl_vec3 stride, int count, tl_vec3 half, ink paint) {
    opaque_instance box =
        shape_instance(p, SHAPE_BOX, first, half, tl_min(EDGE_BEVEL, tl_min_component(half) / 2), paint);
    box.repeats = count - 1;
    box.stride = pen_direction(p, stride);
    draw_list_add_opaque(p->list, box);
}

void pen_box(const pen *p, tl_vec3 centre, tl_vec3 half, ink paint) {
    pen_box_row(p, centre, TL_ZERO, 1, half, paint);
}

void pen_line(const pen *p, tl_vec3 centre, tl_vec3 half, ink paint) {
    opaque_instance box = shape_instance(p, SHAPE_BOX, centre, half, tl_min_component(half) / 2, paint);
    box.line = true;
    draw_list_add_opaque(p->list, box);
}

void pen_rounded(const pen *p, tl_vec3 centre, tl_vec3 half, float bevel, ink paint) {
    draw_list_add_opaque(p->list, shape_instance(p, SHAPE_ROUND, centre, half, bevel, paint));
}

void pen_ball(const pen *p, tl_vec3 centre, float radius, ink paint) {
    pen_rounded(p, centre, tl_splat(radius), radius, paint);
}

void pen_rod(const pen *p, tl_vec3 from, tl_vec3 to, float radius, ink paint) {
    const pen along = pen_pointed(p, tl_lerp(from, to, 0.5f), tl_sub(to, from));
    const tl_vec3 half = tl_v3(radius, radius, tl_distance(from, to) / 2);
    const float bevel = tl_min(EDGE_BEVEL, tl_min_component(half) / 3);
    draw_list_add_opaque(p->list, shape_instance(&along, SHAPE_ROD, TL_ZERO, half, bevel, paint));
}

void pen_spot(const pen *p, tl_vec3 centre, float radius, uint32_t color, float strength) {
    draw_list_add_translucent(p->list, (translucent_quad){.style = QUAD_SPOT,
                                                          .centre = pen_point(p, centre),
                                                          .radius = radius,
                                                          .color = tl_scale(color_rgb(color), strength)});
}

void pen_beam(const pen *p, tl_vec3 from, tl_vec3 to, float radius, uint32_t color, float strength) {
    draw_list_add_translucent(p->list, (translucent_quad){
                                           .style = QUAD_BEAM,
                                           .centre = pen_point(p, tl_lerp(from, to, 0.5f)),
                                           .u = pen_direction(p, tl_scale(tl_sub(to, from), 0.5f)),
                                           .radius = radius,
                                           .color = tl_scale(color_rgb(color), strength),
                                           .cover = strength * 0.6f, // so that it shows against a pale wall too
                                       });
}

void pen_sheet(const pen *p, tl_vec3 u, tl_vec3 v, quad_style style, uint32_t color, float strength, float cover) {
    draw_list_add_translucent(p->list, (translucent_quad){.style = style,
                                                          .centre = p->origin,
                                                          .u = pen_direction(p, u),
                                                          .v = pen_direction(p, v),
                                                          .color = tl_scale(color_rgb(color), strength),
                                                          .cover = cover});
}

void pen_haze(const pen *p, tl_vec3 half, quad_style style, uint32_t color, float strength, float cover) {
    for (int side = 0; side < 6; side++) {
        const int axis = side / 2, across = axis == TL_Y ? TL_X : TL_Y, upward = axis == TL_Z ? TL_X : TL_Z;
        const float inset = tl_min(0.005f, half.raw[axis] / 2); // clear of any wall that it lies against
        const float offset = side % 2 ? inset - half.raw[axis] : half.raw[axis] - inset;
        const pen face = {p->list, pen_point(p, tl_axis(axis, offset)), p->axes};
        pen_sheet(&face, tl_axis(across, half.raw[across]), tl_axis(upward, half.raw[upward]), style, color,
                  strength / 2, cover / 2);
    }
}
