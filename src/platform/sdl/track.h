// Decodes an Ogg Vorbis file as it plays, once or round and round. SDL_mixer streams only one file at a time, and stops
// all sound while it decodes one whole, so it cannot play music in layers.
#pragma once

#include "platform/files.h"

typedef struct track track;

// It copies the file. NULL if that cannot be decoded.
track *track_open(file_bytes ogg, bool once, float level);
void track_close(track *t);

// It may be called while another thread is mixing.
void track_set_level(track *t, float level);
// Takes about a second to fall silent, for good. No other thread may be mixing it.
void track_fade_out(track *t);
// Adds the next frames to 16-bit stereo at the speaker's rate.
void track_mix(track *t, int16_t *samples, int frames);
