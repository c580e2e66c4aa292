// The game as it is installed, under a DESTDIR, and then moved.
#include "support/support.h"

#include <string.h>

#define PREFIX "'moved elsewhere'"

static void install(void) {
    const outcome done = run_command("test -d " PREFIX " || { DESTDIR=\"$PWD/stage\" cmake --install '" BUILD_DIR
                                     "' --prefix /opt/t && mv stage/opt/t " PREFIX "; }");
    assert_string_equal(done.err, "");
    assert_int_equal(done.status, 0);
}

TEST(it_runs_through_a_link_from_any_folder_on_its_own_data) {
    install();
    const outcome done =
        run_command("ln -s \"$PWD/\"" PREFIX "/bin/throughline link && mkdir work && cd work && ../link new a.json && "
                    "../link shot a.json --size 64x36 -o a.png && "
                    "../link check ../" PREFIX "/share/throughline/assets/levels/01* && grep schema a.json");
    assert_string_equal(done.err, "");
    assert_contains(done.out, "../moved%20elsewhere/share/throughline/assets/level.schema.json");
    assert_string_equal(run_command("find " PREFIX " -type l ! -name 'libthroughline*' -o ! -perm -o=r").out, "");
}

TEST(it_has_a_desktop_entry_an_icon_and_a_manual_of_every_command_and_option) {
    install();
    assert_int_equal(
        run_command("cd " PREFIX
                    "/share && ls applications/throughline.desktop icons/hicolor/scalable/apps/throughline.svg")
            .status,
        0);
    const char *manual = run_command("gzip -dc " PREFIX "/share/man/man6/throughline.6.gz | tr -d '\\\\'").out;
    const char *words =
        run_command(PROGRAM
                    " --help | grep -oE -e '--[a-z]+' -e '^  throughline [a-z]+' | sed 's/.*throughline /.BR /'")
            .out;
    assert_contains(words, ".BR conform");
    for (const char *end; (end = strchr(words, '\n')); words = end + 1)
        assert_contains(manual, text("%.*s", (int)(end - words), words));
}

TEST(its_docs_link_only_to_what_is_installed) {
    install();
    const outcome done =
        run_command("cd " PREFIX "/share/doc/throughline && for page in README.md docs/*.md docs/*/*.md; do "
                    "grep -oE '[]][(][^)#]+' $page | cut -c3- | grep -vE '^https?:' | while read -r link; do ls -d "
                    "$(dirname $page)/$link; "
                    "done; done; cat docs/architecture.md");
    assert_string_equal(done.err, "");
    assert_contains(done.out, "docs/guide/../images/guide-snap.jpg");
    assert_contains(done.out, "| `tl_gun_fire` |");
}

RUN_TESTS(T(its_docs_link_only_to_what_is_installed), T(it_runs_through_a_link_from_any_folder_on_its_own_data),
          T(it_has_a_desktop_entry_an_icon_and_a_manual_of_every_command_and_option))
