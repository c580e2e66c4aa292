#include "render/lightmap.h"

#include "collide/trace.h"
#include "render/color.h"

#include <stdlib.h>
#include <string.h>

static const float OCCLUSION_REACH = 1.6f;
static const float OFF_SURFACE = 0.015f;
static const float KEY_REACH = 14, KEY_SPREAD = 0.13f, LAMP_RADIUS = 0.45f, LAMP_GAIN = 2.4f;
static const float PANEL_GLOW = 0.26f; // added to portalable surfaces, so that they stay pale in any light
static const float GOLDEN_ANGLE = 2.39996323f;

// shaders/opaque.frag lights entities from the same side.
static const tl_vec3 TO_KEY = {{-0.74f, -0.30f, 0.60f}};

enum { OCCLUSION_RAYS = 24, KEY_RAYS = 8, LAMP_RAYS = 5 };

typedef struct baker {
    const tl_level *level;
    const lamp_set *lamps;
    tl_scene scene;
    bool draft;                         // nothing casts a shadow, so no ray is needed
    tl_vec3 hemisphere[OCCLUSION_RAYS]; // (normal, u, v)
    tl_vec3 to_key[KEY_RAYS];
    tl_vec3 lamp_points[LAMP_RAYS];
} baker;

// Points spread evenly over a unit disc. Every texel uses the same ones, so the result is smooth rather than noisy.
static tl_vec2 disc_point(int index, int count) {
    const float radius = sqrtf(((float)index + 0.5f) / (float)count), angle = (float)index * GOLDEN_ANGLE;
    return (tl_vec2){{radius * cosf(angle), radius * sinf(angle)}};
}

static baker baker_for(const lightmap *map, const tl_level *level, bool draft) {
    baker b = {.level = level, .lamps = &map->lamps, .draft = draft, .scene.solids = &level->solids};
    for (int i = 0; i < OCCLUSION_RAYS; i++) {
        const tl_vec2 p = disc_point(i, OCCLUSION_RAYS);
        b.hemisphere[i] = tl_v3(sqrtf(1 - p.x * p.x - p.y * p.y), p.x, p.y);
    }
    for (int i = 0; i < KEY_RAYS; i++) {
        const tl_vec2 p = disc_point(i, KEY_RAYS);
        b.to_key[i] = tl_unit(tl_along(TO_KEY, tl_v3(0, p.x, 1.5f * p.y), KEY_SPREAD));
    }
    for (int i = 0; i < LAMP_RAYS; i++) {
        const tl_vec2 p = disc_point(i, LAMP_RAYS);
        b.lamp_points[i] = tl_scale(tl_v3(p.x, p.y, 0), LAMP_RADIUS);
    }
    return b;
}

static tl_query light_ray(tl_vec3 from, tl_vec3 to) {
    return (tl_query){.from = from, .to = to, .options = TL_TRACE_SKIP_CUTAWAY};
}

// Ambient occlusion: 1 in the open, falling to 0 where solids close in on the point.
static float openness(const baker *b, const face *f, tl_vec3 point) {
    // Most points have nothing near them. One box test shows that, and saves tracing the rays.
    tl_query around =
        light_ray(tl_along(point, f->normal, OCCLUSION_REACH), tl_along(point, f->normal, OCCLUSION_REACH));
    around.extent = tl_splat(OCCLUSION_REACH);
    if (b->draft || tl_trace_clear(&b->scene, &around))
        return 1;
    const tl_query here = light_ray(point, point);
    if (!tl_trace_clear(&b->scene, &here))
        return 0;
    const tl_axes frame = {f->normal, f->u, f->v};
    float open = 0;
    for (int i = 0; i < OCCLUSION_RAYS; i++) {
        const tl_query ray =
            light_ray(point, tl_along(point, tl_axes_to_world(&frame, b->hemisphere[i]), OCCLUSION_REACH));
        open += tl_trace(&b->scene, &ray).t;
    }
    return open / OCCLUSION_RAYS;
}

