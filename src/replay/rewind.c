#include "replay/rewind.h"

#include "game/dispatch.h"

#include <stdlib.h>
#include <string.h>

enum { AN_HOUR = 3600 * TL_TICKS_PER_SECOND };

// For the whole worlds and the keyframes together. With an hour's inputs, rewind then takes just under 64 MiB.
static const size_t MEMORY_BYTES = (size_t)44 << 20;
// The keyframes get this much even if the whole worlds leave less.
static const size_t MIN_KEYFRAME_BYTES = (size_t)16 << 20;

// How many times rewind holds the world's size. There are three copies: the newest keyframe's, and the two in the
// scout, since a game has a spare world for rehearsals. The rest is room for a keyframe in which everything has
// changed.
static const double WHOLE_WORLDS = 3 + (double)sizeof(tl_keyframe_slot) / TL_PATCH_BYTES;

// ---- Memory

// If that fails, the list stays as it is.
static bool set_capacity(tl_replay *inputs, int steps) {
    tl_step *moved = realloc(inputs->steps.items, (size_t)steps * sizeof(tl_step));
    if (!moved)
        return false;
    inputs->steps.items = moved;
    inputs->steps.capacity = steps;
    return true;
}

bool tl_rewind_begin(tl_rewind *rewind, const tl_game *game, float aspect) {
    *rewind = (tl_rewind){.inputs.aspect = aspect};
    const size_t worlds = (size_t)(WHOLE_WORLDS * (double)game->world_size);
    const size_t bytes = worlds + MIN_KEYFRAME_BYTES < MEMORY_BYTES ? MEMORY_BYTES - worlds : MIN_KEYFRAME_BYTES;
    if (!tl_keyframes_begin(&rewind->keyframes, game->world, game->world_size, bytes))
        return false;
    // Room for an hour in which every tick differs is taken now, so that play allocates nothing. Until it is written to
    // it costs only addresses.
    return set_capacity(&rewind->inputs, AN_HOUR);
}

void tl_rewind_rebase(tl_rewind *rewind, const tl_game *game) {
    memcpy(rewind->keyframes.world, game->world, game->world_size);
}

void tl_rewind_shrink(tl_rewind *rewind, size_t bytes) {
    tl_keyframes_shrink(&rewind->keyframes, bytes);
    set_capacity(&rewind->inputs, tl_max_int(rewind->inputs.steps.count, 1));
    rewind->scout_is_at_newest = false;
}

void tl_rewind_free(tl_rewind *rewind) {
    tl_replay_free(&rewind->inputs);
    tl_keyframes_free(&rewind->keyframes);
    *rewind = (tl_rewind){0};
}

// ---- Going forward

// Ticks after a win do not count, and nor do those after the replay is full.
static bool is_recording(const tl_rewind *rewind, const tl_game *game) {
    return !game->world->won && game->world->tick == rewind->inputs.ticks;
}

void tl_rewind_tick(tl_rewind *rewind, tl_game *game, const tl_input *input) {
    if (is_recording(rewind, game))
        tl_replay_record(&rewind->inputs, input);
    tl_game_tick(game, input);
}

// Without the memory for a keyframe, going back only has further to play.
void tl_rewind_keep(tl_rewind *rewind, const tl_game *game) {
    const tl_replay *inputs = &rewind->inputs;
    if (!is_recording(rewind, game) || inputs->ticks == tl_keyframes_newest(&rewind->keyframes).tick)
        return;
    const int last = inputs->steps.count - 1;
    const tl_replay_point end = {.tick = inputs->ticks, .step = last, .ticks_of_step = inputs->steps.items[last].ticks};
    tl_keyframes_push(&rewind->keyframes, game->world, end);
    rewind->scout_is_at_newest = false;
}

// ---- Going back

static void drop_newest(tl_rewind *rewind) {
    tl_keyframes_pop(&rewind->keyframes);
    rewind->scout_is_at_newest = false;
}

static void restore_newest(tl_rewind *rewind, tl_game *game) {
    tl_game_restore(game, rewind->keyframes.world);
    rewind->worlds_copied++;
}

// For a game that is at the newest keyframe.
static tl_replay_point play_until(tl_rewind *rewind, tl_game *game, int tick) {
    const tl_step *steps = rewind->inputs.steps.items;
    tl_replay_point point = tl_keyframes_newest(&rewind->keyframes);
    for (; point.tick < tick; point.tick++) {
        if (point.ticks_of_step == steps[point.step].ticks) {
            point.step++;
            point.ticks_of_step = 0;
        }
        tl_game_tick(game, &steps[point.step].input);
        point.ticks_of_step++;
        rewind->ticks_replayed++;
    }
    return point;
}

// Takes the game to a tick at or after the newest keyframe, and forgets the inputs after that.
static void land_at(tl_rewind *rewind, tl_game *game, int tick) {
    restore_newest(rewind, game);
    const tl_replay_point point = play_until(rewind, game, tick);
    tl_clear_events(game);
    tl_replay *inputs = &rewind->inputs;
    inputs->ticks = tick;
    inputs->steps.count = tick ? point.step + 1 : 0;
    if (tick)
        inputs->steps.items[point.step].ticks = point.ticks_of_step;
}

static void scout_ahead(tl_rewind *rewind, tl_game *scout, int ticks) {
    if (!rewind->scout_is_at_newest)
        restore_newest(rewind, scout);
    const tl_replay_point point = play_until(rewind, scout, tl_keyframes_newest(&rewind->keyframes).tick + ticks);
    rewind->scout_is_at_newest = tl_keyframes_push(&rewind->keyframes, scout->world, point);
}

void tl_rewind_toward(tl_rewind *rewind, tl_game *game, tl_game *scout, int tick, int max_ticks) {
    const tl_keyframes *keyframes = &rewind->keyframes;
    tick = tl_max_int(tl_min_int(tick, rewind->inputs.ticks), 0);
    while (tl_keyframes_newest(keyframes).tick > tick) {
        // The last keyframe before a wide gap is as near as the game can get for now.
        const int newest = tl_keyframes_newest(keyframes).tick;
        if (newest < game->world->tick && tick - tl_keyframes_previous(keyframes).tick > max_ticks) {
            land_at(rewind, game, newest);
            return;
        }
        drop_newest(rewind);
    }
    if (tick - tl_keyframes_newest(keyframes).tick <= max_ticks)
        land_at(rewind, game, tick);
    else if (max_ticks > 0)
        scout_ahead(rewind, scout, max_ticks);
}

void tl_rewind_reopen(tl_rewind *rewind, tl_game *game) {
    land_at(rewind, game, tl_keyframes_newest(&rewind->keyframes).tick);
}
