// `dump`: that what it prints is the level, whole and to the bit, and is enough to trace against with no loader.
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

static json_t *dump(const char *path) {
    const outcome done = run_command(PROGRAM " dump '%s'", path);
    assert_int_equal(done.status, 0);
    assert_string_equal(strchr(done.out, '\n'), "\n");
    return parse_json(done.out);
}

static const json_t *item(const json_t *object, const char *key, size_t index) {
    return json_array_get(json_object_get(object, key), index);
}

static void expect_key(const json_t *object, const char *key, const char *wanted) {
    if (!json_equal(json_object_get(object, key), parse_json(quoted(wanted))))
        fail_msg("\"%s\" should be %s in %s", key, wanted, json_dumps(object, 0));
}

static const char *workshop(void) {
    return write_scratch(
        "workshop.json",
        "{'version': 1, 'lanes': [3, 0], 'player': {'position': [0, 2, 1.86], 'portals': 'a'},"
        "'camera': {'mode': 'rail', 'keys': [{'time': 0, 'position': [-12, 4, 3], 'fov': 60},"
        "                                    {'time': 2, 'position': [-12, 5, 3]}]},"
        "'grid': {'rows': ['############', '#          #', '#       ## #', '#          #', '#          #',"
        "                  '############']},"
        "'solids': [{'id': 'rock', 'material': 'ice', 'points': [[-1, 4, 1], [2, 4.2, 1], [0, 7, 1], [0.3, 5, 3.1]]},"
        "           {'min': [0.1, 1, 4], 'max': [0.33333334, 2, 4.5], 'portalable': true}],"
        "'entities': [{'type': 'door', 'id': 'gate', 'position': [0, 9, 2], 'size': [1, 0.5, 2],"
        "              'when': {'all': ['key']}, 'material': 'panel', 'flags': {'block_rigid_body': false}},"
        "             {'type': 'button', 'id': 'key', 'position': [3, 10, 1.08]},"
        "             {'type': 'camera_zone', 'position': [0, 10, 2], 'camera': {'distance': 9}},"
        "             {'type': 'portal', 'id': 'p', 'link': 'q', 'position': [0, 1, 2.5], 'normal': [0, 5, 0]},"
        "             {'type': 'portal', 'id': 'q', 'link': 'p', 'position': [3, 3, 5], 'normal': [0, 0, -1]}]}");
}

TEST(defaults_are_filled_in_and_so_is_what_follows_from_other_keys) {
    const json_t *level = dump(workshop());
    expect_key(level, "gravity", "24");
    expect_key(level, "lanes", "[0, 3]");
    expect_key(level, "player",
               "{'position': [0, 2, 1.86], 'velocity': [0, 0, 0], 'portals': 'a', 'extent': [0.3, 0.3, 0.85]}");
    expect_key(item(json_object_get(level, "camera"), "keys", 1), "fov", "60");
    expect_key(level, "portals",
               "[{'id': 'p', 'position': [0, 1, 2.5], 'normal': [0, 1, 0], 'up': [0, 0, 1], 'right': [-1, 0, 0],"
               "  'size': [1.8, 2.6], 'link': 1},"
               " {'id': 'q', 'position': [3, 3, 5], 'normal': [0, 0, -1], 'up': [0, 1, 0], 'right': [-1, 0, 0],"
               "  'size': [1.8, 2.6], 'link': 0}]");

    const size_t solids = json_array_size(json_object_get(level, "solids"));
    expect_key(item(level, "solids", solids - 2), "faces", "4");
    expect_key(item(level, "solids", solids - 1), "material", "'panel'");
    expect_key(item(level, "solids", solids - 1), "max", "[0.33333334, 2, 4.5]");

    const json_t *door = item(level, "entities", 0);
    expect_key(door, "travel", "[0, 0, 2]");
    expect_key(door, "when", "{'all': ['key']}");
    expect_key(json_object_get(door, "flags"), "block_rigid_body", "false");
    expect_key(json_object_get(door, "flags"), "block_actors", "true");
    expect_key(door, "shapes",
               "[{'min': [-0.5, 8.75, 1], 'max': [0.5, 9.25, 3], 'portalable': true, 'grip': 1, 'rays': 'block',"
               "  'boxes': 'block'}]");
    assert_true(
        json_equal(json_object_get(door, "color"), json_object_get(item(level, "solids", solids - 1), "color")));
    expect_key(item(level, "entities", 2), "camera",
               "{'mode': 'follow', 'bottom': 'open', 'rotation': [-12, 0, 0], 'fov': 55, 'distance': 9}");
}

// ---- Tracing against what is printed

// The part of a move that is inside every plane so far.
typedef struct span {
    tl_vec3 from, to;
    double enter, leave;
} span;

static void clip_span(span *s, tl_vec3 normal, double distance) {
    const double gap = (double)tl_dot(normal, s->from) - distance;
    const double closing = (double)tl_dot(normal, tl_sub(s->from, s->to));
    if (closing > 0)
        s->enter = fmax(s->enter, gap / closing);
    else if (closing < 0)
        s->leave = fmin(s->leave, gap / closing);
    else if (gap > 0)
        s->leave = -1;
}

