#include "content/patch.h"

#include "json/write.h"

#include <string.h>

// ---- Looking at the layout

static int start_of(const tl_json *child) {
    return child->key ? child->key_start : child->start;
}

static int line_start(const char *text, int at) {
    while (at > 0 && text[at - 1] != '\n' && text[at - 1] != '\r')
        at--;
    return at;
}

static int indent_at(const char *text, int at) {
    return (int)strspn(text + line_start(text, at), " \t");
}

static bool begins_line(const char *text, int at) {
    return line_start(text, at) + indent_at(text, at) == at;
}

static bool ends_line(const char *text, int at) {
    return text[at] == '\n' || text[at] == '\r';
}

// Skips spaces and comments, and also line ends if `past_lines`.
static int skip_blanks(const char *text, int at, bool past_lines) {
    for (;;) {
        at += (int)strspn(text + at, past_lines ? " \t\r\n" : " \t");
        if (strncmp(text + at, "\xC2\xA0", 2) == 0)
            at += 2;
        else if (strncmp(text + at, "//", 2) == 0)
            at += (int)strcspn(text + at, "\r\n");
        else if (strncmp(text + at, "/*", 2) == 0)
            at = (int)(strstr(text + at + 2, "*/") + 2 - text);
        else
            return at;
    }
}

// Where the comma after a value is, or -1.
static int comma_after(const char *text, const tl_json *value) {
    const int next = skip_blanks(text, value->end, true);
    return text[next] == ',' ? next : -1;
}

const char *patch_line_end(const char *text) {
    const char *first = text + strcspn(text, "\r\n");
    if (*first != '\r')
        return "\n";
    return first[1] == '\n' ? "\r\n" : "\r";
}

// A line end, and the indent of the line that `like` is on.
static void add_new_line(const char *text, int like, tl_text *out) {
    tl_text_format(out, "%s%.*s", patch_line_end(text), indent_at(text, like), text + line_start(text, like));
}

// ---- Changing it

void patch_replace(document *d, const tl_json *value, const char *json) {
    document_splice(d, value->start, value->end, json);
}

void patch_string(document *d, const tl_json *value, const char *string) {
    tl_text json = {0};
    tl_json_put_string(&json, NULL, string);
    patch_replace(d, value, tl_text_string(&json));
    tl_text_free(&json);
}

// A list of objects or of rows gets a line for each. Anything else stays on one line.
static void write_only_child(const char *text, const tl_json *parent, const char *json, tl_text *out) {
    const bool own_line = parent->kind == TL_JSON_ARRAY && (*json == '{' || *json == '"');
    const int next = skip_blanks(text, parent->start + 1, false);
    if (own_line) {
        add_new_line(text, parent->start, out);
        tl_text_add(out, indent_at(text, parent->start) && text[line_start(text, parent->start)] == '\t' ? "\t" : "  ");
    }
    tl_text_add(out, json);
    if (own_line && !ends_line(text, next))
        add_new_line(text, parent->start, out);
}

void patch_insert(document *d, const tl_json *parent, const tl_json *after, const char *json) {
    const char *text = tl_text_string(&d->text);
    const tl_json *neighbour = after ? after : parent->first;
    const bool own_line = neighbour && begins_line(text, start_of(neighbour));
    tl_text separator = {0}, added = {0};
    if (own_line)
        add_new_line(text, start_of(neighbour), &separator);
    else
        tl_text_add(&separator, " ");

    const int comma = after ? comma_after(text, after) : -1;
    const int rest = after ? skip_blanks(text, comma < 0 ? after->end : comma + 1, false) : 0;
    const bool below = after && own_line && ends_line(text, rest); // so that a comment stays with its own line
    int at;
    if (!neighbour) {
        at = parent->start + 1;
        write_only_child(text, parent, json, &added);
    } else if (!after) {
        at = start_of(neighbour);
        tl_text_format(&added, "%s,%s", json, tl_text_string(&separator));
    } else {
        at = below ? rest : after->end;
        tl_text_format(&added, "%s%s%s%s", below ? "" : ",", tl_text_string(&separator), json,
                       below && comma >= 0 ? "," : "");
    }
    document_splice(d, at, at, tl_text_string(&added));
    if (below && comma < 0)
        document_splice(d, after->end, after->end, ",");
    tl_text_free(&separator);
    tl_text_free(&added);
}

