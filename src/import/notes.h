// An import's warnings. A report keeps only its first hundred, and these must all be seen, so they are kept apart.
// Those with the same words are shown once, with a count.
#pragma once

#include "core/arena.h"
#include "json/report.h"

typedef struct note {
    const tl_source *source;
    int offset;
    const char *message;
    int repeats;
} note;

// All zeros is an empty list.
typedef struct note_list {
    TL_LIST(note) notes;
    tl_arena arena;
    int unkept;
} note_list;

// The source must last until the notes are written.
void notes_add(note_list *list, const tl_source *source, int offset, const char *format, va_list arguments);
// A line for each, as a report writes its warnings, in the order of their places.
void notes_write(note_list *list, tl_text *out);
void notes_free(note_list *list);
