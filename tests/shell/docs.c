// The docs against the product: the guide's worked examples, and every link.
#include "conform/judge.h"
#include "conform/reference.h"
#include "platform/files.h"
#include "support/support.h"
#include "json/reader.h"

#include <string.h>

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

static int examples;

static void check_examples(const char *path, const char *page) {
    while (strstr(path, "/docs/guide/") && (page = strstr(page, "```json\n"))) {
        page += strlen("```json\n");
        const char *gap = strstr(page, "\n\n");
        tl_text right = {0};
        reference_answer(json_between(page, gap), &right);
        const tl_json *expected = json_between(right.bytes.items, right.bytes.items + right.bytes.count);
        const tl_json *printed = json_between(gap, strstr(gap, "```"));
        if (judge_difference(expected, printed) || expected->count != printed->count)
            fail_msg("%s: the answer should be %s", path, tl_text_string(&right));
        tl_text_free(&right);
        examples++;
    }
}

TEST(the_guide_works_one_example_of_each_technique_correctly) {
    for_each_page(check_examples);
    assert_int_equal(examples, TECHNIQUE_COUNT);
}

static bool has_heading(const char *page, const char *anchor) {
    for (const char *line = page; (line = strstr(line, "# ")); line++) {
        const char *wanted = anchor, *c = line + 2;
        for (; *c != '\n' && (strchr("',:", *c) || (*c == ' ' ? '-' : *c | 0x20) == *wanted); c++)
            wanted += !strchr("',:", *c);
        if (*c == '\n' && !*wanted)
            return true;
    }
    return false;
}

// A link whose text is a name in backquotes must lead to a file that defines that function.
static void check_links(const char *path, const char *page) {
    for (const char *at = page; (at = strstr(at, "](")); at++) {
        if (strncmp(at + 2, "https://", 8) == 0)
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

RUN_TESTS(T(the_guide_works_one_example_of_each_technique_correctly), T(every_link_leads_somewhere))
