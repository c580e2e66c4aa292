// What the tests that build programs against the library share.
#pragma once

#include "support/support.h"

#define STRICT "-Wall -Wextra -Wpedantic -Werror"
#define RELEASED_C "'" SOURCE_DIR "/tests/released/library.c'"
#define WALK_C "'" SOURCE_DIR "/examples/walk.c'"
#define FLING_CPP "'" SOURCE_DIR "/examples/fling.cpp'"

// What a command printed. It must succeed.
static inline const char *succeed(outcome done) {
    if (done.status)
        fail_msg("%s%s", done.out, done.err);
    return done.out;
}

static inline void assert_prints_what_the_first_release_did(const char *program) {
    assert_string_equal(succeed(run_command("%s", program)), read_whole(SOURCE_DIR "/tests/released/library.txt"));
}

// `program` is a build of walk.c. It is compared with one that uses this build's own shared library.
static inline void assert_walks_as_usual(const char *program) {
    const char *usual =
        succeed(run_command("test -f usual_walk || cc " WALK_C " -I'" SOURCE_DIR "/include' -L'" BUILD_DIR
                            "/src' -lthroughline -Wl,-rpath,'" BUILD_DIR "/src' -o usual_walk; ./usual_walk"));
    assert_contains(usual, "met the crate");
    assert_string_equal(succeed(run_command("%s", program)), usual);
}

// `bits` prints a hash of every tick of each solution. Named before the game's archive, the `objects` take the place of
// the library's files in it.
static inline void assert_plays_the_same_bits(const char *objects) {
    const char *play =
        "cd '" SOURCE_DIR "/assets' && \"$bits\" . $(ls levels/*.solution.json sandbox/*.solution.json | "
        "grep -v '[.]reel[.]' | sed 's/.solution.json//')";
    succeed(run_command("cc -I'" SOURCE_DIR "/src' -I'" SOURCE_DIR "/include' '" SOURCE_DIR
                        "/tests/bits/main.c' %s '" BUILD_DIR "/src/libsimulation.a' -lm -o bits",
                        objects));
    const char *usual = succeed(run_command("bits='" BUILD_DIR "/tests/bits'; %s", play));
    assert_string_equal(succeed(run_command("bits=\"$PWD/bits\"; %s", play)), usual);
}
