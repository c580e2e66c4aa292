// The music: its files, its layers, and the whole mix. Nobody has listened, so it is measured.
#define OV_EXCLUDE_STATIC_CALLBACKS
#include "audio/audio.h"
#include "content/load.h"
#include "content/media.h"
#include "content/pack.h"
#include "content/solution.h"
#include "platform/sdl/track.h"
#include "platform/speaker.h"
#include "replay/playback.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>
#include <vorbis/vorbisfile.h>

// The example's tune is mono, at half the speaker's rate, and lasts exactly twelve seconds.
TEST(a_track_fades_in_and_repeats_with_no_gap) {
    enum { LOOP = 12 * SPEAKER_RATE, FRAMES = LOOP + 2 * SPEAKER_RATE };
    file_bytes ogg;
    assert_null(media_read_music(SOURCE_DIR "/examples/pack/harbour.ogg", test_arena(), &ogg));
    track *t = track_open(ogg, false, 0);
    assert_non_null(t);
    int16_t *samples = TL_NEW(test_arena(), int16_t, 2 * FRAMES);
    track_set_level(t, 1);
    track_mix(t, samples, FRAMES);
    track_close(t);
    double sound = 0, difference = 0;
    for (size_t i = SPEAKER_RATE; i < (size_t)2 * SPEAKER_RATE; i++) {
        sound += abs(samples[2 * i]);
        difference += abs(samples[2 * i] - samples[2 * (i + LOOP) + 1]);
    }
    assert_true(abs(samples[0]) < 10 && sound / SPEAKER_RATE > 200);
    assert_true(difference < 0.1 * sound);
    assert_null(track_open((file_bytes){ogg.bytes, 100}, false, 0));
}

static int loudest(const int16_t *samples, int from_seconds, int to_seconds) {
    int peak = 0;
    for (int i = 2 * SPEAKER_RATE * from_seconds; i < 2 * SPEAKER_RATE * to_seconds; i++)
        peak = tl_max_int(peak, abs(samples[i]));
    return peak;
}

TEST(a_sting_plays_once_and_a_track_that_is_replaced_fades_out) {
    file_bytes ogg;
    assert_null(media_read_music(SOURCE_DIR "/assets/music/stage-sting.ogg", test_arena(), &ogg));
    for (int fading = 0; fading < 2; fading++) {
        track *t = track_open(ogg, true, 1);
        int16_t *samples = TL_NEW(test_arena(), int16_t, 2 * 5 * SPEAKER_RATE);
        if (fading)
            track_fade_out(t);
        track_mix(t, samples, 5 * SPEAKER_RATE);
        track_close(t);
        assert_true(loudest(samples, 0, 1) > 1000 && loudest(samples, 4, 5) == 0);
        assert_true(fading ? loudest(samples, 1, 2) < 200 : loudest(samples, 1, 2) > 2000);
    }
}

// ---- The game's own files

static const char *const SETS[] = {"laboratory", "steelworks", "street", "desert", "stage"};

enum { FILE_RATE = 22050, SEAM_FRAMES = 256 };
// The most that any choice of a set's layers reaches, and its room tone and its sting.
static const float MUSIC_PEAK = 0.34f, ROOM_TONE_PEAK = 0.06f, STING_PEAK = 0.42f;

typedef struct decoded {
    float *ears[2];
    int frames;
} decoded;

static decoded decode(const char *path, tl_arena *arena) {
    OggVorbis_File file;
    assert_int_equal(ov_fopen(path, &file), 0);
    assert_int_equal(ov_info(&file, -1)->rate, FILE_RATE);
    const int total = (int)ov_pcm_total(&file, -1), channels = ov_info(&file, -1)->channels;
    decoded d = {.ears = {TL_NEW(arena, float, total), TL_NEW(arena, float, total)}};
    while (d.frames < total) {
        float **block;
        const int count = (int)ov_read_float(&file, &block, total - d.frames, NULL);
        assert_true(count > 0);
        for (int ear = 0; ear < 2; ear++)
            memcpy(d.ears[ear] + d.frames, block[ear % channels], (size_t)count * sizeof(float));
        d.frames += count;
    }
    ov_clear(&file);
    return d;
}

