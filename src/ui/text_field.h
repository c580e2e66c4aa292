// A box for typing one line of UTF-8 text, with a caret. The editor's inspector uses it.
#pragma once
#include "platform/window.h"
#include "ui/widgets.h"

typedef struct text_field {
    tl_text text;
    int caret;     // in bytes
    bool selected; // all of it, so that typing replaces it
} text_field;

void text_field_begin(text_field *field, const char *text);
// Takes in typed and pasted text, and the keys that edit it.
void text_field_event(text_field *field, const window_event *event);
void text_field_draw(const text_field *field, const widgets *w, area place);