// The child before another, or with NULL the last.
static const tl_json *child_before(const tl_json *parent, const tl_json *child) {
    const tl_json *previous = NULL;
    for (const tl_json *at = parent->first; at != child; at = at->next)
        previous = at;
    return previous;
}

void patch_append(document *d, const tl_json *parent, const char *json) {
    patch_insert(d, parent, child_before(parent, NULL), json);
}

// The splices go from last to first, so that each leaves the places of the others as they were.
void patch_remove(document *d, const tl_json *parent, const tl_json *child) {
    const char *text = tl_text_string(&d->text);
    const tl_json *previous = child_before(parent, child);
    const int comma = comma_after(text, child),
              earlier_comma = comma < 0 && previous ? comma_after(text, previous) : -1;
    int from = start_of(child), to = child->end;
    if (comma >= 0)
        document_splice(d, comma, comma + 1, "");

    text = tl_text_string(&d->text);
    const int rest = to + (int)strspn(text + to, " \t");
    const int gap = earlier_comma + 1 + (int)strspn(text + earlier_comma + 1, " \t\r\n");
    if (begins_line(text, from) && ends_line(text, rest)) {
        from = line_start(text, from);
        to = rest + (strncmp(text + rest, "\r\n", 2) == 0 ? 2 : 1);
    } else if (earlier_comma >= 0 && gap == from) {
        from = earlier_comma + 1;
    } else {
        to = rest;
        while (ends_line(text, to) && from > 0 && text[from - 1] == ' ')
            from--;
    }
    document_splice(d, from, to, "");
    if (earlier_comma >= 0)
        document_splice(d, earlier_comma, earlier_comma + 1, "");
}

void patch_set(document *d, const tl_json *object, const char *key, const char *json) {
    const tl_json *old = tl_json_get(object, key);
    tl_text member = {0};
    tl_text_format(&member, "\"%s\": %s", key, json);
    // The long lists stay at the end.
    const tl_json *before = tl_json_get(object, "entities");
    if (strcmp(key, "solids") != 0 && tl_json_get(object, "solids"))
        before = tl_json_get(object, "solids");
    if (strcmp(key, "solids") != 0 && tl_json_get(object, "grid"))
        before = tl_json_get(object, "grid");
    if (old)
        patch_replace(d, old, json);
    else
        patch_insert(d, object, child_before(object, strcmp(key, "entities") == 0 ? NULL : before),
                     tl_text_string(&member));
    tl_text_free(&member);
}

void patch_set_string(document *d, const tl_json *object, const char *key, const char *string) {
    tl_text json = {0};
    tl_json_put_string(&json, NULL, string);
    patch_set(d, object, key, tl_text_string(&json));
    tl_text_free(&json);
}

// ---- Numbers

bool numbers_of(const tl_json *list, float *out, int count) {
    if (!tl_json_first(list) || list->count != count)
        return false;
    for (const tl_json *item = tl_json_first(list); item; item = item->next)
        if (item->kind != TL_JSON_NUMBER || fabs(item->number) >= 1e6)
            return false;
    for (int i = 0; i < count; i++)
        out[i] = (float)tl_json_item(list, i)->number;
    return true;
}

void patch_numbers(document *d, const tl_json *list, const float *numbers, int count) {
    tl_text json = {0};
    for (int i = count - 1; i >= 0; i--) {
        const tl_json *item = tl_json_item(list, i);
        tl_text_clear(&json);
        tl_text_add_float(&json, tl_tidy(numbers[i]));
        if (item->kind != TL_JSON_NUMBER || tl_tidy((float)item->number) != tl_tidy(numbers[i]))
            patch_replace(d, item, tl_text_string(&json));
    }
    tl_text_free(&json);
}

void patch_set_numbers(document *d, const tl_json *object, const char *key, const float *numbers, int count) {
    const tl_json *old = tl_json_get(object, key);
    tl_text json = {0};
    tl_json_put_tidy(&json, NULL, numbers, count);
    if (tl_json_first(old) && old->count == count)
        patch_numbers(d, old, numbers, count);
    else
        patch_set(d, object, key, tl_text_string(&json));
    tl_text_free(&json);
}
