// How much memory is held, and when it is asked for.
#include "cli/timing.h"
#include "content/load.h"
#include "platform/window.h"
#include "support/support.h"

static long allocations;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker fixes these names
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size) {
    allocations++;
    return __real_malloc(size);
}
void *__wrap_calloc(size_t count, size_t size) {
    allocations++;
    return __real_calloc(count, size);
}
void *__wrap_realloc(void *old, size_t size) {
    allocations++;
    return __real_realloc(old, size);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#define SANDBOX SOURCE_DIR "/assets/sandbox/sandbox"

TEST(ticks_allocate_nothing_and_nor_do_frames_that_have_been_seen) {
    tl_level *level = load_level(SANDBOX ".json");
    tl_replay replay;
    playthrough a;
    window *context = window_open_offscreen();
    renderer *r = renderer_create(RENDER_LIT);
    assert_true(load_replay(SANDBOX ".solution.json", &replay) && r && renderer_draft_level(r, level));
    for (int showing = 0; showing < 2; showing++) {
        assert_true(playthrough_begin(&a, level, &replay, TL_DEFAULT_ASPECT) && allocations);
        for (int step = 0; step < replay.ticks / 30; step++) {
            const long before = allocations;
            playthrough_advance(&a, 0.25, &(controls){0}, TL_DEFAULT_ASPECT);
            assert_int_equal(allocations, before);
            if (step % 4 == 0)
                assert_true(timing_frame(r, &a, &(frame_options){160, 90, TL_PORTAL_DEPTH}, true) >= 0);
            assert_true(!showing || allocations == before);
        }
        playthrough_free(&a);
    }
    renderer_free(r);
    window_close(context);
    tl_replay_free(&replay);
    tl_level_free(level);
}

TEST(a_level_holds_under_a_kibibyte_for_each_solid) {
    enum { SOLIDS = 5000 };
    for (int ramps = 0; ramps < 2; ramps++) {
        tl_text list = {0};
        for (int i = 0; i < SOLIDS; i++) {
            const int y = i % 70 * 6 + 20, z = i / 70 * 6;
            if (ramps)
                tl_text_format(&list, "{'points': [[0,%d,%d], [2,%d,%d], [0,%d,%d], [2,%d,%d], [0,%d,%d], [2,%d,%d]]},",
                               y, z, y, z, y + 4, z, y + 4, z, y + 4, z + 3, y + 4, z + 3);
            else
                tl_text_format(&list, "{'min': [0, %d, %d], 'max': [2, %d, %d]},", y, z, y + 4, z + 3);
        }
        const size_t each = level_of(room_json((setup){.solids = tl_text_string(&list)}))->arena.bytes / SOLIDS;
        print_message("%zu bytes for each %s\n", each, ramps ? "ramp" : "box");
        assert_in_range(each, 1, 1024);
        tl_text_free(&list);
    }
}

// With the worlds of the newest keyframe, the scout and the scout's rehearsal.
static size_t held_by(const tl_rewind *rewind) {
    return (size_t)rewind->keyframes.slots.capacity * sizeof(tl_keyframe_slot) + 3 * rewind->keyframes.world_size +
           (size_t)rewind->inputs.steps.capacity * sizeof(tl_step);
}

TEST(an_hour_of_rewind_with_the_mouse_never_still_fits_in_64_mebibytes) {
    tl_game *game = ROOM();
    tl_rewind rewind;
    assert_true(tl_rewind_begin(&rewind, game, TL_DEFAULT_ASPECT));
    const long before = allocations;
    tl_input input = tl_input_idle();
    for (int tick = 0; tick < 3600 * TL_TICKS_PER_SECOND; tick++) {
        input.cursor.x = (float)(tick % 100) / 100;
        tl_rewind_tick(&rewind, game, &input);
        if (tick % 2)
            tl_rewind_keep(&rewind, game);
    }
    assert_int_equal(rewind.inputs.steps.count, 3600 * TL_TICKS_PER_SECOND);
    assert_int_equal(allocations, before);
    const size_t held = held_by(&rewind);
    print_message("%.1f MiB\n", (double)held / (1 << 20));
    assert_in_range(held, 1, 64 << 20);
    tl_rewind_free(&rewind);
}

RUN_TESTS(T(ticks_allocate_nothing_and_nor_do_frames_that_have_been_seen),
          T(a_level_holds_under_a_kibibyte_for_each_solid),
          T(an_hour_of_rewind_with_the_mouse_never_still_fits_in_64_mebibytes))
