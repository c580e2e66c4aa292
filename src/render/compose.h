// Sketches one frame of the game: every entity's look, sliced at the portals that it is partly through, and then rims,
// shots, sparks and the marks that help with aiming. There is no OpenGL here.
#pragma once

#include "game/aim.h"
#include "render/shapes.h"
#include "render/sketch.h"
#include "render/stage.h"

// A moment to draw.
typedef struct scene {
    const tl_game *game;
    const stage *stage;
    float alpha; // between the last two ticks
    tl_view camera;
    const tl_aim_check *aim; // one for each of the player's portals, or NULL
    bool calm;               // reduced motion: no sparks or flicker, and nothing moves for decoration
} scene;

static inline float scene_seconds(const scene *s) {
    return ((float)s->stage->ticks + s->alpha) * TL_TICK_SECONDS;
}

// The clock for what moves only for decoration.
static inline float scene_ambient_seconds(const scene *s) {
    return s->calm ? 0 : scene_seconds(s);
}

void compose(sketch *out, const scene *s, const shape_set *shapes);
