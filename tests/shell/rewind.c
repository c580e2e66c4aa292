// The work in each frame of rewind, against that in a frame of play.
#include "client/playthrough.h"
#include "support/support.h"

enum { TICKS_PER_FRAME = 2, MAX_TICKS = 20000 };

typedef struct work {
    int64_t ticks, bytes;
} work;

static work work_so_far(const playthrough *p) {
    const tl_rewind *r = &p->rewind;
    return (work){r->ticks_replayed,
                  (int64_t)r->keyframes.bytes_handled + r->worlds_copied * (int64_t)p->game->world_size};
}

static work run_frame(playthrough *p, controls *c) {
    const work before = work_so_far(p);
    playthrough_advance(p, (double)TICKS_PER_FRAME / TL_TICKS_PER_SECOND, c, TL_DEFAULT_ASPECT);
    const work after = work_so_far(p);
    return (work){after.ticks - before.ticks, after.bytes - before.bytes};
}

static const tl_level *level_of_walkers_and_lamps(int walkers, int lamps) {
    tl_text list = {0};
    for (int i = 0; i < walkers; i++)
        tl_text_format(&list, "{'type': 'walker', 'position': [0, %d, 0.36], 'range': 1},", 10 + 3 * i);
    for (int i = 0; i < lamps; i++)
        tl_text_format(&list, "{'type': 'light', 'position': [0, %d, %d]},", i % 200, 2 + i / 200);
    const tl_level *level = level_of(room_json((setup){.entities = tl_text_string(&list), .half_width = 200}));
    tl_text_free(&list);
    return level;
}

// Plays, and then rewinds to the start, with each of the first holds shorter than the one after. Returns how many
// frames left the picture as it was. With `keyframe_bytes`, memory fills as it would in a far longer attempt.
static int play_and_rewind(const tl_level *level, int ticks, size_t keyframe_bytes) {
    static const tl_replay NO_REPLAY;
    static uint64_t hashes[MAX_TICKS / TICKS_PER_FRAME + 1];
    playthrough p;
    assert_true(playthrough_begin(&p, level, &NO_REPLAY, TL_DEFAULT_ASPECT));
    if (keyframe_bytes)
        p.rewind.keyframes.max_slots = (int)(keyframe_bytes / sizeof(tl_keyframe_slot));
    controls c = {0};
    int64_t play_bytes = 0;
    hashes[0] = tl_game_hash(p.game);
    for (int frame = 1; frame <= ticks / TICKS_PER_FRAME; frame++) {
        controls_key(&c, KEY_A, frame % 100 < 50);
        controls_key(&c, KEY_D, frame % 100 >= 50);
        play_bytes += run_frame(&p, &c).bytes;
        if (frame % 16 == 0)
            hashes[frame] = tl_game_hash(p.game);
    }
    play_bytes /= ticks / TICKS_PER_FRAME;

    int waits = 0, compared = 0;
    controls_key(&c, KEY_Q, true);
    for (int hold = 100; p.game->world->tick > 0; hold *= 4) {
        for (int frame = 0; frame < hold && p.game->world->tick > 0; frame++) {
            const int before = p.game->world->tick;
            const work done = run_frame(&p, &c);
            assert_in_range(done.ticks, 0, 2 * TICKS_PER_FRAME);
            assert_in_range(done.bytes, 0, 3 * play_bytes);
            assert_in_range(p.game->world->tick, p.rewind_goal, before);
            if (p.game->world->tick == before) {
                waits++;
            } else if (p.game->world->tick % (16 * TICKS_PER_FRAME) == 0) {
                assert_true(tl_game_hash(p.game) == hashes[p.game->world->tick / TICKS_PER_FRAME]);
                compared++;
            }
        }
        p.ticks_rewinding = 0; // as if the key had been let go
    }
    assert_true(compared > 3);
    playthrough_free(&p);
    return waits;
}

TEST(every_frame_at_every_speed_goes_back_while_memory_lasts) {
    assert_int_equal(play_and_rewind(level_of_walkers_and_lamps(2, 0), MAX_TICKS, 0), 0);
}

TEST(a_frame_costs_no_more_among_keyframes_that_have_been_thinned) {
    assert_true(play_and_rewind(level_of_walkers_and_lamps(2, 0), MAX_TICKS, 400 << 10) > 0);
}

TEST(nor_in_a_large_world) {
    assert_true(play_and_rewind(level_of_walkers_and_lamps(30, 1000), 1200, 400 << 10) > 0);
}

RUN_TESTS(T(every_frame_at_every_speed_goes_back_while_memory_lasts),
          T(a_frame_costs_no_more_among_keyframes_that_have_been_thinned), T(nor_in_a_large_world))
