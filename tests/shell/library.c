// The library as a porter gets it: installed, and then moved somewhere else.
#include "support/library.h"

static void install(void) {
    succeed(run_command("test -d moved || { cmake --install '" BUILD_DIR
                        "' --component library --prefix \"$PWD/first\" && mv first moved; }"));
}

static const char *build_and_run(const char *source) {
    install();
    return succeed(run_command("lib=$(dirname $(find \"$PWD/moved\" -name pkgconfig)); cc -std=c11 " STRICT
                               " " BUILD_FLAGS " '" SOURCE_DIR "/%s' "
                               "$(PKG_CONFIG_PATH=$lib/pkgconfig pkg-config --cflags --libs throughline) "
                               "-Wl,-rpath,$lib -o program && ./program",
                               source));
}

TEST(a_program_written_for_the_first_release_prints_what_it_did) {
    assert_string_equal(build_and_run("tests/released/library.c"),
                        read_whole(SOURCE_DIR "/tests/released/library.txt"));
}

TEST(a_c_program_builds_with_pkg_config) {
    const char *said = build_and_run("examples/click.c");
    // The pixel is 165/360 of 12 m to the right. The portal then backs 0.9 m off the panel's edge, and drops to the
    // floor.
    assert_string_equal(said, "picked solid 1 at y 5.50, z 1.50\nthe portal fits at y 5.10, z 1.30\n");
}

TEST(a_static_program_builds_with_pkg_config) {
#ifdef __APPLE__
    skip();
#endif
    install();
    succeed(run_command("cc -static " WALK_C " -o walk $(PKG_CONFIG_PATH=$(find \"$PWD/moved\" -name pkgconfig) "
                        "pkg-config --static --cflags --libs throughline)"));
    assert_walks_as_usual("./walk");
}

TEST(the_archive_has_only_the_library_and_only_its_own_names) {
#ifdef __APPLE__
    skip();
#endif
    install();
    const char *names = "nm -g --defined-only $(find moved -name libthroughline.a) | cut -s -d' ' -f3";
    assert_contains(succeed(run_command("%s", names)), "tl_room_tick\n");
    assert_string_equal(run_command("%s | grep -vi ^tl_", names).out, "");
    assert_string_equal(run_command("%s | grep -E '^tl_(json|level|game)_'", names).out, "");
}

TEST(a_cpp_program_builds_with_cmake) {
    install();
    succeed(run_command(
        "cmake -S '" SOURCE_DIR "/examples' -B examples -DCMAKE_PREFIX_PATH=\"$PWD/moved\" -DCMAKE_CXX_FLAGS='" STRICT
        " " BUILD_FLAGS "' -DCMAKE_NO_SYSTEM_FROM_IMPORTED=ON && cmake --build examples --target fling"));
    // The eye is 5 m above the floor, so it is carried 5 m behind the wall. The frame is as high as it is deep, so k
    // is 1.
    assert_string_equal(succeed(run_command("examples/fling")),
                        "crossed 0.25 of the way, and left at 12 m/s along Y\nits marker is at y 20\nthe carried eye "
                        "is at y 25, and its clip z is -5\n");
}

TEST(it_exports_exactly_what_its_headers_declare) {
#ifdef __APPLE__
    skip();
#endif
    install();
    const char *declared = succeed(
        run_command("cat moved/include/throughline/*.h | grep ^TL_API | grep -o 'tl_[a-z_]*(' | tr -d '(' | sort"));
    assert_contains(declared, "tl_snap_point\n");
    assert_string_equal(
        succeed(run_command(
            "nm -D --defined-only $(find moved -name libthroughline.so) | cut -d' ' -f3 | grep -v ^_ | sort")),
        declared);
}

RUN_TESTS(T(a_program_written_for_the_first_release_prints_what_it_did), T(a_c_program_builds_with_pkg_config),
          T(a_static_program_builds_with_pkg_config), T(the_archive_has_only_the_library_and_only_its_own_names),
          T(a_cpp_program_builds_with_cmake), T(it_exports_exactly_what_its_headers_declare))
