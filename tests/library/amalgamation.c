// The library as one .c and one .h, compiled with nothing else in sight.
#include "support/library.h"

static void amalgamate(void) {
    succeed(run_command("test -d throughline || { make -C '" SOURCE_DIR
                        "' amalgamation BUILD=\"$PWD\" && mv amalgamation throughline; }"));
    assert_string_equal(run_command("ls throughline").out, "throughline.c\nthroughline.h\n");
}

// With -march=native a compiler fuses multiplies and adds wherever the processor can, unless the pragmas stop it.
static void check_with(const char *compiler) {
    amalgamate();
    succeed(run_command("%s -O2 -march=native " STRICT " -Wshadow -c throughline/throughline.c", compiler));
    succeed(run_command("%s -std=c11 " STRICT " -fsyntax-only throughline/throughline.c", compiler));
    succeed(run_command("%s " STRICT " -I. " RELEASED_C " throughline.o -lm -o released", compiler));
    assert_prints_what_the_first_release_did("./released");
    succeed(run_command("%s " STRICT " -I. " WALK_C " throughline.o -lm -o walk", compiler));
    assert_walks_as_usual("./walk");
    succeed(run_command("c++ -std=c++11 " STRICT " -I. " FLING_CPP " throughline.o -o fling"));
    assert_contains(succeed(run_command("./fling")), "crossed 0.25 of the way");
    assert_plays_the_same_bits("throughline.o");

    const outcome fast = run_command("%s -ffast-math -fsyntax-only throughline/throughline.c", compiler);
    assert_int_not_equal(fast.status, 0);
    assert_contains(fast.err, "-ffp-contract=off -fno-fast-math");
    succeed(run_command("%s -ffast-math -ffp-contract=off -fno-fast-math " STRICT
                        " -fsyntax-only throughline/throughline.c",
                        compiler));
}

TEST(with_gcc_it_gives_the_same_bits_and_no_warning) {
    check_with("gcc");
}

TEST(with_clang_it_gives_the_same_bits_and_no_warning) {
    check_with("clang");
}

RUN_TESTS(T(with_gcc_it_gives_the_same_bits_and_no_warning), T(with_clang_it_gives_the_same_bits_and_no_warning))
