#include "audio/audio.h"

#include <stdlib.h>

static const float LOOP_FADE_PER_TICK = 0.04f;
static const float FADE_SECONDS = 2.5f;
static const float STING_SECONDS = 2, DUCK_SECONDS = 0.15f;
static const float UNDER_STING = 0.15f; // how loud the music is meanwhile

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
    recording_free(&a->music);
    recording_free(&a->room_tone);
    recording_free(&a->sting);
}

static tl_music one_file(const char *path) {
    return (tl_music){.layers = {path}, .layer_count = path ? 1 : 0};
}

void audio_set_level(audio *a, const tl_level *level) {
    const tl_music room_tone = one_file(level->theme->room_tone), sting = one_file(level->theme->sting);
    if (recording_load(&a->music, &level->music)) {
        speaker_start_tracks(a->device, BUS_MUSIC, &a->music.tracks);
        for (int i = 0; i < SPEAKER_LAYERS; i++)
            a->layer_fades[i] = 0;
    }
    if (recording_load(&a->room_tone, &room_tone)) {
        speaker_start_tracks(a->device, BUS_ROOM_TONE, &a->room_tone.tracks);
        a->room_tone_fade = 0;
    }
    recording_load(&a->sting, &sting);
}

const char *audio_error(const audio *a) {
    if (a->music.error.bytes.count)
        return tl_text_string(&a->music.error);
    return tl_text_string(a->room_tone.error.bytes.count ? &a->room_tone.error : &a->sting.error);
}

void audio_begin_attempt(audio *a, bool all_layers) {
    a->intensity = (intensity){.added_layers = all_layers ? SPEAKER_LAYERS - 1 : 0};
    a->captions = (captions){0};
}

void audio_click(audio *a) {
    speaker_play(a->device, SOUND_CLICK, (loudness){a->effects_volume, a->effects_volume});
}

// A theme's own sting takes the place of the synthesised one.
static void play_sting(audio *a, cues *now) {
    a->sting_seconds = STING_SECONDS;
    if (!a->sting.tracks.count)
        return;
    now->levels[SOUND_WIN] = (loudness){0};
    a->sting.tracks.once = true;
    a->sting.tracks.level = a->effects_volume;
    speaker_start_tracks(a->device, BUS_STING, &a->sting.tracks);
}

void audio_tick(audio *a, const tl_game *game) {
    if (!a)
        return;
    cues now = game ? cues_for_tick(game) : (cues){0};
    if (game)
        intensity_follow(&a->intensity, game);
    captions_hear(&a->captions, &now);
    if (now.levels[SOUND_WIN].left > 0)
        play_sting(a, &now);
    for (int s = 0; s < SOUND_COUNT; s++)
        now.levels[s] = (loudness){now.levels[s].left * a->effects_volume, now.levels[s].right * a->effects_volume};
    for (int s = 0; s < SOUND_FIRST_LOOP; s++)
        if (now.levels[s].left + now.levels[s].right > 0)
            speaker_play(a->device, s, now.levels[s]);
    for (int s = SOUND_FIRST_LOOP; s < SOUND_COUNT; s++) {
        loudness *level = &a->loops[s];
        *level = (loudness){tl_approach(level->left, now.levels[s].left, LOOP_FADE_PER_TICK),
                            tl_approach(level->right, now.levels[s].right, LOOP_FADE_PER_TICK)};
        speaker_loop(a->device, s, *level);
    }
}

void audio_frame(audio *a, float seconds) {
    const bool ducking = a->sting_seconds > 0;
    const float step = seconds / (ducking ? DUCK_SECONDS : FADE_SECONDS);
    for (int i = 0; i < SPEAKER_LAYERS; i++) {
        const float wanted = i <= a->intensity.added_layers ? 1 : 0;
        a->layer_fades[i] = tl_approach(a->layer_fades[i], ducking ? wanted * UNDER_STING : wanted, step);
        speaker_set_track_level(a->device, BUS_MUSIC, i, a->layer_fades[i] * a->music_volume);
    }
    a->room_tone_fade = tl_approach(a->room_tone_fade, 1, seconds / FADE_SECONDS);
    speaker_set_track_level(a->device, BUS_ROOM_TONE, 0, a->room_tone_fade * a->effects_volume);
    a->sting_seconds = tl_max(a->sting_seconds - seconds, 0);
    captions_age(&a->captions, seconds);
}
