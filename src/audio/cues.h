// Works out which sounds one tick of the game makes, and how loud each is in each ear. It needs no audio device, so it
// can be tested without one.
#pragma once

#include "audio/hearing.h"
#include "audio/sounds.h"

// How loud each sound is for this tick: one that starts now, or one that repeats. Zero for the rest. Where several
// actors make one sound at once, the loudest is heard.
typedef struct cues {
    loudness levels[SOUND_COUNT];
    sound_origin origins[SOUND_COUNT];
} cues;

cues cues_for_tick(const tl_game *game);
