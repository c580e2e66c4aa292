// Plays the game's sounds, music and room tone through the platform's speaker, and keeps the captions for them. With no
// audio device there are only the captions.
#pragma once

#include "audio/captions.h"
#include "audio/intensity.h"
#include "audio/recording.h"

typedef struct audio {
    speaker *device;
    float effects_volume, music_volume; // 0 to 1
    recording music, room_tone, sting;
    intensity intensity;
    float layer_fades[SPEAKER_LAYERS], room_tone_fade; // 0 to 1
    float sting_seconds;                               // for which the music still gives way to the sting
    loudness loops[SOUND_COUNT];                       // eased, so that a loop never starts or stops with a click
    captions captions;
} audio;

void audio_open(audio *a);
void audio_close(audio *a);

// Music or room tone that is the same as the last level's plays on.
void audio_set_level(audio *a, const tl_level *level);
// Why one of the level's files cannot be played, or "".
const char *audio_error(const audio *a);
// The music goes back to its first layer, or has them all.
void audio_begin_attempt(audio *a, bool all_layers);

// Plays a menu's click.
void audio_click(audio *a);

// Call it after every tick. With NULL, as during a rewind, only the music and the room tone go on.
void audio_tick(audio *a, const tl_game *game);
// Call it once a frame, on any screen.
void audio_frame(audio *a, float seconds);
