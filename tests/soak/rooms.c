#include "game/entities/types.h"
#include "soak/soak.h"

#include <string.h>

typedef struct maker {
    tl_random *random;
    tl_text *out;
    tl_bounds inside;
    int lanes;
    tl_bounds taken[MAX_ACTORS]; // places that bodies must not start in
    int taken_count;
    tl_portal mounted[2];                     // a fixed pair on the room's own surfaces, if they are present
    int last_cube, first_signal, last_signal; // the numbers in their ids, or 0
} maker;

static float between(maker *m, float low, float high) {
    return tl_random_between(m->random, low, high);
}

static bool chance(maker *m, float share) {
    return between(m, 0, 1) < share;
}

// Half of all measurements are round numbers, as a designer's are, so that things line up exactly.
static float measure(maker *m, float low, float high) {
    const float value = between(m, low, high), round = roundf(value * 2) / 2;
    return chance(m, 0.5f) && round >= low && round <= high ? round : value;
}

static float lane(maker *m) {
    return m->inside.min.x + 1.5f + 2 * (float)tl_random_below(m->random, m->lanes);
}

static void vec(maker *m, const char *before, tl_vec3 v) {
    tl_text_format(m->out, "%s[%.9g, %.9g, %.9g]", before, v.x, v.y, v.z);
}

static void take(maker *m, tl_bounds b) {
    m->taken[m->taken_count++] = b;
}

static void box(maker *m, tl_bounds b, bool portalable, bool cutaway) {
    vec(m, "  {\"min\": ", b.min);
    vec(m, ", \"max\": ", b.max);
    tl_text_format(m->out, ", \"portalable\": %s, \"cutaway\": %s},\n", portalable ? "true" : "false",
                   cutaway ? "true" : "false");
}

static void walls(maker *m) {
    const float thickness = chance(m, 0.3f) ? 0.1f : 1;
    for (int side = 0; side < 6; side++) {
        tl_bounds b = tl_bounds_grow(m->inside, tl_splat(thickness));
        if (side % 2)
            b.min.raw[side / 2] = m->inside.max.raw[side / 2];
        else
            b.max.raw[side / 2] = m->inside.min.raw[side / 2];
        box(m, b, chance(m, 0.92f), side == 0);
    }
}

// A box in the room: across every lane, or in just one.
static tl_bounds somewhere(maker *m, float width, float height, bool on_floor) {
    const float y = measure(m, m->inside.min.y, m->inside.max.y - width), x = lane(m);
    const float z = on_floor ? m->inside.min.z : measure(m, m->inside.min.z, m->inside.max.z - height);
    const bool across = m->lanes == 1 || chance(m, 0.6f);
    return (tl_bounds){tl_v3(across ? m->inside.min.x : x - 1, y, z),
                       tl_v3(across ? m->inside.max.x : x + 1, y + width, z + height)};
}

static void slope(maker *m) {
    tl_bounds b = somewhere(m, measure(m, 1, 5), measure(m, 1, 4), true);
    const int high_side = 2 * tl_random_below(m->random, 2), base = chance(m, 0.25f) ? 4 : 0;
    if (base) // hanging from the ceiling
        b = tl_bounds_shift(b, tl_v3(0, 0, m->inside.max.z - b.max.z));
    take(m, b);
    tl_text_add(m->out, "  {\"portalable\": true, \"points\": ");
    for (int i = 0; i < 6; i++)
        vec(m, i ? ", " : "[", tl_bounds_corner(b, i < 4 ? base + i : (4 - base) + high_side + i - 4));
    tl_text_add(m->out, "]},\n");
}

