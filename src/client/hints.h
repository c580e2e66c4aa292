// Help for a player who is stuck, a step at a time: the level's hints, then the ghost of the next portal that its
// solution opens, then an offer to play the solution, and then the solution. A step that a level cannot give is left
// out.
#pragma once

#include "replay/portal_plan.h"

typedef enum hint_step { HINT_NONE, HINT_WORDS, HINT_PORTAL, HINT_OFFER, HINT_SOLUTION } hint_step;

// All zeros is a level that has just been entered.
typedef struct hints {
    hint_step step; // the last that was given
    int words_given;
    tl_advice advice;   // of the last HINT_PORTAL
    float seconds_left; // for which the step is shown
    bool at_top;        // its card would hide something at the bottom of the frame

    bool prepared, has_solution;
    tl_portal_plan plan;
} hints;

void hints_free(hints *h);

// Reads the level's solution, the first time only. The calls below need that.
void hints_prepare(hints *h, const tl_level *level, const char *level_path);

// What asking would give now. It is HINT_NONE if the level has neither hints nor a solution.
hint_step hints_next(const hints *h, const tl_game *game);
// Gives that step, and returns it. For HINT_SOLUTION the caller plays the solution.
hint_step hints_ask(hints *h, const tl_game *game);

// Takes a step off the screen when its time is up, or when the player has opened the portal that it shows.
void hints_update(hints *h, const tl_game *game, float seconds);

// The portal to draw a ghost of, or NULL.
const tl_planned_portal *hints_ghost(const hints *h);
