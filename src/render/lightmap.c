#include "render/lightmap.h"

#include "render/baker.h"

#include <stdlib.h>
#include <string.h>

static const float OFF_SURFACE = 0.015f;
// Portalable surfaces take this share of their light from a plain white, so that they stay pale in any theme.
static const float PANEL_SHARE = 0.55f, PANEL_LIGHT = 1.45f;

// A chart is a rectangle, and a face may not be. This pulls a point in, to just inside the face.
static tl_vec3 onto_face(const face_set *set, const face *f, tl_vec3 point) {
    const tl_vec3 *corners = &set->corners.items[f->first_corner];
    for (int i = 0; i < 2 * f->corner_count; i++) {
        const tl_vec3 a = corners[i % f->corner_count],
                      inward = tl_unit(tl_cross(f->normal, tl_sub(corners[(i + 1) % f->corner_count], a)));
        point = tl_along(point, inward, tl_max(OFF_SURFACE - tl_dot(inward, tl_sub(point, a)), 0));
    }
    return tl_along(point, f->normal, OFF_SURFACE);
}

static uint8_t *texel_at(const image *atlas, int x, int y) {
    return &atlas->pixels[4 * ((size_t)y * ATLAS_WIDTH + (size_t)x)];
}

static float share(int index, int count) {
    return count > 1 ? (float)index / (float)(count - 1) : 0.5f;
}

static void bake_row(const baker *b, const face_set *set, const face *f, const chart *c, int y, image *atlas) {
    const tl_vec3 origin = tl_scale(f->normal, tl_dot(f->normal, set->corners.items[f->first_corner]));
    for (int x = 0; x < c->width; x++) {
        const float u = tl_mix(c->low.x, c->high.x, share(x, c->width)),
                    v = tl_mix(c->low.y, c->high.y, share(y, c->height));
        const tl_vec3 on_plane = tl_along(tl_along(origin, f->u, u), f->v, v);
        const tl_vec3 point = b->draft ? on_plane : onto_face(set, f, on_plane);
        const tl_vec3 light = baker_light_on_surface(b, &(tl_axes){f->normal, f->u, f->v}, point);
        const float white = b->level->solids.surfaces[f->solid].portalable ? PANEL_SHARE : 0;
        baker_store(texel_at(atlas, c->x + x, c->y + y), tl_lerp(light, tl_splat(PANEL_LIGHT), white));
    }
}

bool lightmap_begin(lightmap *map, const face_set *set, const tl_level *level, const lamp_set *lamps, tl_scene casters,
                    int max_rows) {
    *map =
        (lightmap){.charts = calloc((size_t)set->faces.count + 1, sizeof(chart)), .lamps = lamps, .casters = casters};
    if (!map->charts)
        return false;
    const int rows = charts_lay_out(map->charts, set, level, map->lamps, max_rows);
    if (!image_create(&map->atlas, ATLAS_WIDTH, rows))
        return false;
    map->chart_count = set->faces.count;
    for (int i = 0; i < OPEN_AIR_TEXELS; i++)
        baker_store(texel_at(&map->atlas, i, 0), baker_light_in_open(level, tl_axis(i / 2, i % 2 ? 1 : -1)));
    baker_store(texel_at(&map->atlas, PANEL_TRIM_TEXEL, 0), tl_splat(PANEL_LIGHT));
    return true;
}

static bool same_face(const chart *a, const chart *b) {
    return a->y > 0 && a->low.x == b->low.x && a->low.y == b->low.y && a->high.x == b->high.x &&
           a->high.y == b->high.y && a->width == b->width && a->height == b->height &&
           a->plane.distance == b->plane.distance && tl_is_zero(tl_sub(a->plane.normal, b->plane.normal));
}

// An edit leaves faces in much the same order, so the search starts from the last match and does not go far.
static const chart *find_same_face(const lightmap *earlier, const chart *c, int *last_match) {
    enum { FARTHEST = 512 };
    for (int i = 0; i < tl_min_int(earlier->chart_count, FARTHEST); i++) {
        const int index = (*last_match + i) % earlier->chart_count;
        if (same_face(&earlier->charts[index], c)) {
            *last_match = index;
            return &earlier->charts[index];
        }
    }
    return NULL;
}

void lightmap_draft(lightmap *map, const face_set *set, const tl_level *level, const lightmap *earlier) {
    baker b = baker_create(level, map->lamps, map->casters);
    b.draft = true;
    int last_match = 0;
    for (int i = 0; i < map->chart_count; i++) {
        const chart *c = &map->charts[i],
                    *old = c->y > 0 && c->shadowed ? find_same_face(earlier, c, &last_match) : NULL;
        for (int y = 0; c->y > 0 && y < c->height; y++) {
            if (old)
                memcpy(texel_at(&map->atlas, c->x, c->y + y), texel_at(&earlier->atlas, old->x, old->y + y),
                       4 * (size_t)c->width);
            else
                bake_row(&b, set, &set->faces.items[i], c, y, &map->atlas);
        }
    }
}

bool lightmap_bake(lightmap *map, const face_set *set, const tl_level *level, int texels) {
    baker b = baker_create(level, map->lamps, map->casters);
    while (texels > 0 && map->next_chart < map->chart_count) {
        const chart *c = &map->charts[map->next_chart];
        if (c->y > 0 && map->next_row < c->height) {
            b.draft = !c->shadowed;
            bake_row(&b, set, &set->faces.items[map->next_chart], c, map->next_row, &map->atlas);
            map->next_row++;
            texels -= c->width;
        } else {
            map->next_chart++;
            map->next_row = 0;
        }
    }
    return map->next_chart < map->chart_count;
}

void lightmap_free(lightmap *map) {
    image_free(&map->atlas);
    free(map->charts);
    *map = (lightmap){0};
}

tl_vec2 lightmap_uv(const lightmap *map, const face_set *set, int face_index, tl_vec3 point) {
    const face *f = &set->faces.items[face_index];
    const chart *c = &map->charts[face_index];
    const float u = tl_clamp((tl_dot(point, f->u) - c->low.x) / tl_max(c->high.x - c->low.x, FLT_EPSILON), 0, 1);
    const float v = tl_clamp((tl_dot(point, f->v) - c->low.y) / tl_max(c->high.y - c->low.y, FLT_EPSILON), 0, 1);
    return (tl_vec2){{((float)c->x + 0.5f + u * (float)(c->width - 1)) / (float)map->atlas.width,
                      ((float)c->y + 0.5f + v * (float)(c->height - 1)) / (float)map->atlas.height}};
}
