#include "render/translucent_pass.h"

#include "game/entities/sign.h"

#include <stdlib.h>

// Text in the world is rendered at this font size, in pixels.
enum { FONT_SIZE = 56 };

// How much farther from its centre text can reach for each byte, in font sizes. The widest letters and tabs stay
// inside.
static const float MAX_REACH_PER_BYTE = 2;

static const attribute LAYOUT[] = {
    {3, offsetof(quad_vertex, position)},
    {4, offsetof(quad_vertex, corner)},
    {4, offsetof(quad_vertex, color)},
};

bool translucent_pass_init(translucent_pass *pass) {
    *pass = (translucent_pass){.buffer = vertex_buffer_create(LAYOUT, TL_COUNT(LAYOUT), sizeof(quad_vertex))};
    static const char *const VARIANTS[QUAD_STYLE_COUNT] = {"SHADOW", "TEXT", "PANE",  "STREAKS", "RISE",
                                                           "WAVES",  "DEEP", "FIELD", "BEAM",    "SPOT"};
    bool loaded = true;
    for (int i = 0; i < QUAD_STYLE_COUNT && loaded; i++)
        loaded = shader_load_variant(&pass->shaders[i], "translucent", "translucent", VARIANTS[i]);
    return loaded;
}

bool translucent_pass_reload_shaders(translucent_pass *pass) {
    bool loaded = true;
    for (int i = 0; i < QUAD_STYLE_COUNT && loaded; i++)
        loaded = shader_reload(&pass->shaders[i]);
    return loaded;
}

void translucent_pass_free(translucent_pass *pass) {
    for (int i = 0; i < QUAD_STYLE_COUNT; i++)
        shader_free(&pass->shaders[i]);
    vertex_buffer_free(&pass->buffer);
    free(pass->vertices.items);
}

// A spot comes forward a little, so that the wall behind it does not cut it in half.
static translucent_quad turned_to_view(translucent_quad item, const view *v) {
    const tl_vec3 to_eye = tl_unit(tl_sub(v->camera.eye, item.centre));
    if (item.style == QUAD_SPOT) {
        item.centre = tl_along(item.centre, to_eye, item.radius / 2);
        item.u = tl_scale(v->camera.axes.right, item.radius);
    }
    item.v = tl_scale(tl_unit(tl_cross(item.u, to_eye)), item.radius);
    return item;
}

static void add_quad(translucent_pass *pass, const translucent_quad *item) {
    static const tl_vec2 CORNERS[] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, -1}}, {{1, 1}}, {{-1, 1}}};
    if (!TL_RESERVE(pass->vertices, TL_COUNT(CORNERS)))
        return;
    for (int i = 0; i < TL_COUNT(CORNERS); i++) {
        const tl_vec3 position = tl_along(tl_along(item->centre, item->u, CORNERS[i].x), item->v, CORNERS[i].y);
        pass->vertices.items[pass->vertices.count] =
            (quad_vertex){.position = position,
                          .corner = CORNERS[i],
                          .half_size = {{tl_length(item->u), tl_length(item->v)}},
                          .color = item->color,
                          .cover = item->cover};
        pass->vertices.count++;
    }
}

static void flush(translucent_pass *pass) {
    if (!pass->vertices.count)
        return;
    vertex_buffer_fill(&pass->buffer, pass->vertices.items, (size_t)pass->vertices.count * sizeof(quad_vertex),
                       GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, pass->vertices.count);
    pass->vertices.count = 0;
}

// For text, `u` and `v` are each one font size long. They are scaled here to the size of the rendered text.
static void draw_text(translucent_pass *pass, label_cache *labels, translucent_quad item, const view *v) {
    // Text that is out of sight is never laid out, so its reach is bounded from its length.
    const float reach = MAX_REACH_PER_BYTE * (float)tl_utf8_prefix(item.text, TL_MAX_SIGN_BYTES) * tl_length(item.u);
    if (!view_sees_sphere(v, item.centre, reach))
        return;
    const label text = labels_bind(labels, item.text, FONT_SIZE);
    item.u = tl_scale(item.u, (float)text.width / (2 * FONT_SIZE));
    item.v = tl_scale(item.v, (float)text.height / (2 * FONT_SIZE));
    add_quad(pass, &item);
    flush(pass);
}

void translucent_pass_draw(translucent_pass *pass, label_cache *labels, const draw_list *list, const view *v,
                           const lighting *light) {
    glEnable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    for (quad_style style = 0; style < QUAD_STYLE_COUNT; style++) {
        if (style == QUAD_SHADOW && view_is_simplified(v, light))
            continue;
        shader_use(&pass->shaders[style], v, light);
        for (int i = 0; i < list->translucent.count; i++) {
            if (list->translucent.items[i].style != style)
                continue;
            const translucent_quad item = list->translucent.items[i].radius > 0
                                              ? turned_to_view(list->translucent.items[i], v)
                                              : list->translucent.items[i];
            if (item.style == QUAD_TEXT)
                draw_text(pass, labels, item, v);
            else if (view_sees_sphere(v, item.centre, tl_length(item.u) + tl_length(item.v)))
                add_quad(pass, &item);
        }
        flush(pass);
    }
    glDepthMask(GL_TRUE);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
}
