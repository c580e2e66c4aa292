#include "replay/keyframes.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// Most of a world is unchanged, so it is compared in long spans first.
enum { SPAN_BYTES = 16 * TL_PATCH_BYTES };

// ---- Slots

static tl_keyframe *keyframe_at(const tl_keyframes *k, int slot) {
    return &k->slots.items[slot].keyframe;
}

static tl_patch *patch_at(const tl_keyframes *k, int slot) {
    return &k->slots.items[slot].patch;
}

// Room for all that may be used, and for one more keyframe in which everything has changed. Until it is written to, it
// costs only addresses.
static bool reserve_slots(tl_keyframes *k) {
    const int largest_keyframe = 1 + (int)((k->world_size + TL_PATCH_BYTES - 1) / TL_PATCH_BYTES);
    const int wanted = (k->slots_used > k->max_slots ? k->slots_used : k->max_slots) + largest_keyframe;
    if (wanted <= k->slots.capacity)
        return true;
    tl_keyframe_slot *larger = realloc(k->slots.items, (size_t)wanted * sizeof(tl_keyframe_slot));
    if (!larger)
        return false;
    k->slots.items = larger;
    k->slots.capacity = wanted;
    return true;
}

static int take_slot(tl_keyframes *k) {
    const int slot = k->first_free ? k->first_free : k->slots.count;
    if (k->first_free)
        k->first_free = k->slots.items[slot].next_free;
    else
        k->slots.count++;
    k->slots_used++;
    return slot;
}

static void free_slot(tl_keyframes *k, int slot) {
    k->slots.items[slot].next_free = k->first_free;
    k->first_free = slot;
    k->slots_used--;
}

bool tl_keyframes_begin(tl_keyframes *k, const void *start, size_t world_size, size_t bytes) {
    *k = (tl_keyframes){
        .world = malloc(world_size), .world_size = world_size, .max_slots = (int)(bytes / sizeof(tl_keyframe_slot))};
    if (!k->world || !reserve_slots(k))
        return false;
    memcpy(k->world, start, world_size);
    *keyframe_at(k, take_slot(k)) = (tl_keyframe){0};
    return true;
}

void tl_keyframes_free(tl_keyframes *k) {
    free(k->world);
    free(k->slots.items);
    *k = (tl_keyframes){0};
}

// ---- Thinning

static void add_to_tier(tl_keyframes *k, int slot, int tier) {
    assert(tier < TL_KEYFRAME_TIERS);
    keyframe_at(k, slot)->tier = tier;
    if (k->tiers[tier].count == 0)
        k->tiers[tier].oldest = slot;
    k->tiers[tier].count++;
}

// Makes one list that goes back as far as the two did. Where both have a patch, the older one has the last word.
static int merge_patches(tl_keyframes *k, int older, int newer) {
    int first = 0;
    int *link = &first;
    while (older && newer) {
        const int older_offset = patch_at(k, older)->offset, newer_offset = patch_at(k, newer)->offset;
        int *from = older_offset < newer_offset ? &older : &newer;
        const int slot = *from;
        *from = patch_at(k, slot)->next;
        k->bytes_handled += TL_PATCH_BYTES;
        if (older_offset == newer_offset) {
            free_slot(k, slot);
        } else {
            *link = slot;
            link = &patch_at(k, slot)->next;
        }
    }
    *link = older ? older : newer;
    return first;
}

// The older of the two is dropped.
static void join_oldest_two(tl_keyframes *k, int tier) {
    const int dropped_slot = k->tiers[tier].oldest;
    const tl_keyframe dropped = *keyframe_at(k, dropped_slot);
    tl_keyframe *kept = keyframe_at(k, dropped.newer);
    kept->first_patch = merge_patches(k, dropped.first_patch, kept->first_patch);
    kept->older = dropped.older;
    keyframe_at(k, dropped.older)->newer = dropped.newer;
    free_slot(k, dropped_slot);
    k->tiers[tier].oldest = kept->newer;
    k->tiers[tier].count -= 2;
    add_to_tier(k, dropped.newer, tier + 1);
}

static void thin_out(tl_keyframes *k, size_t max_slots) {
    while ((size_t)k->slots_used > max_slots) {
        int fullest = 0;
        for (int tier = 1; tier < TL_KEYFRAME_TIERS; tier++)
            if (k->tiers[tier].count >= k->tiers[fullest].count)
                fullest = tier;
        if (k->tiers[fullest].count < 2)
            return;
        join_oldest_two(k, fullest);
    }
}

