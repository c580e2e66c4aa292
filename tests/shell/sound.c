#include "audio/audio.h"
#include "content/load.h"
#include "replay/playback.h"
#include "support/support.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

TEST(every_sound_is_audible_and_neither_clips_nor_clicks) {
    for (int s = 0; s < SOUND_COUNT; s++) {
        const int length = sound_length(s);
        float *samples = TL_NEW(test_arena(), float, length), peak = 0, steepest = 0;
        sound_synthesise(s, samples);
        for (int i = 1; i < length; i++) {
            peak = tl_max(peak, fabsf(samples[i]));
            steepest = tl_max(steepest, fabsf(samples[i] - samples[i - 1]));
        }
        if (!(peak > 0.05f && peak < 1))
            fail_msg("sound %d peaks at %g", s, peak);
        if (s < SOUND_FIRST_LOOP)
            assert_true(fabsf(samples[0]) < 0.001f && fabsf(samples[length - 1]) < 0.001f);
        else
            assert_true(fabsf(samples[0] - samples[length - 1]) <= steepest);
    }
}

static loudness landing_at(float y) {
    tl_game *game = ROOM(.half_width = 60, .start = tl_v3(0, 1.5f, 0.854f),
                         .more = "'camera': {'mode': 'fixed', 'position': [-12, 0, 4]},",
                         .entities = text("{'type': 'cube', 'id': 'c', 'position': [0, %g, 5]}", y));
    play_until(game, "", TL_EVENT_LANDED, "c");
    return cues_for_tick(game).levels[SOUND_KNOCK];
}

TEST(a_sound_is_panned_by_its_place_and_fades_off_screen) {
    const loudness left = landing_at(-9), middle = landing_at(0), right = landing_at(9), beyond = landing_at(25);
    assert_true(left.left > 1.5f * left.right && right.right > 1.5f * right.left);
    assert_near(middle.left, middle.right, 1e-5);
    assert_true(beyond.right > 0 && beyond.right < right.right / 2 && landing_at(55).right == 0);
}

TEST(playing_through_the_sandbox_sounds_each_of_its_pieces) {
    static const sound EXPECTED[] = {
        SOUND_CLICK, SOUND_JUMP,  SOUND_LAND, SOUND_KNOCK, SOUND_FIRE_A, SOUND_FIRE_B, SOUND_OPEN,   SOUND_CLOSE,
        SOUND_CROSS, SOUND_LIFT,  SOUND_DROP, SOUND_ON,    SOUND_OFF,    SOUND_TICK,   SOUND_LAUNCH, SOUND_SPLASH,
        SOUND_ALARM, SOUND_BLAST, SOUND_WIN,  SOUND_MOTOR, SOUND_HUM,    SOUND_RUSH,
    };
    tl_level *level = load_level(SOURCE_DIR "/assets/sandbox/sandbox.json");
    tl_replay replay;
    assert_true(load_replay(SOURCE_DIR "/assets/sandbox/sandbox.solution.json", &replay));
    tl_game *game = start_level(level);
    bool heard[SOUND_COUNT] = {0};
    for (tl_playback playback = tl_playback_begin(&replay); !tl_playback_done(&playback);) {
        tl_playback_tick(&playback, game);
        const cues c = cues_for_tick(game);
        for (int s = 0; s < SOUND_COUNT; s++)
            heard[s] |= c.levels[s].left > 0;
    }
    assert_true(heard[sound_of_step(TL_FOOTSTEPS_METAL, false)]);
    for (int i = 0; i < TL_COUNT(EXPECTED); i++)
        if (!heard[EXPECTED[i]])
            fail_msg("sound %d was never heard", EXPECTED[i]);
    tl_replay_free(&replay);
    tl_level_free(level);
}

