// Projects outside the checkout build the library, on a system that seems to have only a compiler and CMake.
#include "support/library.h"

// Only the tools are on the PATH, and CMake's searches for headers, libraries and packages look in an empty root.
#define BARE_PATH "PATH=\"$PWD/tools\" CMAKE_BUILD_PARALLEL_LEVEL=2 "
#define FIND_NOTHING                                                                                                   \
    "-DCMAKE_FIND_ROOT_PATH=/nowhere -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY "                                        \
    "-DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY "                                                                        \
    "-DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON"

static void link_tools(void) {
    succeed(run_command(
        "test -d tools || { mkdir tools && ln -s $(which sh uname make cmake cc c++ as ld ar ranlib) tools; }"));
}

// The compiler would find the system's headers regardless, so its lists of what it read are searched.
static void assert_read_no_other_library(const char *folder) {
    const char *headers = succeed(run_command("find %s -name '*.o.d' | xargs cat | tr ' ' '\\n' | sort -u", folder));
    assert_contains(headers, "/src/physics/walk.c");
    assert_string_equal(run_command("grep -rlE '/(cglm|SDL2|GL|glad)/' --include='*.o.d' %s", folder).out, "");
}

static void build_parent(const char *folder, const char *options) {
    link_tools();
    succeed(run_command(BARE_PATH "cmake -S '" SOURCE_DIR "/tests/library/parent' -B %s " FIND_NOTHING
                                  " -DCHECKOUT='" SOURCE_DIR "' %s && " BARE_PATH "cmake --build %s",
                        folder, options, folder));
    assert_read_no_other_library(folder);
    assert_prints_what_the_first_release_did(text("%s/released", folder));
    assert_walks_as_usual(text("%s/walk", folder));

    assert_string_equal(run_command("find %s -name compile_commands.json -o -name 'CPack*'", folder).out, "");
    assert_string_equal(
        succeed(run_command("cmake --install %s --prefix \"$PWD/%s/prefix\" >&2 && cd %s/prefix && find . ! -type d",
                            folder, folder, folder)),
        "./bin/walk\n");
}

TEST(add_subdirectory_gives_an_archive_and_leaves_the_parent_alone) {
    build_parent("sub", "-DCMAKE_C_FLAGS='" STRICT "'");
    assert_string_equal(run_command("grep ^CMAKE_BUILD_TYPE: sub/CMakeCache.txt").out, "CMAKE_BUILD_TYPE:STRING=\n");
    assert_string_equal(run_command("find sub -name '*.a' -o -name '*.so'").out, "sub/throughline/libthroughline.a\n");
}

TEST(fetch_content_honours_shared_libraries_and_keeps_the_bits_under_fast_math) {
    build_parent(
        "fetched",
        "-DFETCH=ON -DBUILD_SHARED_LIBS=ON -DCMAKE_BUILD_TYPE=MinSizeRel -DLIBRARY_FLAGS='-ffast-math -march=native'");
    assert_contains(read_whole(scratch_path("fetched/CMakeCache.txt")), "CMAKE_BUILD_TYPE:STRING=MinSizeRel\n");
    assert_string_equal(run_command("find fetched -name '*.a' -o -name '*.so'").out,
                        "fetched/_deps/throughline-build/libthroughline.so\n");
    assert_plays_the_same_bits("$(find fetched/_deps -name '*.o')");
}

TEST(make_install_library_needs_only_a_compiler_and_cmake) {
    link_tools();
    succeed(run_command("env -u MAKEFLAGS " BARE_PATH "make -C '" SOURCE_DIR
                        "' install-library JOBS=2 BUILD=\"$PWD/alone\" PREFIX=\"$PWD/prefix\" "
                        "CMAKE_FLAGS='" FIND_NOTHING "'"));
    assert_read_no_other_library("alone");
    assert_string_equal(run_command("ls prefix | grep -v ^lib").out, "include\n");
    succeed(run_command(BARE_PATH "cmake -S '" SOURCE_DIR
                                  "/examples' -B examples -DCMAKE_PREFIX_PATH=\"$PWD/prefix\" && " BARE_PATH
                                  "cmake --build examples"));
    assert_contains(succeed(run_command("examples/click")), "the portal fits");
    succeed(run_command("rm prefix/lib*/libthroughline.so*")); // walk has the archive in it
    assert_walks_as_usual("examples/walk");
}

RUN_TESTS(T(add_subdirectory_gives_an_archive_and_leaves_the_parent_alone),
          T(fetch_content_honours_shared_libraries_and_keeps_the_bits_under_fast_math),
          T(make_install_library_needs_only_a_compiler_and_cmake))
