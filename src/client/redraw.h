// Decides when a menu or the editor must be drawn again. Between those times the window keeps its last picture.
#pragma once

#include "core/vec.h"

// What can change in such a picture with no event to announce it.
typedef struct still_view {
    int width, height;
    tl_vec2 cursor;        // a held stick moves it
    tl_vec3 editor_centre; // and a held key this
    bool has_notice;
    int warning_bytes;
    bool baking; // the level's light is shown when it is finished
} still_view;

typedef struct redraw {
    still_view last;
    int frames_owed;
} redraw;

void redraw_request(redraw *r);

// Ask once a frame.
bool redraw_is_due(redraw *r, const still_view *now);
