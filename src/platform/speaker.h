// The audio device.
#pragma once

#include "platform/files.h"

enum { SPEAKER_RATE = 44100, SPEAKER_TRACKS = 4 };

typedef struct speaker speaker;

// NULL, with no message, if there is no device. The other functions take NULL and do nothing.
speaker *speaker_open(int clip_count);
void speaker_close(speaker *s);

// Copies mono samples, from -1 to 1.
void speaker_load(speaker *s, int clip, const float *samples, int count);

typedef struct loudness {
    float left, right; // 0 to 1
} loudness;

void speaker_play(speaker *s, int clip, loudness level);

// Keeps a clip repeating at this level.
void speaker_loop(speaker *s, int clip, loudness level);

// Starts Ogg Vorbis files together, in place of those before. Each repeats without a gap, and is silent until it is
// given a level. They are copied.
void speaker_start_tracks(speaker *s, const file_bytes *oggs, int count);
// From 0 to 1. It takes a moment to get there, so it never clicks.
void speaker_set_track_level(speaker *s, int index, float level);