// Walking on a slab in a level of the pack below. -1 unless both feet make one kind of sound.
static int footsteps_on(const char *theme, setup slab) {
    write_scratch(
        "pack.json",
        "{'version': 1, 'title': 'T', 'chapters': [{'title': 'C', 'levels': ['a.json']}],"
        "'materials': {'plain': {}, 'deck': {'footsteps': 'wood'}, 'painted': {'like': 'deck', 'color': '#f00'}},"
        "'themes': {'dunes': {'materials': {'metal': {'footsteps': 'sand'}, 'wall': {'like': 'deck'}, 'ice': "
        "{'color': '#f00'}}}}}");
    slab.start = tl_v3(0, -6, 1.86f);
    slab.more = text("'theme': '%s',", theme);
    const char *level = room_json(slab);
    tl_game *game = start_level(keep_level(load_level(write_scratch("a.json", level))));
    bool heard[SOUND_COUNT] = {0};
    for (int tick = 0; tick < 90; tick++) {
        play(game, "{'ticks': 1, 'move': 1}");
        const cues c = cues_for_tick(game);
        for (int s = 0; s < SOUND_COUNT; s++)
            heard[s] |= c.levels[s].left > 0;
    }
    for (int kind = 0; kind < TL_FOOTSTEPS_COUNT; kind++)
        if (heard[sound_of_step(kind, false)] && heard[sound_of_step(kind, true)])
            return kind;
    return -1;
}

#define ENTITY(keys) ((setup){.entities = "{" keys ", 'position': [0, 0, 0.5], 'size': [3, 15, 1]}"})
#define BLOCK(material) ENTITY("'type': 'block', 'material': '" material "'")
#define SOLID(material) ((setup){.solids = "{'min': [-1.5, -8, 0], 'max': [1.5, 8, 1], 'material': '" material "'}"})

TEST(footsteps_follow_the_look_that_the_theme_gives_the_ground) {
    assert_int_equal(footsteps_on("day", BLOCK("metal")), TL_FOOTSTEPS_METAL);
    assert_int_equal(footsteps_on("day", BLOCK("panel")), TL_FOOTSTEPS_TILE);
    assert_int_equal(footsteps_on("day", BLOCK("plain")), TL_FOOTSTEPS_STONE);
    assert_int_equal(footsteps_on("day", BLOCK("painted")), TL_FOOTSTEPS_WOOD);
    assert_int_equal(footsteps_on("dunes", BLOCK("metal")), TL_FOOTSTEPS_SAND);
    assert_int_equal(footsteps_on("dunes", BLOCK("wall")), TL_FOOTSTEPS_WOOD);
    assert_int_equal(footsteps_on("dunes", BLOCK("ice")), TL_FOOTSTEPS_ICE);
    assert_int_equal(footsteps_on("dunes", ENTITY("'type': 'glass'")), TL_FOOTSTEPS_GLASS);
    assert_int_equal(footsteps_on("dunes", ENTITY("'type': 'grating'")), TL_FOOTSTEPS_METAL);
}

// In the desert, metal looks like rock with sand on top. On the stage it is blocks under boards.
TEST(footsteps_follow_the_top_of_a_solid) {
    assert_int_equal(footsteps_on("desert", SOLID("metal")), TL_FOOTSTEPS_SAND);
    assert_int_equal(footsteps_on("desert", BLOCK("metal")), TL_FOOTSTEPS_STONE);
    assert_int_equal(footsteps_on("desert", SOLID("panel")), TL_FOOTSTEPS_TILE);
    assert_int_equal(footsteps_on("stage", SOLID("metal")), TL_FOOTSTEPS_WOOD);
    assert_int_equal(footsteps_on("laboratory", SOLID("metal")), TL_FOOTSTEPS_TILE);
}

// With no device, and no volume.
static audio after_landing_at(float y, const char *portals, cues *heard) {
    tl_game *game = ROOM(.half_width = 60, .start = tl_v3(0, 1.5f, 0.854f),
                         .more = "'camera': {'mode': 'fixed', 'position': [-12, 0, 4]},",
                         .entities = text("%s{'type': 'cube', 'id': 'c', 'position': [0, %g, 5]}", portals, y));
    play_until(game, "", TL_EVENT_LANDED, "c");
    audio a = {0};
    audio_tick(&a, game);
    *heard = cues_for_tick(game);
    return a;
}

