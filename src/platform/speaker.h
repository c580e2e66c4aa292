// The audio device. What it plays may add up to SPEAKER_HEADROOM times full scale: a soft limiter rounds off whatever
// is above three quarters of full scale, so nothing is clipped.
#pragma once

#include "platform/files.h"

enum { SPEAKER_RATE = 44100, SPEAKER_LAYERS = 3, SPEAKER_HEADROOM = 2 };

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

// Each bus plays one set of tracks at a time.
typedef enum speaker_bus { BUS_MUSIC, BUS_ROOM_TONE, BUS_STING, BUS_COUNT } speaker_bus;

// Ogg Vorbis files that play in step. All zeros is silence.
typedef struct speaker_tracks {
    file_bytes oggs[SPEAKER_LAYERS];
    int count;
    bool once;   // if not, they repeat without a gap
    float level; // at the start
} speaker_tracks;

// Copies the files and starts them. What the bus was playing fades out.
void speaker_start_tracks(speaker *s, speaker_bus bus, const speaker_tracks *tracks);
// From 0 to 1. It takes a moment to get there, so it never clicks.
void speaker_set_track_level(speaker *s, speaker_bus bus, int layer, float level);