// 1 for a miss.
static double first_contact(span s, const json_t *shape) {
    for (int axis = 0; axis < 3; axis++) {
        tl_vec3 normal = TL_ZERO;
        normal.raw[axis] = 1;
        clip_span(&s, normal, (double)vec3_in(shape, "max").raw[axis]);
        clip_span(&s, tl_negate(normal), (double)-vec3_in(shape, "min").raw[axis]);
    }
    const json_t *plane;
    for (size_t i = 0; (plane = item(shape, "planes", i)); i++) {
        tl_vec3 normal;
        for (size_t axis = 0; axis < 3; axis++)
            normal.raw[axis] = (float)json_number_value(json_array_get(plane, axis));
        clip_span(&s, normal, json_number_value(json_array_get(plane, 3)));
    }
    return s.enter <= s.leave ? s.enter : 1;
}

static double first_in_level(span s, const json_t *level) {
    double t = 1;
    const json_t *shape, *entity;
    for (size_t i = 0; (shape = item(level, "solids", i)); i++)
        t = fmin(t, first_contact(s, shape));
    for (size_t i = 0; (entity = item(level, "entities", i)); i++)
        for (size_t k = 0; (shape = item(entity, "shapes", k)); k++)
            if (strcmp(json_string_value(json_object_get(shape, "rays")), "block") == 0)
                t = fmin(t, first_contact(s, shape));
    return t;
}

static void compare_rays(const char *path) {
    enum { RAYS = 1000 };
    const json_t *level = dump(path), *bounds = json_object_get(level, "bounds");
    const tl_vec3 low = vec3_in(bounds, "min"), size = tl_sub(vec3_in(bounds, "max"), low);
    tl_random random = {7};
    span rays[RAYS];
    tl_text questions = {0};
    for (int i = 0; i < RAYS; i++) {
        tl_vec3 from = random_vec3(&random, 0, 1);
        for (int axis = 0; axis < 3; axis++)
            from.raw[axis] = low.raw[axis] + from.raw[axis] * size.raw[axis];
        const tl_vec3 to = tl_add(from, random_vec3(&random, -4, 4));
        rays[i] = (span){.from = from, .to = to, .leave = 1};
        tl_text_format(&questions, "{'op': 'trace', 'from': [%.9g, %.9g, %.9g], 'to': [%.9g, %.9g, %.9g]}\n",
                       (double)from.x, (double)from.y, (double)from.z, (double)to.x, (double)to.y, (double)to.z);
    }
    const char *answers =
        run_command(PROGRAM " query '%s' <%s", path, write_scratch("rays.jsonl", tl_text_string(&questions))).out;
    tl_text_free(&questions);
    int hits = 0;
    for (int i = 0; i < RAYS; i++) {
        const char *end = strchr(answers, '\n');
        const double t =
            json_number_value(json_object_get(parse_json(text("%.*s", (int)(end - answers), answers)), "t"));
        assert_near(first_in_level(rays[i], level), t, 1e-3);
        if (t > 0 && t < 1)
            hits++;
        answers = end + 1;
    }
    assert_true(hits > RAYS / 10);
}

TEST(rays_against_the_printed_shapes_agree_with_query) {
    compare_rays(workshop());
    compare_rays(SOURCE_DIR "/examples/pack/quay.json");
}

// ---- Playing what is printed

// Takes out the keys that a level's file does not have.
static void make_loadable(json_t *level) {
    json_object_set_new(level, "version", json_integer(1));
    json_object_del(level, "bounds");
    json_object_del(level, "portals");
    json_object_del(json_object_get(level, "player"), "extent");
    json_t *member;
    for (size_t i = 0; (member = json_array_get(json_object_get(level, "solids"), i)); i++) {
        json_object_del(member, "grip");
        json_object_del(member, "planes");
        if (json_object_del(member, "faces") == 0) {
            json_object_del(member, "min");
            json_object_del(member, "max");
        }
    }
    for (size_t i = 0; (member = json_array_get(json_object_get(level, "entities"), i)); i++)
        json_object_del(member, "shapes");
}

TEST(each_shipped_level_plays_to_the_same_hash_from_what_is_printed) {
    const char *paths = run_command("cp -r " SOURCE_DIR "/assets/levels " SOURCE_DIR "/assets/sandbox " SOURCE_DIR
                                    "/examples/pack . && ls */*.solution.json | grep -v '[.]reel[.]'")
                            .out;
    int levels = 0;
    for (const char *end; (end = strstr(paths, ".solution.json\n")); paths = strchr(end, '\n') + 1) {
        const char *stem = text("%.*s", (int)(end - paths), paths), *path = scratch_path(text("%s.json", stem));
        const char *before = run_command(PROGRAM " run '%s' %s.solution.json", path, stem).out;
        assert_contains(before, "\"won\"");
        json_t *level = dump(path);
        make_loadable(level);
        assert_int_equal(json_dump_file(level, path, 0), 0);
        const outcome after = run_command(PROGRAM " run '%s' %s.solution.json", path, stem);
        if (strcmp(after.out, before) != 0)
            fail_msg("%s plays differently: %s", stem, after.err);
        levels++;
    }
    assert_true(levels > 30);
}

RUN_TESTS(T(defaults_are_filled_in_and_so_is_what_follows_from_other_keys),
          T(rays_against_the_printed_shapes_agree_with_query),
          T(each_shipped_level_plays_to_the_same_hash_from_what_is_printed))