// ---- The stack

// The last span, and the last patch, may be short.
static size_t length_at(const tl_keyframes *k, size_t offset, size_t length) {
    return offset + length <= k->world_size ? length : k->world_size - offset;
}

static bool differs_at(const tl_keyframes *k, const char *world, size_t offset, size_t length) {
    return memcmp(k->world + offset, world + offset, length_at(k, offset, length)) != 0;
}

// Brings the kept world up to date, and returns the patches that would undo that.
static int take_changes(tl_keyframes *k, const char *world) {
    int first = 0;
    int *link = &first;
    for (size_t span = 0; span < k->world_size; span += SPAN_BYTES) {
        if (!differs_at(k, world, span, SPAN_BYTES))
            continue;
        for (size_t offset = span; offset < span + length_at(k, span, SPAN_BYTES); offset += TL_PATCH_BYTES) {
            if (!differs_at(k, world, offset, TL_PATCH_BYTES))
                continue;
            *link = take_slot(k);
            tl_patch *patch = patch_at(k, *link);
            *patch = (tl_patch){.offset = (int)offset};
            memcpy(patch->bytes, k->world + offset, length_at(k, offset, TL_PATCH_BYTES));
            memcpy(k->world + offset, world + offset, length_at(k, offset, TL_PATCH_BYTES));
            link = &patch->next;
            k->bytes_handled += (size_t)2 * TL_PATCH_BYTES;
        }
    }
    k->bytes_handled += k->world_size;
    return first;
}

bool tl_keyframes_push(tl_keyframes *k, const void *world, tl_replay_point point) {
    if (!reserve_slots(k))
        return false;
    const int slot = take_slot(k);
    *keyframe_at(k, slot) = (tl_keyframe){.point = point, .older = k->newest, .first_patch = take_changes(k, world)};
    keyframe_at(k, k->newest)->newer = slot;
    k->newest = slot;
    add_to_tier(k, slot, 0);
    thin_out(k, (size_t)k->max_slots);
    return true;
}

void tl_keyframes_pop(tl_keyframes *k) {
    assert(k->newest != 0);
    const tl_keyframe dropped = *keyframe_at(k, k->newest);
    for (int slot = dropped.first_patch; slot;) {
        const tl_patch *patch = patch_at(k, slot);
        const int next = patch->next;
        memcpy(k->world + patch->offset, patch->bytes, length_at(k, (size_t)patch->offset, TL_PATCH_BYTES));
        k->bytes_handled += TL_PATCH_BYTES;
        free_slot(k, slot);
        slot = next;
    }
    k->tiers[dropped.tier].count--;
    free_slot(k, k->newest);
    k->newest = dropped.older;
}

// ---- Shrinking

// Copies a keyframe and its patches to the top of another stack, which has room.
static void append_copy(tl_keyframes *to, const tl_keyframes *from, const tl_keyframe *original) {
    const int slot = take_slot(to);
    *keyframe_at(to, slot) = (tl_keyframe){.point = original->point, .older = to->newest};
    keyframe_at(to, to->newest)->newer = slot;
    to->newest = slot;
    add_to_tier(to, slot, original->tier);
    int *link = &keyframe_at(to, slot)->first_patch;
    for (int patch = original->first_patch; patch; patch = patch_at(from, patch)->next) {
        *link = take_slot(to);
        *patch_at(to, *link) = *patch_at(from, patch);
        link = &patch_at(to, *link)->next;
    }
}

// Without the memory for a packed copy, the larger block stays.
void tl_keyframes_shrink(tl_keyframes *k, size_t bytes) {
    thin_out(k, bytes / sizeof(tl_keyframe_slot));
    tl_keyframes packed = {.world = k->world,
                           .world_size = k->world_size,
                           .slots.items = calloc((size_t)k->slots_used, sizeof(tl_keyframe_slot)),
                           .slots.capacity = k->slots_used,
                           .max_slots = k->max_slots};
    if (!packed.slots.items)
        return;
    take_slot(&packed); // the start
    for (int slot = 0; slot != k->newest; slot = keyframe_at(k, slot)->newer)
        append_copy(&packed, k, keyframe_at(k, keyframe_at(k, slot)->newer));
    free(k->slots.items);
    *k = packed;
}
