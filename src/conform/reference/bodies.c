#include "conform/reference/bodies.h"

#include "conform/reference/question.h"
#include "json/write.h"

bool answer_sweep(const tl_json *q, tl_room *room, tl_text *out) {
    const tl_sweep_desc desc = {
        .from = vector_in(q, "from"), .to = vector_in(q, "to"), .extent = vector_in(q, "extent")};
    const tl_room_hit hit = tl_room_sweep(room, &desc);
    tl_json_put_bool(out, "hit", hit.swept.hit);
    tl_json_put_bool(out, "start_solid", hit.swept.start_solid);
    tl_json_put_float(out, "t", hit.swept.t);
    tl_json_put_vec3(out, "position", hit.swept.position);
    tl_json_put_int(out, "portals", hit.swept.portals);
    tl_json_put_int(out, "straddled", hit.straddled);
    if (hit.swept.hit && !hit.swept.start_solid) {
        tl_json_put_vec3(out, "normal", hit.swept.normal);
        tl_json_put_bool(out, "beyond", hit.beyond);
    }
    return true;
}

typedef struct scene {
    tl_room *room;
    tl_box_id body, platform; // there may be no platform
    tl_vec3 platform_step;    // in a tick
} scene;

// A case has many states, so their numbers are cut to five places. Whole numbers are much the quickest to print.
static void put_short(tl_text *out, const char *key, tl_vec3 v) {
    tl_json_open(out, key, '[');
    for (int axis = 0; axis < 3; axis++) {
        char digits[16];
        int first = TL_COUNT(digits) - 1, places = 5;
        long rest = lround(fabs((double)v.raw[axis]) * 1e5);
        const bool negative = v.raw[axis] < 0 && rest > 0;
        digits[first] = '\0';
        for (; places > 0 && rest % 10 == 0; places--)
            rest /= 10;
        for (int i = 0; i <= places || rest > 0; i++) {
            if (i == places && places > 0)
                digits[--first] = '.';
            digits[--first] = (char)('0' + rest % 10);
            rest /= 10;
        }
        if (negative)
            digits[--first] = '-';
        tl_json_put_raw(out, NULL, digits + first);
    }
    tl_json_close(out, ']');
}

static void put_state(const scene *s, tl_text *out) {
    const tl_box_state body = tl_room_box(s->room, s->body);
    tl_json_open(out, NULL, '{');
    if (s->platform != TL_NO_BOX)
        put_short(out, "platform", tl_room_box(s->room, s->platform).position);
    put_short(out, "position", body.position);
    put_short(out, "velocity", body.velocity);
    tl_json_put_bool(out, "grounded", body.grounded);
    tl_json_put_int(out, "straddled", body.straddled);
    tl_json_put_int(out, "entered", body.entered);
    tl_json_close(out, '}');
}

static void play_step(const scene *s, const tl_json *step, tl_text *out) {
    const bool runs = tl_json_get(step, "run") != NULL, jumps = tl_json_get(step, "jump") != NULL;
    const tl_vec2 run = pair_in(step, "run");
    const int ticks = (int)number_in(step, "ticks");
    for (int tick = 0; tick < ticks; tick++) {
        tl_vec3 velocity = tl_room_box(s->room, s->body).velocity;
        if (runs)
            velocity = tl_v3(run.x, run.y, velocity.z);
        if (jumps && tick == 0)
            velocity.z = number_in(step, "jump");
        tl_room_set_velocity(s->room, s->body, velocity);
        tl_room_move_platform(s->room, s->platform,
                              tl_add(tl_room_box(s->room, s->platform).position, s->platform_step));
        tl_room_tick(s->room);
        put_state(s, out);
    }
}

bool answer_move(const tl_json *q, tl_room *room, tl_text *out) {
    const tl_json *platform = tl_json_get(q, "platform");
    const tl_box_desc body = {
        .position = vector_in(q, "position"), .extent = vector_in(q, "extent"), .velocity = vector_in(q, "velocity")};
    scene s = {.room = room, .platform_step = tl_div(vector_in(platform, "velocity"), tl_splat(TL_TICKS_PER_SECOND))};
    if (tl_room_sweep(room, &(tl_sweep_desc){.from = body.position, .to = body.position, .extent = body.extent})
            .swept.hit)
        return false;
    s.body = tl_room_add(room, &body); // first, so that it is left where it is if the platform overlaps it
    if (platform)
        s.platform = tl_room_add(room, &(tl_box_desc){.position = vector_in(platform, "position"),
                                                      .extent = vector_in(platform, "extent"),
                                                      .platform = true});
    tl_json_open(out, "states", '[');
    TL_JSON_EACH (step, tl_json_get(q, "steps"))
        play_step(&s, step, out);
    tl_json_close(out, ']');
    return tl_room_box(room, s.body).present;
}
