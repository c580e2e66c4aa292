// What the build says on a system whose libraries are too old or missing.
#include "support/support.h"

// CMake wraps its messages, so the lines are joined.
static const char *configure(const char *setup_command, const char *flags) {
    return run_command("rm -rf old tree && mkdir old && %s && PKG_CONFIG_PATH=\"$PWD/old\" cmake -S '" SOURCE_DIR
                       "' -B tree %s 2>&1 | tr -s ' \\n' ' '",
                       setup_command, flags)
        .out;
}

TEST(a_library_that_is_too_old_is_refused_by_name_and_version) {
    assert_contains(configure("printf 'Name: a\\nDescription: a\\nVersion: 2.0.20\\n' > old/sdl2.pc", ""),
                    "sdl2 2.0.22 or later is needed, but this system has 2.0.20");
    assert_contains(configure("mkdir old/cglm && printf '#define CGLM_VERSION_%s\\n' 'MAJOR 0' 'MINOR 7' 'PATCH 9' > "
                              "old/cglm/version.h",
                              "-DCGLM_INCLUDE_DIR=\"$PWD/old\""),
                    "cglm 0.8.8 or later is needed, but this system has 0.7.9");
}

TEST(the_docs_give_each_version_that_the_build_asks_for) {
    const outcome done =
        run_command("cd '" SOURCE_DIR "' && grep -ohE '[A-Za-z0-9_.-]+>=[0-9.]+' third_party/*.cmake | sed 's/>=/ /' | "
                    "while read -r name version; do grep -E \"$name[^|]* [|] $version [|]\" docs/installing.md || echo "
                    "$name >&2; done");
    assert_string_equal(done.err, "");
    assert_contains(done.out, "| sdl2 | 2.0.22 |");
}

// The only programs on this PATH are a stand-in for pacman, and what the script itself needs.
TEST(on_arch_cglm_comes_from_the_aur) {
    const outcome done =
        run_command("mkdir arch && ln -s $(which sh uname grep) arch && ln -s $(which false) arch/pacman && "
                    "PATH=\"$PWD/arch\" sh '" SOURCE_DIR "/third_party/packages.sh' game");
    assert_int_equal(done.status, 1);
    assert_contains(done.out,
                    "sudo pacman -S --needed gcc cmake pkgconf sdl2-compat sdl2_image sdl2_mixer libvorbis pango ");
    assert_contains(done.out, "https://aur.archlinux.org/cglm.git");
}

RUN_TESTS(T(a_library_that_is_too_old_is_refused_by_name_and_version),
          T(the_docs_give_each_version_that_the_build_asks_for), T(on_arch_cglm_comes_from_the_aur))