// One end of a fixed pair, in the floor or in a side wall, with a step or a wall a few centimetres from it.
static tl_portal mount_portal(maker *m, int side) {
    const float x = lane(m), sign = side ? -1 : 1, gap = chance(m, 0.3f) ? 0 : between(m, 0.01f, 0.4f);
    const float wall = side ? m->inside.max.y : m->inside.min.y, floor = m->inside.min.z;
    const bool in_floor = chance(m, 0.45f);
    const tl_vec3 position = in_floor ? tl_v3(x, wall + sign * measure(m, 1.3f, 3), floor)
                                      : tl_v3(x, wall, floor + 1.3f + (chance(m, 0.6f) ? 0 : between(m, 0, 0.5f)));
    const float near = position.y + sign * (gap + (in_floor ? 1.3f : 0.01f)),
                far = near + sign * measure(m, 0.1f, 1.5f);
    const float height = chance(m, 0.7f) ? between(m, 0.02f, 0.45f) : measure(m, 0.5f, 3);
    if (chance(m, 0.6f)) {
        take(m, (tl_bounds){tl_v3(m->inside.min.x, tl_min(near, far), floor),
                            tl_v3(m->inside.max.x, tl_max(near, far), floor + height)});
        box(m, m->taken[m->taken_count - 1], chance(m, 0.5f), false);
    }
    return tl_portal_make(position, in_floor ? TL_UP : tl_v3(0, sign, 0), TL_ZERO, TL_PORTAL_WIDTH, TL_PORTAL_LENGTH);
}

static void solids(maker *m) {
    tl_text_add(m->out, "\"solids\": [\n");
    walls(m);
    for (int i = tl_random_below(m->random, 5); i > 0; i--) {
        const bool on_floor = chance(m, 0.5f);
        take(m, somewhere(m, measure(m, 0.2f, 5), measure(m, 0.1f, on_floor ? 3.5f : 1), on_floor));
        box(m, m->taken[m->taken_count - 1], chance(m, 0.7f), false);
    }
    for (int i = tl_random_below(m->random, 4); i > 0; i--)
        slope(m);
    const bool mounted = chance(m, 0.4f);
    for (int side = 0; side < 2 && mounted; side++)
        m->mounted[side] = mount_portal(m, side);
    for (int i = tl_random_below(m->random, 3); i > 0; i--) { // kerbs, which shot portals end up flush with
        take(m, somewhere(m, measure(m, 0.05f, 1), between(m, 0.02f, 0.4f), true));
        box(m, m->taken[m->taken_count - 1], chance(m, 0.5f), false);
    }
    tl_text_add(m->out, "],\n");
}

static bool free_place(maker *m, tl_vec3 extent, bool on_floor, tl_vec3 *place) {
    const tl_bounds range = tl_bounds_grow(m->inside, tl_negate(tl_add(extent, tl_splat(0.05f))));
    for (int tries = 0; tries < 2000; tries++) {
        *place = tl_v3(lane(m), between(m, range.min.y, range.max.y), between(m, range.min.z, range.max.z));
        if (on_floor && tries < 20)
            place->z = m->inside.min.z + extent.z;
        bool clear = true;
        for (int i = 0; i < m->taken_count; i++)
            clear &= !tl_bounds_meet(m->taken[i], tl_bounds_around(*place, tl_add(extent, tl_splat(0.02f))));
        if (clear) {
            take(m, tl_bounds_around(*place, extent));
            return true;
        }
    }
    return false;
}

// Writes the start of an entity, if there is room for it.
static bool entity(maker *m, const char *type, tl_vec3 extent, bool on_floor, tl_vec3 *place) {
    // A door may start open, a whole height further up.
    const float travel = strcmp(type, "door") == 0 ? 2 * extent.z : 0;
    if (!free_place(m, tl_add(extent, tl_v3(0, 0, travel / 2)), on_floor, place))
        return false;
    place->z -= travel / 2;
    tl_text_format(m->out, "  {\"type\": \"%s\", \"id\": \"e%d\"", type, m->taken_count);
    vec(m, ", \"position\": ", *place);
    return true;
}