static void assert_level(const char *path, decoded d, float least_decibels, float most_decibels, float most_peak) {
    double sum = 0;
    float peak = 0;
    for (int ear = 0; ear < 2; ear++) {
        for (const float *sample = d.ears[ear]; sample < d.ears[ear] + d.frames; sample++) {
            sum += (double)(*sample * *sample);
            peak = tl_max(peak, fabsf(*sample));
        }
    }
    const float decibels = 10 * log10f((float)(sum / (2 * d.frames)));
    if (decibels < least_decibels || decibels > most_decibels || peak > most_peak)
        fail_msg("%s has an RMS of %.1f dB, and peaks at %.3f", path, decibels, peak);
}

// The step from the end to the start is like the steps on either side, or else under -46 dB, which is the codec's own
// noise.
static void assert_seamless(const char *path, decoded d) {
    for (int ear = 0; ear < 2; ear++) {
        const float *first = d.ears[ear], *last = first + d.frames - 1;
        float usual = 0.005f;
        for (int i = 0; i < SEAM_FRAMES; i++)
            usual = tl_max(usual, tl_max(fabsf(first[i + 1] - first[i]), fabsf(last[-i] - last[-i - 1])));
        if (fabsf(*first - *last) > usual)
            fail_msg("%s jumps by %.4f where it repeats", path, fabsf(*first - *last));
    }
}

static void check_music(const tl_music *music, tl_arena *arena) {
    assert_int_equal(music->layer_count, 3);
    decoded sum = {0};
    for (int i = 0; i < music->layer_count; i++) {
        const decoded layer = decode(music->layers[i], arena);
        assert_true(layer.frames >= 90 * FILE_RATE && (i == 0 || layer.frames == sum.frames));
        assert_level(music->layers[i], layer, -38, -28, MUSIC_PEAK);
        assert_seamless(music->layers[i], layer);
        for (int ear = 0; ear < 2; ear++)
            for (int frame = 0; frame < sum.frames; frame++)
                layer.ears[ear][frame] += sum.ears[ear][frame];
        sum = layer;
        assert_level(music->layers[i], sum, -33, -27, MUSIC_PEAK);
    }
}

static const tl_level *level_in_theme(const char *theme) {
    return keep_level(load_level(
        write_scratch("a.json", room_json((setup){.more = text("'theme': '%s',", theme),
                                                  .entities = "{'type': 'exit', 'position': [0, 5, 1.25]}"}))));
}

TEST(each_set_has_its_own_long_quiet_and_seamless_music_and_room_tone_and_a_sting) {
    for (int i = 0; i < TL_COUNT(SETS); i++) {
        tl_arena arena = {0};
        const tl_theme *theme = level_in_theme(SETS[i])->theme;
        assert_contains(theme->music.layers[0], SETS[i]);
        check_music(&theme->music, &arena);
        const decoded room_tone = decode(theme->room_tone, &arena);
        assert_level(theme->room_tone, room_tone, -45, -41, ROOM_TONE_PEAK);
        assert_seamless(theme->room_tone, room_tone);
        assert_level(theme->sting, decode(theme->sting, &arena), -30, -20, STING_PEAK);
        tl_arena_free(&arena);
    }
}

TEST(every_theme_has_music_that_can_be_played) {
    const tl_catalog *catalog = &level_in_theme("day")->catalog;
    audio a = {0};
    for (int i = 0; i < catalog->theme_count; i++) {
        audio_set_level(&a, level_in_theme(catalog->theme_names[i]));
        assert_string_equal(audio_error(&a), "");
        assert_true(a.music.tracks.count == 3 && a.sting.tracks.count == 1);
    }
    audio_close(&a);
}

// ---- In play

TEST(a_layer_fades_in_when_a_plate_is_pressed_and_stays_until_the_next_attempt) {
    tl_game *game = ROOM(.half_width = 40, .entities = "{'type': 'button', 'id': 'b', 'position': [0, -9, 0.05]},"
                                                       "{'type': 'exit', 'position': [0, 30, 1.25], 'when': 'b'}");
    audio a = {0};
    for (int tick = 0; tick < 10 * TL_TICKS_PER_SECOND; tick++) {
        const bool waiting = tick < 3 * TL_TICKS_PER_SECOND;
        const float before = a.layer_fades[1];
        play(game, waiting ? "{'ticks': 1}" : "{'ticks': 1, 'move': -1}");
        audio_tick(&a, game);
        audio_frame(&a, TL_TICK_SECONDS);
        assert_true(a.layer_fades[1] >= before && a.layer_fades[1] <= (waiting ? 0 : before + 0.01f));
    }
    assert_false(wiring_of(game, "b")->signal);
    assert_true(a.layer_fades[0] == 1 && a.layer_fades[1] == 1 && a.layer_fades[2] == 0);
    audio_begin_attempt(&a, false);
    audio_frame(&a, 3);
    assert_true(a.layer_fades[0] == 1 && a.layer_fades[1] == 0);
}

