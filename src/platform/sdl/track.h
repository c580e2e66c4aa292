// Decodes an Ogg Vorbis file as it plays, round and round. SDL_mixer streams only one file at a time, and stops all
// sound while it decodes one whole, so it cannot play music in layers.
#pragma once

#include "platform/files.h"

typedef struct track track;

// It copies the file. NULL if that cannot be decoded.
track *track_open(file_bytes ogg);
void track_close(track *t);

// It may be called while another thread is mixing.
void track_set_level(track *t, float level);
// Adds the next frames to 16-bit stereo at the speaker's rate.
void track_mix(track *t, int16_t *samples, int frames);
