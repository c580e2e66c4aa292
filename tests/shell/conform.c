// `conform`, against the Python port, against that port with mistakes planted in it, and against broken programs.
#include "support/support.h"

#include <string.h>

#define PORT "'" SOURCE_DIR "/examples/port.py'"

static void expect(outcome done, int status, const char *result, const char *detail) {
    assert_contains(done.out, text("\"result\": \"%s\"", result));
    assert_contains(done.out, detail);
    assert_int_equal(done.status, status);
    parse_json(text("%.*s", (int)strcspn(done.out, "\n"), done.out));
}

TEST(the_port_that_was_written_from_the_guide_passes_everything) {
    const outcome done = run_command(PROGRAM " conform --timeout 60 -- python3 " PORT
                                             " >report; s=$?; grep -c '\"result\": \"passed\"' report; exit $s");
    assert_string_equal(done.out, "11\n");
    assert_int_equal(done.status, 0);
}

static outcome with_mistake(const char *technique, const char *edit) {
    return run_command("sed '%s' " PORT " >wrong.py && " PROGRAM " conform --timeout 60 --only %s -- python3 wrong.py",
                       edit, technique);
}

TEST(a_planted_mistake_fails_at_the_case_that_shows_it) {
    const char *flipped = "s/-local\\[0\\], -local\\[1\\]/-local[0], local[1]/";
    expect(with_mistake("transform", flipped), 1, "failed", "\"case\": \"along one wall\"");
    expect(with_mistake("pick", flipped), 1, "failed", "\\\"position\\\" differs");
    expect(with_mistake("snap", flipped), 0, "passed", "");
    expect(with_mistake("snap", "s/behind := z <= 0/behind := False/"), 1, "failed", "\"case\": \"behind the camera\"");
}

static outcome with_script(const char *script) {
    return run_command(PROGRAM " conform --only snap --timeout %d -- sh -c '%s'", strstr(script, "sleep") ? 1 : 60,
                       script);
}

TEST(a_port_that_misbehaves_is_told_how) {
    expect(with_script("read q; echo {\\\"implemented\\\": false}"), 1, "not implemented", "");
    expect(with_script("read q; echo; echo {}"), 1, "failed", "is missing");
    expect(with_script("sleep 100"), 1, "hung", "flush");
    expect(with_script("exit 3"), 1, "died", "exited with status 3");
    expect(with_script("kill -TERM $$"), 1, "died", "signal 15");
    expect(with_script("printf \"Loading\\033\\377\\n\""), 1, "rubbish", "\"got\": \"Loading??\"");
    expect(with_script("read q; printf {}"), 1, "rubbish", "\"got\": \"{}\"");
    expect(with_script("cat /dev/zero"), 1, "rubbish", "no end of line");
    assert_contains(run_command(PROGRAM " conform -- ./absent").err, "cannot start \"./absent\"");
    assert_int_equal(run_command(PROGRAM " conform").status, 2);
    assert_contains(run_command(PROGRAM " conform --only snip --cases").err, "snap_box");
}

TEST(a_partial_port_passes_what_it_has) {
    const outcome done =
        run_command(PROGRAM " conform --timeout 60 -- sh -c 'read q; case $q in *\\\"loop\\\"*) (echo \"$q\"; cat) | "
                            "python3 \"$0\";; *) echo {\\\"implemented\\\": false};; esac' " PORT);
    expect(done, 0, "not implemented", "\"technique\": \"loop\", \"result\": \"passed\"");
}

RUN_TESTS(T(the_port_that_was_written_from_the_guide_passes_everything),
          T(a_planted_mistake_fails_at_the_case_that_shows_it), T(a_port_that_misbehaves_is_told_how),
          T(a_partial_port_passes_what_it_has))
