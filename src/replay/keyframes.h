// Keyframes: a stack of earlier worlds, in a fixed amount of memory.
//
// Only the newest is kept whole. Each keyframe has patches that turn its world into that of the one before, and little
// of a world changes in a frame. So going back one costs only what changed.
//
// When memory is full, keyframes are thinned out by age. Each belongs to a tier, and starts in tier 0. The two oldest
// of the fullest tier are joined into one, which moves up to the next. So the tiers stay about equal in number, and
// each is older than the one below it and has its keyframes twice as far apart:
//
//     start       |       |       |   |   |   | | | |  newest
//                     tier 2        tier 1    tier 0
#pragma once

#include "core/list.h"

enum {
    TL_PATCH_BYTES = 48,
    TL_KEYFRAME_TIERS = 32, // one in tier N covers at least 2^N ticks
};

// A point in a replay: after `tick` ticks, of which `ticks_of_step` are from the step `step`.
typedef struct tl_replay_point {
    int tick, step, ticks_of_step;
} tl_replay_point;

// Keyframes and patches share one array of slots, and link to each other by index. Slot 0 is the start, which is never
// dropped. So 0 also ends a list of patches or of free slots.
typedef struct tl_keyframe {
    tl_replay_point point;
    int older, newer;
    int first_patch; // they are in order of offset
    int tier;
} tl_keyframe;

typedef struct tl_patch {
    int next;
    int offset;
    char bytes[TL_PATCH_BYTES]; // what the keyframe before has there
} tl_patch;

typedef union tl_keyframe_slot {
    tl_keyframe keyframe;
    tl_patch patch;
    int next_free;
} tl_keyframe_slot;

typedef struct tl_keyframes {
    char *world; // the newest keyframe's
    size_t world_size;
    TL_LIST(tl_keyframe_slot) slots;
    int newest, first_free;
    int slots_used, max_slots; // it passes the limit only if no tier has two keyframes to join
    struct {
        int count, oldest;
    } tiers[TL_KEYFRAME_TIERS];
    size_t bytes_handled; // compared, copied or passed over so far: the measure of its work
} tl_keyframes;

// `bytes` is for the keyframes, besides the whole world. False if memory ran out. Free it either way.
bool tl_keyframes_begin(tl_keyframes *k, const void *start, size_t world_size, size_t bytes);
void tl_keyframes_free(tl_keyframes *k);

// It allocates only after a shrink, or past the limit. False if memory ran out.
bool tl_keyframes_push(tl_keyframes *k, const void *world, tl_replay_point point);
// Drops the newest, which must not be the start.
void tl_keyframes_pop(tl_keyframes *k);

// Thins the keyframes down to `bytes`, and gives back the memory that they do not use.
void tl_keyframes_shrink(tl_keyframes *k, size_t bytes);

static inline tl_replay_point tl_keyframes_newest(const tl_keyframes *k) {
    return k->slots.items[k->newest].keyframe.point;
}

// The point that a pop would go back to.
static inline tl_replay_point tl_keyframes_previous(const tl_keyframes *k) {
    return k->slots.items[k->slots.items[k->newest].keyframe.older].keyframe.point;
}
