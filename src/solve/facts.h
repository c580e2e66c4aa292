// Facts: coarse statements about a world, such as "the player stands in this cell" or "these signals are on".
//
// A search keeps a world if it shows a new fact, or a new pair of facts. That is far fewer worlds than all the
// different ones, and yet it includes carrying an old cube to a new place, or an old portal to a new stage of a puzzle.
#pragma once

#include "game/state.h"

typedef enum tl_fact_kind {
    TL_FACT_STAGE,  // the signals that matter, what is carried, and how far relays and bridges have got
    TL_FACT_GROUND, // where the player stands
    TL_FACT_AIR,    // where the player flies, and how fast
    TL_FACT_PORTAL, // where one of the player's portals is, of either colour
    TL_FACT_LINK,   // where both are
    TL_FACT_BODY,   // where a cube or an enemy rests
    TL_FACT_TIME,   // where the camera's rail or a lift near the player has got to, or where the player is looking
    TL_FACT_KIND_COUNT,
} tl_fact_kind;

typedef struct tl_fact {
    tl_fact_kind kind;
    uint64_t key; // equal facts have equal keys
} tl_fact;

// Of bodies and lifts, only the few nearest to the player count.
enum { TL_MAX_FACTS = 12 };

// The stage comes first, and the player's place second.
typedef struct tl_facts {
    tl_fact items[TL_MAX_FACTS];
    int count;
} tl_facts;

// Whether the player could jump now. That includes being held up by the frame.
bool tl_is_supported(const tl_game *game);

// `signals` are those that matter: see tl_wired_sources.
tl_facts tl_facts_of(const tl_game *game, const tl_actors *signals);

// A *situation* is the stage, where the player and the bodies stand, and how many portals are open. Two worlds in one
// situation are taken to have the same ways out. It is 0 while the player is in the air.
uint64_t tl_situation_of(const tl_facts *facts);

uint64_t tl_portal_fact_key(const tl_portal *portal);

// The key of two facts together, or 0 if a pair of these kinds is of no interest.
uint64_t tl_fact_pair_key(tl_fact a, tl_fact b);
