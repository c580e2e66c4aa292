// The game's sound effects. They are synthesised when the game starts, from the recipes in sounds.c.
#pragma once

#include "level/material.h"

typedef enum sound {
    SOUND_STEP, // a left foot and a right for each kind of footstep: see sound_of_step
    SOUND_LAST_STEP = SOUND_STEP + 2 * TL_FOOTSTEPS_COUNT - 1,
    SOUND_JUMP,
    SOUND_LAND,
    SOUND_KNOCK,
    SOUND_FIRE_A,
    SOUND_FIRE_B,
    SOUND_FIZZLE,
    SOUND_OPEN,
    SOUND_CLOSE,
    SOUND_CROSS,
    SOUND_LIFT,
    SOUND_DROP,
    SOUND_ON,
    SOUND_OFF,
    SOUND_TICK,
    SOUND_CLICK,
    SOUND_LAUNCH,
    SOUND_SPLASH,
    SOUND_ALARM,
    SOUND_GUNFIRE,
    SOUND_BLAST,
    SOUND_BREAK,
    SOUND_DEATH,
    SOUND_SPAWN,
    SOUND_WIN,
    SOUND_REEL,
    // These loop without a gap.
    SOUND_MOTOR,
    SOUND_HUM,
    SOUND_RUSH,
    SOUND_COUNT,
    SOUND_FIRST_LOOP = SOUND_MOTOR,
    SOUND_NONE = -1,
} sound;

static inline sound sound_of_step(tl_footsteps ground, bool right_foot) {
    return (sound)(SOUND_STEP + 2 * (int)ground + (right_foot ? 1 : 0));
}

int sound_length(sound s);

// Fills `samples`, which must be zeros, with mono sound at the speaker's rate.
void sound_synthesise(sound s, float *samples);
