#include "import/notes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NOTES = 200000, MESSAGE_BYTES = 600 };

void notes_add(note_list *list, const tl_source *source, int offset, const char *format, va_list arguments) {
    if (list->notes.count == MAX_NOTES) {
        list->unkept++;
        return;
    }
    char message[MESSAGE_BYTES];
    vsnprintf(message, sizeof message, format, arguments);
    const note added = {source, offset, tl_arena_string(&list->arena, message, strlen(message))};
    if (!added.message || !TL_PUSH(list->notes, added))
        list->unkept++;
}

static int compare_places(const note *a, const note *b) {
    const int by_file = strcmp(a->source->path, b->source->path);
    return by_file ? by_file : a->offset - b->offset;
}

static int by_message(const void *first, const void *second) {
    const note *a = first, *b = second;
    const int order = strcmp(a->message, b->message);
    return order ? order : compare_places(a, b);
}

static int by_place(const void *first, const void *second) {
    const note *a = first, *b = second;
    const int order = compare_places(a, b);
    return order ? order : strcmp(a->message, b->message);
}

// The same words at the same place, as from a template that is used twice, are no repeat.
static void merge_repeats(note_list *list) {
    note *notes = list->notes.items;
    qsort(notes, (size_t)list->notes.count, sizeof(note), by_message);
    note previous = notes[0];
    int kept = 1;
    for (int i = 1; i < list->notes.count; i++) {
        const note current = notes[i];
        if (strcmp(current.message, previous.message) != 0) {
            notes[kept] = current;
            kept++;
        } else if (compare_places(&current, &previous) != 0) {
            notes[kept - 1].repeats++;
        }
        previous = current;
    }
    list->notes.count = kept;
    qsort(notes, (size_t)kept, sizeof(note), by_place);
}

typedef struct cursor {
    const tl_source *source;
    int offset, line, column;
} cursor;

static void advance(cursor *at, const note *to) {
    if (at->source != to->source)
        *at = (cursor){.source = to->source, .line = 1, .column = 1};
    for (; at->offset < to->offset; at->offset++) {
        const char *c = at->source->text + at->offset;
        if (*c == '\n' || (*c == '\r' && c[1] != '\n')) {
            at->line++;
            at->column = 1;
        } else if (((uint8_t)*c & 0xC0) != 0x80) {
            at->column++;
        }
    }
}

void notes_write(note_list *list, tl_text *out) {
    if (list->notes.count)
        merge_repeats(list);
    cursor at = {.line = 1, .column = 1, .source = list->notes.count ? list->notes.items[0].source : NULL};
    for (int i = 0; i < list->notes.count; i++) {
        const note *n = &list->notes.items[i];
        advance(&at, n);
        tl_text_add_printable(out, n->source->path, strchr(n->source->path, '\0'));
        tl_text_format(out, ":%d:%d: warning: ", at.line, at.column);
        tl_text_add_printable(out, n->message, strchr(n->message, '\0'));
        if (n->repeats)
            tl_text_format(out, " (and %d more like it)", n->repeats);
        tl_text_add(out, "\n");
    }
    if (list->unkept)
        tl_text_format(out, "... and %d more\n", list->unkept);
}

void notes_free(note_list *list) {
    free(list->notes.items);
    tl_arena_free(&list->arena);
    *list = (note_list){0};
}
