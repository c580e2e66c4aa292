#include "audio/audio.h"

#include <stdlib.h>

static const float LOOP_FADE_PER_TICK = 0.04f;

void audio_open(audio *a) {
    *a = (audio){.device = speaker_open(SOUND_COUNT), .effects_volume = 1, .music_volume = 1};
    for (int s = 0; s < SOUND_COUNT && a->device; s++) {
        float *samples = calloc((size_t)sound_length((sound)s), sizeof(float));
        if (samples) {
            sound_synthesise((sound)s, samples);
            speaker_load(a->device, s, samples, sound_length((sound)s));
        }
        free(samples);
    }
}

void audio_close(audio *a) {
    speaker_close(a->device);
    a->device = NULL;
    music_free(&a->music);
}

void audio_click(audio *a) {
    speaker_play(a->device, SOUND_TICK, (loudness){a->effects_volume, a->effects_volume});
}

void audio_tick(audio *a, const tl_game *game) {
    if (!a || !a->device)
        return;
    cues now = game ? cues_for_tick(game) : (cues){0};
    for (int s = 0; s < SOUND_COUNT; s++)
        now.levels[s] = (loudness){now.levels[s].left * a->effects_volume, now.levels[s].right * a->effects_volume};
    if (!a->music.layer_count)
        now.levels[SOUND_MUSIC] = (loudness){a->music_volume, a->music_volume};
    music_set_volume(&a->music, a->device, a->music_volume);
    for (int s = 0; s < SOUND_FIRST_LOOP; s++)
        if (now.levels[s].left + now.levels[s].right > 0)
            speaker_play(a->device, s, now.levels[s]);
    for (int s = SOUND_FIRST_LOOP; s < SOUND_COUNT; s++) {
        loudness *level = &a->loops.levels[s];
        *level = (loudness){tl_approach(level->left, now.levels[s].left, LOOP_FADE_PER_TICK),
                            tl_approach(level->right, now.levels[s].right, LOOP_FADE_PER_TICK)};
        speaker_loop(a->device, s, *level);
    }
}
