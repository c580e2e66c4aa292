// The audio device.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SPEAKER_RATE = 44100 };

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
