// The docs against the product: the guide's worked examples, every link, and the links that play a technique.
#include "conform/compare.h"
#include "conform/reference/reference.h"
#include "conform/techniques.h"
#include "content/link_payload.h"
#include "platform/files.h"
#include "support/support.h"
#include "json/reader.h"

#include <stdlib.h>
#include <string.h>

#define WEB_BUILD "http://localhost:8000/#"

static void for_each_page(void (*check)(const char *path, const char *page)) {
    const char *paths = run_command("find '" SOURCE_DIR "/docs' '" SOURCE_DIR "/README.md' -name '*.md'").out;
    for (const char *end; (end = strchr(paths, '\n')); paths = end + 1) {
        const char *path = text("%.*s", (int)(end - paths), paths);
        check(path, read_whole(path));
    }
}

static const tl_json *json_between(const char *start, const char *end) {
    tl_reader reader;
    const tl_json *value =
        tl_reader_open(&reader, test_arena(), &(tl_file){"", start, (size_t)(end - start)}, &(tl_report){0});
    assert_non_null(value);
    return value;
}

static json_t *worked_techniques; // as its keys

static void check_examples(const char *path, const char *page) {
    while (strstr(path, "/docs/guide/") && (page = strstr(page, "```json\n"))) {
        page += strlen("```json\n");
        const char *gap = strstr(page, "\n\n");
        message right = {0};
        assert_true(reference_answer(json_between(page, gap), &right));
        const tl_json *printed = json_between(gap, strstr(gap, "```"));
        if (find_difference(right.root, printed).key || right.root->count != printed->count)
            fail_msg("%s: the answer should be %s", path, tl_text_string(&right.text));
        message_free(&right);
        json_object_set_new(worked_techniques, tl_json_get(json_between(page, gap), "op")->string, json_true());
    }
}

TEST(the_guide_works_an_example_of_each_technique_correctly) {
    worked_techniques = parse_json("{}");
    for_each_page(check_examples);
    assert_int_equal(json_object_size(worked_techniques), TECHNIQUE_COUNT);
}

static bool has_heading(const char *page, const char *anchor) {
    for (const char *line = page; (line = strstr(line, "# ")); line++) {
        const char *wanted = anchor, *c = line + 2;
        for (; *c != '\n' && (strchr("',:.", *c) || (*c == ' ' ? '-' : *c | 0x20) == *wanted); c++)
            wanted += !strchr("',:.", *c);
        if (*c == '\n' && !*wanted)
            return true;
    }
    return false;
}

static void check_section(const char *section) {
    const int length = (int)strcspn(section, "#");
    if (!section[length] ||
        !has_heading(read_whole(text(SOURCE_DIR "/docs/guide/%.*s", length, section)), section + length + 1))
        fail_msg("conform names %s, which is not a section of the guide", section);
}

TEST(every_section_that_conform_names_is_in_the_guide) {
    for (const technique *t = TECHNIQUES; t < TECHNIQUES + TECHNIQUE_COUNT; t++) {
        check_section(t->section);
        for (const case_row *row = t->rows; row < t->rows + t->row_count; row++)
            if (row->section)
                check_section(row->section);
    }
}

// A link whose text is a name in backquotes must lead to a file that defines that function.
static void check_links(const char *path, const char *page) {
    for (const char *at = page; (at = strstr(at, "](")); at++) {
        if (strncmp(at + 2, "https://", 8) == 0 || strncmp(at + 2, WEB_BUILD, strlen(WEB_BUILD)) == 0)
            continue;
        const int length = (int)strcspn(at + 2, "#)");
        const char *target = length ? text("%.*s/%.*s", (int)(strrchr(path, '/') - path), path, length, at + 2) : path;
        const char *anchor = at + 2 + length, *name = at;
        while (name[-1] != '[')
            name--;
        if (!file_exists(target))
            fail_msg("%s links to %s, which is not there", path, target);
        if (*anchor == '#' && !has_heading(read_whole(target), text("%.*s", (int)strcspn(anchor + 1, ")"), anchor + 1)))
            fail_msg("%s links to a heading that %s lacks: %.30s", path, target, anchor);
        if (*name == '`' && strstr(target, "/src/") &&
            !strstr(read_whole(target), text("%.*s(", (int)(at - name) - 2, name + 1)))
            fail_msg("%s: %.*s is not in %s", path, (int)(at - name), name, target);
    }
}

TEST(every_link_leads_somewhere) {
    for_each_page(check_links);
}

// The path, without its .json, of the level that a link's fragment opens. Its solution is beside it.
static const char *linked_level(const char *fragment) {
    const char *value = strchr(fragment, '=') + 1;
    value = text("%.*s", (int)strcspn(value, "&"), value);
    if (strncmp(fragment, "level=", strlen("level=")) == 0)
        return text(SOURCE_DIR "/assets/levels/%s", value);
    link_payload payload;
    assert_true(link_payload_unpack(value, test_arena(), &payload));
    write_scratch("shared.json", payload.level);
    write_scratch("shared.solution.json", payload.solution);
    return scratch_path("shared");
}

static bool explains_a_technique(const char *path) {
    return !strstr("/README.md /engines.md /conformance.md /library.md", strrchr(path, '/'));
}

static void check_motion(const char *path, const char *page) {
    if (!strstr(path, "/docs/guide/"))
        return;
    if (explains_a_technique(path) && !strstr(page, WEB_BUILD))
        fail_msg("%s has no link to its technique in motion", path);
    while ((page = strstr(page, WEB_BUILD))) {
        page += strlen(WEB_BUILD);
        const char *fragment = text("%.*s", (int)strcspn(page, ">) \n"), page), *tick = strstr(fragment, "&tick=");
        const char *level = linked_level(fragment);
        const outcome played = run_command(PROGRAM " run '%s.json' '%s.solution.json'", level, level);
        if (!strstr(played.out, "\"status\": \"won\""))
            fail_msg("%s: %.60s plays no solution. %s", path, fragment, played.err);
        char *rest;
        const long start = strtol(tick ? tick + strlen("&tick=") : "-1", &rest, 10);
        const double end = json_number_value(json_object_get(parse_json(played.out), "tick"));
        if (start < 0 || (double)start >= end || (*rest && strcmp(rest, "&xray") != 0))
            fail_msg("%s: %.60s is not within the solution's %g ticks", path, fragment, end);
    }
}

TEST(each_technique_links_to_a_moment_of_a_solution_that_wins) {
    for_each_page(check_motion);
}

RUN_TESTS(T(the_guide_works_an_example_of_each_technique_correctly),
          T(every_section_that_conform_names_is_in_the_guide), T(every_link_leads_somewhere),
          T(each_technique_links_to_a_moment_of_a_solution_that_wins))
