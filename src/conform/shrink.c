#include "conform/shrink.h"

#include "conform/nudge.h"
#include "conform/reference/reference.h"

#include <string.h>
#include <throughline/portal.h>

static const char *const LISTS[] = {"solids", "portals", "lanes", "frames"};

static int length_of(const tl_json *question, const char *list) {
    const tl_json *value = tl_json_get(question, list);
    return value ? value->count : 0;
}

int question_size(const tl_json *question) {
    int size = 0;
    for (int i = 0; i < TL_COUNT(LISTS); i++)
        size += length_of(question, LISTS[i]);
    return size;
}

// Adds an object, with another number under one of its keys.
static void put_changed(const message *m, const tl_json *object, const char *key, int number, tl_text *out) {
    tl_json_open(out, NULL, '{');
    TL_JSON_EACH (value, object) {
        if (strcmp(value->key, key) == 0)
            tl_json_put_int(out, key, number);
        else
            message_put(m, value->key, value, out);
    }
    tl_json_close(out, '}');
}

static int link_of(const tl_json *item) {
    return (int)tl_json_number_or(tl_json_get(item, "link"), TL_NO_PORTAL);
}

// Writes the items of a shorter list.
typedef void list_editor(const message *m, const tl_json *list, int number, tl_text *out);

// A portal's other end goes with it, and the links of the rest are numbered again.
static void put_all_but(const message *m, const tl_json *list, int left_out, tl_text *out) {
    const int other_end = link_of(tl_json_item(list, left_out));
    for (int i = 0; i < list->count; i++) {
        const tl_json *item = tl_json_item(list, i);
        const int link = link_of(item);
        const int gone_before = (left_out < link ? 1 : 0) + (other_end != TL_NO_PORTAL && other_end < link ? 1 : 0);
        if (i == left_out || i == other_end)
            continue;
        if (link == TL_NO_PORTAL)
            message_put(m, NULL, item, out);
        else
            put_changed(m, item, "link", link - gone_before, out);
    }
}

static void put_first_ticks(const message *m, const tl_json *steps, int ticks, tl_text *out) {
    for (const tl_json *step = steps->first; step && ticks > 0; step = step->next) {
        const int length = (int)tl_json_number_or(tl_json_get(step, "ticks"), 0);
        put_changed(m, step, "ticks", tl_min_int(length, ticks), out);
        ticks -= length;
    }
}

static message with_list_edited(const message *question, const char *list, list_editor *edit, int number) {
    message edited = {0};
    tl_json_open(&edited.text, NULL, '{');
    TL_JSON_EACH (value, question->root) {
        if (strcmp(value->key, list) != 0) {
            message_put(question, value->key, value, &edited.text);
            continue;
        }
        tl_json_open(&edited.text, list, '[');
        edit(question, value, number, &edited.text);
        tl_json_close(&edited.text, ']');
    }
    tl_json_close(&edited.text, '}');
    message_parse(&edited);
    return edited;
}

static bool try_smaller(port *p, exchange *wrong, const char *list, list_editor *edit, int number) {
    test_case smaller = wrong->asked;
    smaller.question = with_list_edited(&wrong->asked.question, list, edit, number);
    smaller.expected = (message){0};
    const bool fair = reference_answer(smaller.question.root, &smaller.expected) &&
                      (!smaller.random || is_steady(&smaller.question, &smaller.expected, RANDOM_NUDGE));
    if (!fair || p->broken) {
        case_free(&smaller);
        return false;
    }
    exchange tried = port_ask(p, smaller);
    if (tried.result != VERDICT_FAILED || strcmp(tried.wrong.key, wrong->wrong.key) != 0) {
        exchange_free(&tried);
        return false;
    }
    exchange_free(wrong);
    *wrong = tried;
    return true;
}

static bool end_at_wrong_tick(port *p, exchange *wrong) {
    const int tick = difference_tick(&wrong->wrong);
    return tick > 0 && tick < length_of(wrong->asked.expected.root, "states") &&
           try_smaller(p, wrong, "steps", put_first_ticks, tick);
}

// A named case keeps its scene, which its name and its hint are about.
bool shrink(port *p, exchange *wrong) {
    const int asked_size = question_size(wrong->asked.question.root);
    const bool shortened = end_at_wrong_tick(p, wrong);
    for (int i = 0; wrong->asked.random && i < TL_COUNT(LISTS); i++)
        for (int item = length_of(wrong->asked.question.root, LISTS[i]) - 1; item >= 0; item--)
            if (item < length_of(wrong->asked.question.root, LISTS[i]))
                try_smaller(p, wrong, LISTS[i], put_all_but, item);
    const bool shortened_again = end_at_wrong_tick(p, wrong);
    return shortened || shortened_again || question_size(wrong->asked.question.root) < asked_size;
}
