// What the tests of import share: small maps, and ways to import them.
#pragma once

#include "support/support.h"

#include <string.h>

#define MAP(layers)                                                                                                    \
    "{'orientation': 'orthogonal', 'width': 3, 'height': 2, 'tilewidth': 10, 'tileheight': 10, 'layers': [" layers "]" \
    "}"
#define TILES(name, more) "{'type': 'tilelayer', 'name': '" name "', 'width': 3, 'height': 2, " more "}"
#define FLOOR TILES("floor", "'data': [0, 0, 0, 1, 1, 1]")
#define OBJECTS(list) "{'type': 'objectgroup', 'objects': [" list "]}"

static inline outcome import(const char *map, const char *flags) {
    write_scratch("map.json", map);
    return run_command(PROGRAM " import map.json -o level.json %s", flags);
}

// The level's text, which must pass `check`.
static inline const char *imported(const char *map, const char *flags, int cells) {
    const outcome done = import(map, flags);
    if (done.status)
        fail_msg("%s", done.err);
    assert_near(json_number_value(json_object_get(parse_json(done.out), "cells")), cells, 0);
    assert_int_equal(run_command(PROGRAM " check level.json").status, 0);
    return read_whole(scratch_path("level.json"));
}

static inline void refused(const char *map, const char *flags, const char *cause) {
    write_scratch("level.json", "as it was");
    const outcome done = import(map, flags);
    assert_contains(done.err, quoted(cause));
    assert_int_equal(done.status, 1);
    assert_string_equal(read_whole(scratch_path("level.json")), "as it was");
}

#define assert_has(level, part) assert_contains(level, quoted(part))

#define assert_lacks(all, part) assert_null(strstr(all, quoted(part)))
