#include "render/baker.h"

#include "collide/trace.h"
#include "core/trig.h"
#include "render/color.h"

static const float OCCLUSION_REACH = 1.6f;
static const float KEY_REACH = 14, KEY_SPREAD = 0.13f, LAMP_RADIUS = 0.45f, LAMP_GAIN = 2.4f;
static const float CONE_CORE = 0.55f; // the share of a spotlight's angle that is at full strength
static const float GOLDEN_ANGLE = 2.39996323f;

// Points spread evenly over a unit disc. Every texel uses the same ones, so the result is smooth rather than noisy.
static tl_vec2 disc_point(int index, int count) {
    const float radius = sqrtf(((float)index + 0.5f) / (float)count), angle = (float)index * GOLDEN_ANGLE;
    return (tl_vec2){{radius * cosf(angle), radius * sinf(angle)}};
}

baker baker_create(const tl_level *level, const lamp_set *lamps, tl_scene scene) {
    baker b = {.level = level, .lamps = lamps, .scene = scene};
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
static float openness(const baker *b, const tl_axes *surface, tl_vec3 point) {
    if (b->draft)
        return 1;
    // Most points have nothing near them. One box test shows that, and saves tracing the rays.
    const tl_vec3 ahead = tl_along(point, surface->forward, OCCLUSION_REACH);
    tl_query around = light_ray(ahead, ahead);
    around.extent = tl_splat(OCCLUSION_REACH);
    around.options |= TL_TRACE_COMPLEX;
    if (tl_trace_clear(&b->scene, &around))
        return 1;
    const tl_query here = light_ray(point, point);
    if (!tl_trace_clear(&b->scene, &here))
        return 0;
    float open = 0;
    for (int i = 0; i < OCCLUSION_RAYS; i++) {
        const tl_query ray =
            light_ray(point, tl_along(point, tl_axes_to_world(surface, b->hemisphere[i]), OCCLUSION_REACH));
        open += tl_trace(&b->scene, &ray).t;
    }
    return open / OCCLUSION_RAYS;
}

// What faces away from the camera gets no key light, and is seen only through portals. A fill keeps those views bright.
static tl_vec3 ambient(const tl_level *level, tl_vec3 normal) {
    const tl_theme_light *light = &level->theme->light;
    return tl_along(tl_lerp(color_rgb(light->ground), color_rgb(light->sky), normal.z / 2 + 0.5f),
                    color_rgb(light->key), 1.7f * tl_max(normal.x, 0));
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

// What reaches a point if nothing is in the way.
static tl_vec3 lamp_strength(const tl_light *lamp, tl_vec3 point) {
    const tl_vec3 offset = tl_sub(point, lamp->position);
    const float nearness = tl_max(1 - tl_length(offset) / lamp->range, 0);
    float in_cone = 1;
    if (lamp->cone < 360) {
        const float edge = tl_cos(lamp->cone / 2), core = tl_cos(CONE_CORE * lamp->cone / 2);
        in_cone = tl_clamp((tl_dot(tl_unit(offset), tl_unit(lamp->direction)) - edge) / (core - edge), 0, 1);
    }
    return tl_scale(color_rgb(lamp->color),
                    LAMP_GAIN * lamp->strength * nearness * nearness * in_cone * in_cone * (3 - 2 * in_cone));
}

static tl_vec3 lamp_light(const baker *b, const tl_light *lamp, tl_vec3 normal, tl_vec3 point) {
    const tl_vec3 strength = lamp_strength(lamp, point);
    const float facing = tl_dot(normal, tl_unit(tl_sub(lamp->position, point)));
    if (facing <= 0 || tl_is_zero(strength))
        return TL_ZERO;
    int lit = 0;
    for (int i = 0; i < LAMP_RAYS; i++) {
        const tl_query ray = light_ray(point, tl_add(lamp->position, b->lamp_points[i]));
        if (b->draft || tl_trace_clear(&b->scene, &ray))
            lit++;
    }
    // The square root lets light spill down a wall that it only grazes.
    return tl_scale(strength, sqrtf(facing) * (float)lit / LAMP_RAYS);
}

tl_vec3 baker_light_on_surface(const baker *b, const tl_axes *surface, tl_vec3 point) {
    const tl_vec3 normal = surface->forward;
    const float open = openness(b, surface, point);
    tl_vec3 light = tl_along(key_light(b, normal, point), ambient(b->level, normal), open * open);
    const lamp_span near = lamps_near(b->lamps, point.y, point.y);
    for (const tl_light *lamp = near.first; lamp < near.end; lamp++)
        if (lamp_reaches(lamp, (tl_bounds){point, point}))
            light = tl_along(light, lamp_light(b, lamp, normal, point), open);
    return light;
}

tl_vec3 baker_light_in_open(const tl_level *level, tl_vec3 normal) {
    return tl_along(ambient(level, normal), color_rgb(level->theme->light.key), tl_max(tl_dot(normal, TO_KEY), 0));
}

// Only solids shade it, or a prop would be in its own shadow.
tl_vec3 baker_light_in_air(const baker *b, tl_vec3 point) {
    const float lamp_share = 0.7f, key_share = 0.75f; // a body turns only some of its faces to each
    const tl_scene solids = {.solids = b->scene.solids};
    tl_vec3 light = ambient(b->level, tl_v3(-1, 0, 0));
    const tl_query to_key = light_ray(point, tl_along(point, TO_KEY, KEY_REACH));
    if (tl_trace_clear(&solids, &to_key))
        light = tl_along(light, color_rgb(b->level->theme->light.key), key_share);
    const lamp_span near = lamps_near(b->lamps, point.y, point.y);
    for (const tl_light *lamp = near.first; lamp < near.end; lamp++) {
        const tl_vec3 strength = lamp_strength(lamp, point);
        const tl_query ray = light_ray(point, lamp->position);
        if (!tl_is_zero(strength) && tl_trace_clear(&solids, &ray))
            light = tl_along(light, strength, lamp_share);
    }
    return light;
}

void baker_store(uint8_t texel[3], tl_vec3 light) {
    for (int i = 0; i < 3; i++)
        texel[i] = (uint8_t)tl_min(light.raw[i] * 128 + 0.5f, 255);
}
