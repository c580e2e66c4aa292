// Plays the game's sounds and music through the platform's speaker. With no audio device it does nothing.
#pragma once

#include "audio/cues.h"
#include "audio/music.h"

typedef struct audio {
    speaker *device;
    float effects_volume, music_volume; // 0 to 1
    music music;
    cues loops; // eased, so that a loop never starts or stops with a click
} audio;

void audio_open(audio *a);
void audio_close(audio *a);

// Plays a menu's click.
void audio_click(audio *a);

// Call it after every tick. With NULL, as during a rewind, only the music goes on.
void audio_tick(audio *a, const tl_game *game);