static void mover(maker *m) {
    const tl_vec3 size = tl_v3(1.9f, measure(m, 0.5f, 3), measure(m, 0.3f, 3));
    tl_vec3 place;
    if (!entity(m, "mover", tl_scale(size, 0.5f), chance(m, 0.4f), &place))
        return;
    const tl_vec3 travel = tl_v3(0, chance(m, 0.7f) ? between(m, -6, 6) : 0, chance(m, 0.7f) ? between(m, -5, 5) : 0);
    vec(m, ", \"size\": ", size);
    vec(m, ", \"path\": [", tl_add(place, travel));
    tl_text_format(m->out, "], \"speed\": %.3f, \"pause\": %d, \"crush\": %s, \"material\": \"%s\"},\n",
                   between(m, 0.5f, 7), tl_random_below(m->random, 3), chance(m, 0.25f) ? "true" : "false",
                   chance(m, 0.5f) ? "panel" : "metal");
}

// A free-standing pair, of any size and slope.
static void fixed_portals(maker *m) {
    const float width = between(m, 0.9f, 2.8f), length = between(m, 1, 4), reach = length / 2 + 0.2f;
    tl_vec3 places[2];
    if (!free_place(m, tl_v3(0.3f, reach, reach), false, &places[0]) ||
        !free_place(m, tl_v3(0.3f, reach, reach), false, &places[1]))
        return;
    for (int i = 0; i < 2; i++) {
        const float angle = chance(m, 0.5f) ? 90 * (float)tl_random_below(m->random, 4) : between(m, 0, 360);
        const tl_vec3 facing = tl_axes_from_rotation((tl_rotation){angle, 90, 0}).forward;
        tl_text_format(m->out, "  {\"type\": \"portal\", \"id\": \"p%d\", \"link\": \"p%d\", \"size\": [%.3f, %.3f]", i,
                       1 - i, width, length);
        vec(m, ", \"position\": ", places[i]);
        vec(m, ", \"normal\": ", facing);
        tl_text_add(m->out, "},\n");
    }
}

static void mounted_portals(maker *m) {
    for (int i = 0; i < 2 && m->mounted[i].present; i++) {
        tl_text_format(m->out, "  {\"type\": \"portal\", \"id\": \"m%d\", \"link\": \"m%d\"", i, 1 - i);
        vec(m, ", \"position\": ", m->mounted[i].position);
        vec(m, ", \"normal\": ", m->mounted[i].normal);
        tl_text_add(m->out, "},\n");
    }
}

static void relay_keys(maker *m) {
    static const char *const MODES[] = {"latch", "toggle", "delay", "count", "order"};
    const int mode = tl_random_below(m->random, TL_COUNT(MODES));
    tl_text_format(m->out, ", \"mode\": \"%s\", \"seconds\": %.2f", MODES[mode],
                   chance(m, 0.4f) ? 0 : between(m, 0, 2));
    if (mode == TL_COUNT(MODES) - 1 && m->last_signal)
        tl_text_format(m->out, ", \"order\": [\"e%d\", \"e%d\"]", m->first_signal, m->last_signal);
    if (m->last_signal && chance(m, 0.4f))
        tl_text_format(m->out, ", \"reset\": \"e%d\"", m->first_signal);
}

static tl_vec3 beam_direction(maker *m) {
    if (chance(m, 0.2f))
        return tl_v3(chance(m, 0.3f) ? between(m, -1, 1) : 0, 1, between(m, -1.5f, 1.5f));
    return tl_axis(chance(m, 0.6f) ? TL_Y : tl_random_below(m->random, 3), chance(m, 0.5f) ? 1 : -1);
}

static void logic_keys(maker *m, const tl_entity_type *type) {
    static const char *const BY[] = {"player", "cube", "enemy", "any"};
    if (type == &tl_type_relay)
        relay_keys(m);
    else if (type == &tl_type_trigger)
        tl_text_format(m->out, ", \"by\": \"%s\"", BY[chance(m, 0.4f) ? 0 : tl_random_below(m->random, TL_COUNT(BY))]);
    else if (type == &tl_type_spotlight && m->last_cube && chance(m, 0.5f))
        tl_text_format(m->out, ", \"target\": \"e%d\"", m->last_cube);
    else if (type == &tl_type_laser)
        tl_text_format(m->out, ", \"deadly\": %s", chance(m, 0.3f) ? "true" : "false");
    if (type == &tl_type_bridge || type == &tl_type_laser)
        vec(m, ", \"direction\": ", beam_direction(m));
}

