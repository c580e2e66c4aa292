// Plays a level's music files. From one level to the next, music that is the same plays on.
#pragma once

#include "level/level.h"
#include "platform/speaker.h"

// All zeros is silence.
typedef struct music {
    tl_text playing; // its files' paths and stamps
    int layer_count;
    tl_text error; // why it is silent, or empty
} music;

void music_set_level(music *m, speaker *device, const tl_level *level);
void music_set_volume(const music *m, speaker *device, float volume);
void music_free(music *m);
