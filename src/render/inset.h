// An inset: a small part of the frame, drawn again at a larger size somewhere else in it. It is the same camera, so
// every point of its picture stands for an ordinary cursor position, and what is drawn there is what is picked there.
#pragma once

#include "core/vec.h"

// The rectangles are in cursor space. All zeros is no inset.
typedef struct inset {
    tl_rect source;  // the part of the frame that it shows
    tl_rect picture; // where it shows that; its edges lie between pixels
    tl_rect casing;  // the picture and its border, which hide the frame
} inset;

static inline bool inset_is_shown(const inset *i) {
    return i->picture.max.x > i->picture.min.x;
}

static inline bool rect_holds(tl_rect rect, tl_vec2 point) {
    return point.x >= rect.min.x && point.x < rect.max.x && point.y >= rect.min.y && point.y < rect.max.y;
}

// The point that is to one rectangle as `point` is to another.
static inline tl_vec2 rect_map(tl_rect from, tl_rect to, tl_vec2 point) {
    return (tl_vec2){{tl_mix(to.min.x, to.max.x, (point.x - from.min.x) / (from.max.x - from.min.x)),
                      tl_mix(to.min.y, to.max.y, (point.y - from.min.y) / (from.max.y - from.min.y))}};
}

// A pointer on the border counts as being at the picture's edge, so that it never aims at what the border hides.
static inline tl_vec2 inset_pointer(const inset *i, tl_vec2 pointer) {
    if (!rect_holds(i->casing, pointer))
        return pointer;
    return (tl_vec2){{tl_clamp(pointer.x, i->picture.min.x, i->picture.max.x),
                      tl_clamp(pointer.y, i->picture.min.y, i->picture.max.y)}};
}

// The cursor that a pointer stands for. Away from the inset it is the pointer itself.
static inline tl_vec2 inset_cursor(const inset *i, tl_vec2 pointer) {
    return rect_holds(i->casing, pointer) ? rect_map(i->picture, i->source, inset_pointer(i, pointer)) : pointer;
}
