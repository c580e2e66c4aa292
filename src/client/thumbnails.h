// Small pictures of a pack's levels as they start, for the level menu. A renderer of their own draws them, a step at a
// time, so that the menu stays quick and the level behind it keeps its baked light.
#pragma once

#include "content/pack.h"
#include "render/renderer.h"

typedef struct thumbnail {
    bool tried;
    bool postponed;         // until a browser has fetched the level's textures
    canvas_picture picture; // none for a level that is broken, or too large to draw without a stall
} thumbnail;

// All zeros is none.
typedef struct thumbnails {
    thumbnail of_level[MAX_PACK_LEVELS];
    renderer *renderer;
    tl_level *level; // that is in hand, or NULL
    int level_index;
    bool presented; // the renderer has it
} thumbnails;

// Takes one step toward a level's picture, or toward finishing another that has been begun. It leaves another
// framebuffer bound, so call it before drawing a frame.
void thumbnails_work(thumbnails *t, const pack *p, int level_index);

// Call it when a browser has fetched something.
void thumbnails_retry_postponed(thumbnails *t);

// Forgets them all. It needs the OpenGL context, if there are any.
void thumbnails_free(thumbnails *t);