// The keys that a type requires, and some that make it more of a nuisance.
static void own_keys(maker *m, const tl_entity_type *type, tl_vec3 place) {
    if (type == &tl_type_dispenser)
        tl_text_format(m->out, ", \"cube\": \"e%d\"", m->last_cube);
    else if (type == &tl_type_sign)
        tl_text_add(m->out, ", \"text\": \"a\"");
    else if (type == &tl_type_prop)
        tl_text_add(m->out, ", \"mesh\": \"soak-0.obj\"");
    else if (type == &tl_type_jump_pad && chance(m, 0.5f))
        vec(m, ", \"launch\": ", tl_v3(0, between(m, -10, 10), between(m, 0, 18)));
    else if (type == &tl_type_sentry)
        tl_text_format(m->out, ", \"seconds\": %.2f, \"facing\": \"%s\"", between(m, 0.1f, 4),
                       chance(m, 0.5f) ? "left" : "right");
    else if (type == &tl_type_volume)
        tl_text_format(m->out, ", \"gravity\": %.2f, \"water\": %s, \"wind\": [0, %.1f, 0]", between(m, 0, 1),
                       chance(m, 0.3f) ? "true" : "false", chance(m, 0.5f) ? 0 : between(m, -20, 20));
    if (type == &tl_type_camera_zone) {
        vec(m, ", \"camera\": {\"mode\": \"fixed\", \"position\": ", tl_add(place, tl_v3(-14, 0, 0)));
        tl_text_add(m->out, "}");
    }
}

// Any type, with its usual size. What does not block may lie anywhere, and often lies across a portal's exit.
static void piece(maker *m, const tl_entity_type *type) {
    const bool body = type->traits & TL_TRAIT_FREE_BODY;
    const bool blocks = tl_flags_response(tl_flags_with_collision(0, type->collision), TL_PROBE_BOX) == TL_BLOCK;
    const tl_vec3 extent = type == &tl_type_prop ? tl_splat(0.5f) : tl_scale(type->size, 0.5f);
    const bool large = !blocks && tl_max_component(extent) > 1.6f;
    tl_vec3 place;
    if ((type == &tl_type_dispenser && !m->last_cube) ||
        !entity(m, type->name, large ? tl_splat(0.5f) : tl_add(extent, tl_splat(body ? 0.01f : 0)),
                chance(m, body ? 0.4f : 0.85f), &place))
        return;
    own_keys(m, type, place);
    logic_keys(m, type);
    const int number = m->taken_count;
    if ((type->features & TL_TYPE_WIRED) && m->last_signal &&
        (chance(m, 0.4f) || type == &tl_type_exit || type == &tl_type_relay))
        tl_text_format(m->out, chance(m, 0.5f) ? ", \"when\": \"e%d\"" : ", \"when\": {\"not\": \"e%d\"}",
                       m->last_signal);
    tl_text_add(m->out, "},\n");
    m->last_cube = type == &tl_type_cube ? number : m->last_cube;
    m->last_signal = type->features & TL_TYPE_SIGNALS ? number : m->last_signal;
    m->first_signal = m->first_signal ? m->first_signal : m->last_signal;
}

// Signals that change often, a relay on them, and beams that they may switch.
static void circuit(maker *m) {
    piece(m, &tl_type_spotlight);
    piece(m, &tl_type_trigger);
    piece(m, &tl_type_relay);
    for (int i = 1 + tl_random_below(m->random, 2); i > 0; i--)
        piece(m, &tl_type_bridge);
    piece(m, &tl_type_laser);
}

