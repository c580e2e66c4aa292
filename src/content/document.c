#include "content/document.h"

#include <stdlib.h>
#include <string.h>

static void forget_undone(document *d) {
    while (d->history.count > d->done) {
        d->history.count--;
        tl_text_free(&d->history.items[d->history.count].before);
        tl_text_free(&d->history.items[d->history.count].after);
    }
}

void document_begin(document *d, const char *text) {
    tl_text_set(&d->text, text);
    tl_text_set(&d->committed, text);
    d->revision++;
}

void document_free(document *d) {
    d->done = 0;
    forget_undone(d);
    free(d->history.items);
    tl_text_free(&d->text);
    tl_text_free(&d->committed);
    tl_arena_free(&d->arena);
    *d = (document){0};
}

const tl_json *document_root(document *d) {
    if (d->parsed_revision != d->revision) {
        tl_report report = {0};
        tl_arena_free(&d->arena);
        const tl_json *root =
            tl_json_parse(&d->arena, &(tl_source){"", tl_text_string(&d->text), d->text.bytes.count}, &report);
        d->root = !report.errors && root->kind == TL_JSON_OBJECT ? root : NULL;
        d->parsed_revision = d->revision;
        tl_report_free(&report);
    }
    return d->root;
}

void document_splice(document *d, int from, int to, const char *text) {
    const int length = (int)strlen(text), growth = length - (to - from);
    if (!growth && strncmp(tl_text_string(&d->text) + from, text, (size_t)length) == 0)
        return;
    if (!TL_RESERVE(d->text.bytes, length + 1))
        return;
    char *bytes = d->text.bytes.items;
    memmove(bytes + from + length, bytes + to, (size_t)(d->text.bytes.count - to));
    for (int i = 0; i < length; i++)
        bytes[from + i] = text[i];
    d->text.bytes.count += growth;
    bytes[d->text.bytes.count] = '\0';
    d->revision++;
}

void document_replace(document *d, const char *text) {
    document_splice(d, 0, d->text.bytes.count, text);
    document_commit(d);
}

// A step keeps only what lies between the first and the last byte that differ.
void document_commit(document *d) {
    const char *before = tl_text_string(&d->committed), *after = tl_text_string(&d->text);
    int at = 0, before_end = d->committed.bytes.count, after_end = d->text.bytes.count;
    while (before[at] && before[at] == after[at])
        at++;
    if (before[at] == after[at])
        return;
    while (before_end > at && after_end > at && before[before_end - 1] == after[after_end - 1]) {
        before_end--;
        after_end--;
    }
    change step = {.at = at};
    tl_text_add_bytes(&step.before, before + at, before_end - at);
    tl_text_add_bytes(&step.after, after + at, after_end - at);
    forget_undone(d);
    bool recorded = false;
    if (!step.before.exhausted && !step.after.exhausted)
        recorded = TL_PUSH(d->history, step);
    if (!recorded) {
        tl_text_free(&step.before);
        tl_text_free(&step.after);
        document_rollback(d);
        return;
    }
    d->done++;
    tl_text_set(&d->committed, after);
}

void document_rollback(document *d) {
    document_splice(d, 0, d->text.bytes.count, tl_text_string(&d->committed));
}

static void swap_text(document *d, int at, const tl_text *old, const tl_text *new) {
    document_rollback(d);
    document_splice(d, at, at + old->bytes.count, tl_text_string(new));
    tl_text_set(&d->committed, tl_text_string(&d->text));
}

bool document_undo(document *d) {
    if (!d->done)
        return false;
    d->done--;
    const change *step = &d->history.items[d->done];
    swap_text(d, step->at, &step->after, &step->before);
    return true;
}

bool document_redo(document *d) {
    if (d->done == d->history.count)
        return false;
    const change *step = &d->history.items[d->done];
    d->done++;
    swap_text(d, step->at, &step->before, &step->after);
    return true;
}