enum { MIX_FRAMES = 4 * SPEAKER_RATE, FRAMES_PER_TICK = SPEAKER_RATE / TL_TICKS_PER_SECOND };

// The effects at full volume, in a ring that is longer than any of them.
typedef struct mixer {
    float *clips[SOUND_COUNT];
    int lengths[SOUND_COUNT];
    float ears[2][MIX_FRAMES];
    int frame;
} mixer;

static float mix_tick(mixer *m, const cues *c) {
    for (int s = 0; s < SOUND_COUNT; s++) {
        const bool loops = s >= SOUND_FIRST_LOOP;
        for (int i = 0; c->levels[s].left > 0 && s != SOUND_WIN && i < (loops ? FRAMES_PER_TICK : m->lengths[s]); i++) {
            const float sample = m->clips[s][loops ? (m->frame + i) % m->lengths[s] : i];
            m->ears[0][(m->frame + i) % MIX_FRAMES] += sample * c->levels[s].left;
            m->ears[1][(m->frame + i) % MIX_FRAMES] += sample * c->levels[s].right;
        }
    }
    float peak = 0;
    for (int i = 0; i < FRAMES_PER_TICK; i++, m->frame++) {
        for (int ear = 0; ear < 2; ear++) {
            peak = tl_max(peak, fabsf(m->ears[ear][m->frame % MIX_FRAMES]));
            m->ears[ear][m->frame % MIX_FRAMES] = 0;
        }
    }
    return peak;
}

// The music may be at its loudest at any moment, so its peak is added to that of the effects.
static void check_solution(mixer *m, const char *path) {
    tl_text solution = {0};
    tl_replay replay;
    solution_path_of(path, &solution);
    assert_true(load_replay(tl_text_string(&solution), &replay));
    tl_game *game = start_level(keep_level(load_level(path)));
    intensity solved = {0};
    float peak = 0;
    int joined[3] = {0};
    for (tl_playback playback = tl_playback_begin(&replay); !tl_playback_done(&playback) && !game->world->won;) {
        joined[solved.added_layers]++;
        tl_playback_tick(&playback, game);
        intensity_follow(&solved, game);
        const cues c = cues_for_tick(game);
        peak = tl_max(peak, mix_tick(m, &c));
    }
    print_message("%s: peak %.2f; ticks with 1, 2 and 3 layers: %d, %d, %d\n", strrchr(path, '/') + 1, peak, joined[0],
                  joined[1], joined[2]);
    assert_true(peak + MUSIC_PEAK + ROOM_TONE_PEAK < SPEAKER_HEADROOM);
    assert_true(joined[0] > 0 && joined[1] + joined[2] > 0);
    tl_replay_free(&replay);
    tl_text_free(&solution);
}

TEST(in_every_solution_the_music_grows_and_the_whole_mix_is_within_the_headroom) {
    mixer *m = TL_NEW(test_arena(), mixer, 1);
    for (int s = 0; s < SOUND_COUNT; s++) {
        m->lengths[s] = sound_length(s);
        m->clips[s] = TL_NEW(test_arena(), float, m->lengths[s]);
        sound_synthesise(s, m->clips[s]);
    }
    pack campaign;
    tl_report report = {0};
    assert_true(pack_read(SOURCE_DIR "/assets/levels", &campaign, &report));
    for (int i = 0; i < campaign.count; i++)
        check_solution(m, campaign.levels[i].path);
    check_solution(m, SOURCE_DIR "/assets/sandbox/sandbox.json");
    pack_free(&campaign);
    tl_report_free(&report);
}

RUN_TESTS(T(a_track_fades_in_and_repeats_with_no_gap), T(a_sting_plays_once_and_a_track_that_is_replaced_fades_out),
          T(each_set_has_its_own_long_quiet_and_seamless_music_and_room_tone_and_a_sting),
          T(every_theme_has_music_that_can_be_played),
          T(a_layer_fades_in_when_a_plate_is_pressed_and_stays_until_the_next_attempt),
          T(in_every_solution_the_music_grows_and_the_whole_mix_is_within_the_headroom))
