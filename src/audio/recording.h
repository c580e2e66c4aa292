// A recording: the Ogg Vorbis files of a level's music, room tone or sting, read and ready for the speaker.
#pragma once

#include "level/level.h"
#include "platform/speaker.h"

// All zeros is silence.
typedef struct recording {
    tl_text loaded; // its files' paths and stamps
    speaker_tracks tracks;
    tl_arena arena;
    tl_text error; // why it is silent, or empty
} recording;

// False if these are the files that it has already, unchanged. It is silent while a browser has yet to fetch any.
bool recording_load(recording *r, const tl_music *files);
void recording_free(recording *r);