static void entities(maker *m) {
    tl_text_add(m->out, "\"entities\": [\n");
    for (int i = tl_random_below(m->random, 3); i > 0; i--)
        mover(m);
    for (int i = tl_random_below(m->random, chance(m, 0.15f) ? 12 : 4); i > 0; i--)
        piece(m, &tl_type_cube);
    for (int i = tl_random_below(m->random, 7); i > 0; i--) {
        const tl_entity_type *type = TL_ENTITY_TABLE.types[tl_random_below(m->random, TL_ENTITY_TABLE.count)];
        if (type != &tl_type_mover && type != &tl_type_portal)
            piece(m, type);
    }
    if (chance(m, 0.3f))
        piece(m, &tl_type_checkpoint);
    if (chance(m, 0.3f))
        circuit(m);
    mounted_portals(m);
    if (chance(m, 0.3f))
        fixed_portals(m);
    tl_text_add(m->out, "]}\n");
}

const char ROOM_MESH[] = "v -.5 -.5 -.5\nv .5 -.5 -.5\nv .5 -.5 .5\nv -.5 -.5 .5\n"
                         "v -.5 .5 -.5\nv .5 .5 -.5\nv .5 .5 .5\nv -.5 .5 .5\n"
                         "o Crate\nf 5 6 7 8\no UCX_Crate\nf 1 2 3 4\nf 5 6 7 8\n";

static const char *read_crate(const tl_files *files, const char *name, tl_arena *arena, tl_file *file) {
    *file = (tl_file){name, ROOM_MESH, strlen(ROOM_MESH)};
    return NULL;
}

const tl_files ROOM_FILES = {read_crate};

static void camera(maker *m) {
    const float choice = between(m, 0, 1);
    const tl_vec3 eye = tl_add(tl_bounds_centre(m->inside), tl_v3(between(m, -18, -11), between(m, -3, 3), 1));
    if (choice < 0.6f)
        return;
    const int keys = choice < 0.8f ? 1 : 8;
    tl_text_add(m->out,
                keys == 1 ? "\"camera\": {\"mode\": \"fixed\", " : "\"camera\": {\"mode\": \"rail\", \"keys\": [");
    for (int i = 0; i < keys; i++) {
        if (keys > 1)
            tl_text_format(m->out, "{\"time\": %d, ", 6 * i);
        vec(m, "\"position\": ", tl_add(eye, tl_v3(0, i ? between(m, -9, 9) : 0, 0)));
        vec(m, ", \"rotation\": ", tl_v3(between(m, -14, -4), between(m, -10, 10), between(m, -12, 12)));
        tl_text_format(m->out, ", \"fov\": %.2f},\n", between(m, 45, 65));
    }
    if (keys > 1)
        tl_text_add(m->out, choice < 0.9f ? "]},\n" : "], \"hurry\": 4},\n");
}

void room_generate(room *r, tl_random *random) {
    maker m = {.random = random, .out = &r->json, .lanes = 1 + tl_random_below(random, 3)};
    // One room in eight is far from the origin, where floats are coarse.
    const tl_vec3 origin = chance(&m, 0.125f) ? tl_v3(0, measure(&m, -4000, 4000), measure(&m, -4000, 4000)) : TL_ZERO;
    const tl_vec3 size = tl_v3(1 + 2 * (float)m.lanes, measure(&m, 10, 26), measure(&m, 6, 14));
    r->inside = m.inside = tl_bounds_shift((tl_bounds){TL_ZERO, size}, tl_add(origin, tl_v3(-1.5f, 0, 0)));

    static const char *const LANES[] = {"0", "0, 2", "0, 2, 4"};
    tl_text_clear(&r->json);
    tl_text_format(m.out, "{\"version\": 1, \"lanes\": [%s],\n", LANES[m.lanes - 1]);
    camera(&m);
    solids(&m);
    tl_vec3 start;
    if (!free_place(&m, tl_v3(0.3f, 0.3f, 0.85f), false, &start)) {
        room_generate(r, random);
        return;
    }
    vec(&m, "\"player\": {\"position\": ", start);
    tl_text_add(m.out, "},\n");
    entities(&m);
}
