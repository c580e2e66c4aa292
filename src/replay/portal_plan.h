// The portals of a level's solution, in order, and which of them a player needs next. Hints are made from it.
//
// The plan is a list of setups. A setup is the player's portals as they stood when the solution made use of them, so
// one that was only moved out of the way is in none.
#pragma once

#include "game/game.h"
#include "replay/replay.h"

typedef struct tl_planned_portal {
    tl_portal portal;
    tl_portal_id id;
    tl_vec3 shot_from;   // the player's centre
    bool through_portal; // the shot went through one
    bool kept;           // from the setup before
    // How things stood as it was shot: the player's portals, and the signal that had last come on, or TL_NOBODY.
    tl_portal before[2];
    tl_actor_id newest_signal;
} tl_planned_portal;

typedef struct tl_setup {
    tl_planned_portal portals[2]; // the older first
    int count;
    tl_actor_id checkpoint; // the first that was reached after its last use, or TL_NOBODY
} tl_setup;

// All zeros is a plan with no portals.
typedef struct tl_portal_plan {
    TL_LIST(tl_setup) setups;
} tl_portal_plan;

// Plays the solution in a game of its own. If it does not win, or memory runs out, this is false and the plan is empty.
bool tl_portal_plan_trace(tl_portal_plan *plan, const tl_level *level, const tl_replay *solution);
void tl_portal_plan_free(tl_portal_plan *plan);

typedef enum tl_advice_kind {
    TL_ADVICE_OPEN,    // `next`
    TL_ADVICE_USE,     // the portals that are open
    TL_ADVICE_NO_MORE, // the solution opens none from here on
} tl_advice_kind;

typedef struct tl_advice {
    tl_advice_kind kind;
    tl_planned_portal next; // its id is the one that the player should shoot, who may have them the other way round
} tl_advice;

// It goes by the checkpoints that the player has reached, the portals that are open, and where the player stands.
tl_advice tl_portal_plan_advise(const tl_portal_plan *plan, const tl_game *game);

// Which of the player's portals is about where this one is, or TL_NO_PORTAL.
tl_portal_id tl_portal_in_place(const tl_game *game, const tl_portal *wanted);