TEST(a_sound_that_is_out_of_earshot_comes_out_of_a_portal) {
    cues near, far;
    const audio a = after_landing_at(57, PAIR("1.5, -9, 1.3", OUT, "0, 60, 1.3", LEFT), &near);
    const loudness level = near.levels[SOUND_KNOCK];
    assert_true(level.left > 0.2f && level.left > 1.5f * level.right);
    assert_true(a.captions.rows[0].from.through_portal && !a.captions.rows[0].from.off_screen);
    after_landing_at(50, PAIR("1.5, -9, 1.3", OUT, "0, 60, 1.3", LEFT), &far);
    assert_true(far.levels[SOUND_KNOCK].left > 0 && far.levels[SOUND_KNOCK].left < level.left / 1.5f);
    after_landing_at(57, PAIR("1.5, -9, 1.3", OUT, "0, 54, 1.3", LEFT), &far); // behind it
    assert_true(far.levels[SOUND_KNOCK].left == 0);
}

TEST(a_caption_points_to_a_sound_off_screen_and_then_goes) {
    cues heard;
    for (int side = -1; side <= 1; side += 2) {
        audio a = after_landing_at((float)side * 20, "", &heard);
        const caption *row = &a.captions.rows[0];
        assert_string_equal(row->words, "Thud");
        assert_true(row->from.off_screen && row->from.direction.x * (float)side > 0.9f);
        captions_hear(&a.captions, &heard);
        assert_true(a.captions.rows[1].seconds_left == 0);
        audio_frame(&a, 3);
        assert_true(row->seconds_left == 0);
    }
    assert_true(after_landing_at(4, "", &heard).captions.rows[0].seconds_left == 0);
    assert_true(after_landing_at(55, "", &heard).captions.rows[0].seconds_left == 0);
}

static size_t size_of(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 ? (size_t)about.st_size : 0;
}

// SDL's disk driver writes what would have gone to the speakers. Returns how many samples there are.
static size_t record_blasts(int count, loudness level, const int16_t **samples) {
    const char *path = scratch_path("out.raw");
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", path, 1);
    audio a;
    audio_open(&a);
    assert_non_null(a.device);
    const size_t wanted = size_of(path) + SPEAKER_RATE; // a quarter of a second more
    for (int i = 0; i < count; i++)
        speaker_play(a.device, SOUND_BLAST, level);
    while (size_of(path) < wanted)
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    audio_close(&a);
    *samples = (const int16_t *)read_whole(path);
    return size_of(path) / 2;
}

TEST(what_reaches_the_device_is_on_the_side_that_it_was_played_on) {
    const int16_t *samples;
    const size_t count = record_blasts(1, (loudness){1, 0.25f}, &samples);
    double sums[2] = {0};
    for (size_t i = 0; i < count; i++)
        sums[i % 2] += abs(samples[i]);
    assert_near(sums[1] / sums[0], 0.25, 0.01);
}

// The right ear is too quiet to be limited, so it shows what the left would have been.
TEST(a_mix_that_is_too_loud_is_rounded_off_and_not_clipped) {
    const int16_t *samples;
    const size_t count = record_blasts(3, (loudness){0.6f, 0.2f}, &samples);
    int too_loud = 0;
    for (size_t i = 0; i + 1 < count; i += 2) {
        const double left = abs(samples[i]) / 32767.0, unlimited = 3 * abs(samples[i + 1]) / 32767.0;
        if (unlimited < 0.7)
            assert_near(left, unlimited, 0.01);
        if (unlimited <= 1)
            continue;
        assert_true(left > 0.9 && left < 0.991);
        too_loud++;
    }
    assert_true(too_loud > 0);
}

RUN_TESTS(T(every_sound_is_audible_and_neither_clips_nor_clicks),
          T(a_sound_is_panned_by_its_place_and_fades_off_screen),
          T(playing_through_the_sandbox_sounds_each_of_its_pieces),
          T(footsteps_follow_the_look_that_the_theme_gives_the_ground), T(footsteps_follow_the_top_of_a_solid),
          T(a_sound_that_is_out_of_earshot_comes_out_of_a_portal),
          T(a_caption_points_to_a_sound_off_screen_and_then_goes),
          T(a_mix_that_is_too_loud_is_rounded_off_and_not_clipped),
          T(what_reaches_the_device_is_on_the_side_that_it_was_played_on))
