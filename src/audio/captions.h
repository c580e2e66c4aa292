// Captions: the sounds that matter, in words. They come from the cues, so they need no audio device and no volume.
#pragma once

#include "audio/cues.h"

enum { MAX_CAPTIONS = 4 };

typedef struct caption {
    const char *words;
    sound_origin from;
    float seconds_left; // 0 for an empty row
} caption;

// A caption keeps its row for as long as it is shown. All zeros is none.
typedef struct captions {
    caption rows[MAX_CAPTIONS];
} captions;

void captions_hear(captions *c, const cues *heard);
void captions_age(captions *c, float seconds);
