#include "client/redraw.h"

// The editor learns where its buttons are by drawing them, so what is under the pointer is right in the second frame.
enum { FRAMES_TO_SETTLE = 2 };

void redraw_request(redraw *r) {
    r->frames_owed = FRAMES_TO_SETTLE;
}

static bool is_same(const still_view *a, const still_view *b) {
    return a->width == b->width && a->height == b->height && a->cursor.x == b->cursor.x && a->cursor.y == b->cursor.y &&
           tl_is_zero(tl_sub(a->editor_centre, b->editor_centre)) && a->has_notice == b->has_notice &&
           a->warning_bytes == b->warning_bytes && a->baking == b->baking;
}

bool redraw_is_due(redraw *r, const still_view *now) {
    if (!is_same(&r->last, now))
        redraw_request(r);
    r->last = *now;
    if (!r->frames_owed)
        return false;
    r->frames_owed--;
    return true;
}
