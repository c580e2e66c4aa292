// Everything that one frame is drawn from: the game, the animation state and the camera.
#pragma once

#include "render/aim_preview.h"
#include "render/anim_state.h"

typedef struct render_frame {
    const tl_game *game;
    const anim_state *anim;
    float alpha; // how far to interpolate from the previous tick to the latest, from 0 to 1
    tl_view camera;
    const aim_preview *aim;  // one for each of the player's portals, or NULL
    const tl_portal *hinted; // where a hint says to open one, or NULL
    bool calm;               // reduced motion: no sparks or flicker, and nothing moves for decoration
} render_frame;

static inline float render_frame_seconds(const render_frame *frame) {
    return ((float)frame->anim->ticks + frame->alpha) * TL_TICK_SECONDS;
}

// The time for decorative animation, which reduced motion stops.
static inline float render_frame_ambient_seconds(const render_frame *frame) {
    return frame->calm ? 0 : render_frame_seconds(frame);
}
