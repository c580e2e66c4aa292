// The moments of a playthrough that a player may want to rewind to: shots, deaths and checkpoints.
#pragma once

#include "game/game.h"

typedef enum tl_moment_kind {
    TL_MOMENT_SHOT_A,
    TL_MOMENT_SHOT_B,
    TL_MOMENT_DEATH,
    TL_MOMENT_CHECKPOINT,
} tl_moment_kind;

typedef struct tl_moment {
    int tick;
    tl_moment_kind kind;
} tl_moment;

enum { TL_MAX_MOMENTS = 96 }; // past this, the oldest is dropped

// All zeros is empty.
typedef struct tl_timeline {
    tl_moment moments[TL_MAX_MOMENTS]; // oldest first
    int count;
    int ticks; // the last that was played. It stays through a rewind, until play goes on
} tl_timeline;

// Call it after every tick. What was rewound is forgotten then.
void tl_timeline_tick(tl_timeline *timeline, const tl_game *game);
