// Rewind. It keeps every input, and a keyframe of the world after each frame of play (keyframes.h). Going back to a
// keyframe plays no tick. A moment between two is reached by playing the inputs since the earlier one.
//
// Old keyframes are thinned out, so that can be more work than a frame has time for. The game then waits at the later
// keyframe, while a second game, the scout, plays across the gap a few ticks at a time and leaves new keyframes in it.
//
// What is left of the inputs is always a true replay from the start.
#pragma once

#include "game/game.h"
#include "replay/keyframes.h"
#include "replay/replay.h"

typedef struct tl_rewind {
    tl_replay inputs;
    tl_keyframes keyframes;
    bool scout_is_at_newest; // its world is the newest keyframe's, so it can play on with no copy

    // Its work so far, apart from the keyframes' own.
    int64_t ticks_replayed, worlds_copied;
} tl_rewind;

// For a game that has not ticked yet. False if memory ran out. Free it either way.
bool tl_rewind_begin(tl_rewind *rewind, const tl_game *game, float aspect);
// Makes the world as it is now the one to go back to. The game must still not have ticked.
void tl_rewind_rebase(tl_rewind *rewind, const tl_game *game);
void tl_rewind_free(tl_rewind *rewind);

// Ticks the game, and remembers the input.
void tl_rewind_tick(tl_rewind *rewind, tl_game *game, const tl_input *input);
// Keeps the world as a keyframe. Call it after each frame's ticks.
void tl_rewind_keep(tl_rewind *rewind, const tl_game *game);

// Puts the game back as it was after a tick, through deaths too, and forgets everything later. It plays at most
// `max_ticks` ticks. If that is too few, the game is left at a later tick, and more calls will get there. `scout` is
// another game of the same level, which nothing else may change between them.
void tl_rewind_toward(tl_rewind *rewind, tl_game *game, tl_game *scout, int tick, int max_ticks);

// For an attempt that a restart has ended. Gives back the room for more ticks, and thins the keyframes down to `bytes`.
void tl_rewind_shrink(tl_rewind *rewind, size_t bytes);
// Takes such an attempt up again, by putting the game at its newest keyframe.
void tl_rewind_reopen(tl_rewind *rewind, tl_game *game);