// What faces away from the camera gets no key light, and is seen only through portals. A fill keeps those views bright.
static tl_vec3 ambient(const tl_level *level, tl_vec3 normal) {
    const tl_theme_light *light = &level->theme->light;
    return tl_along(tl_lerp(color_rgb(light->ground), color_rgb(light->sky), normal.z / 2 + 0.5f), color_rgb(light->key), 1.7f * tl_max(normal.x, 0));
}

static tl_vec3 key_light(const baker *b, tl_vec3 normal, tl_vec3 point) {
    const float facing = tl_dot(normal, TO_KEY);
    int lit = 0;
    for (int i = 0; i < KEY_RAYS && facing > 0; i++) {
        const tl_query ray = light_ray(point, tl_along(point, b->to_key[i], KEY_REACH));
        if (b->draft || tl_trace_clear(&b->scene, &ray))
            lit++;
    }
    return tl_scale(color_rgb(b->level->theme->light.key), facing * (float)lit / KEY_RAYS);
}

static tl_vec3 lamp_light(const baker *b, const tl_light *lamp, tl_vec3 normal, tl_vec3 point) {
    const tl_vec3 offset = tl_sub(lamp->position, point);
    const float nearness = 1 - tl_length(offset) / lamp->range, facing = tl_dot(normal, tl_unit(offset));
    int lit = 0;
    for (int i = 0; i < LAMP_RAYS && nearness > 0 && facing > 0; i++) {
        const tl_query ray = light_ray(point, tl_add(lamp->position, b->lamp_points[i]));
        if (b->draft || tl_trace_clear(&b->scene, &ray))
            lit++;
    }
    // The square root lets light spill down a wall that it only grazes.
    return lit ? tl_scale(color_rgb(lamp->color),
                          LAMP_GAIN * lamp->strength * nearness * nearness * sqrtf(facing) * (float)lit / LAMP_RAYS)
               : TL_ZERO;
}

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

static void store(image *atlas, int x, int y, tl_vec3 light) {
    uint8_t *texel = texel_at(atlas, x, y);
    for (int i = 0; i < 3; i++)
        texel[i] = (uint8_t)tl_min(light.raw[i] * 128 + 0.5f, 255);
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
        const float open = openness(b, f, point);
        tl_vec3 light = tl_along(key_light(b, f->normal, point), ambient(b->level, f->normal), open * open);
        const lamp_span near = lamps_near(b->lamps, point.y, point.y);
        for (const tl_light *lamp = near.first; lamp < near.end; lamp++)
            if (lamp_reaches(lamp, (tl_bounds){point, point}))
                light = tl_along(light, lamp_light(b, lamp, f->normal, point), open);
        store(atlas, c->x + x, c->y + y,
              tl_add(light, tl_splat(b->level->solids.surfaces[f->solid].portalable ? PANEL_GLOW : 0)));
    }
}

bool lightmap_begin(lightmap *map, const face_set *set, const tl_level *level, int max_rows) {
    *map = (lightmap){.charts = calloc((size_t)set->faces.count + 1, sizeof(chart))};
    if (!map->charts)
        return false;
    if (!lamps_init(&map->lamps, level))
        return false;
    const int rows = charts_lay_out(map->charts, set, level, &map->lamps, max_rows);
    if (!image_create(&map->atlas, ATLAS_WIDTH, rows))
        return false;
    map->chart_count = set->faces.count;
    for (int i = 0; i < OPEN_AIR_TEXELS; i++) {
        const tl_vec3 normal = tl_axis(i / 2, i % 2 ? 1 : -1);
        store(&map->atlas, i, 0,
              tl_along(ambient(level, normal), color_rgb(level->theme->light.key), tl_max(tl_dot(normal, TO_KEY), 0)));
    }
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
    const baker b = baker_for(map, level, true);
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
    baker b = baker_for(map, level, false);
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
    lamps_free(&map->lamps);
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
