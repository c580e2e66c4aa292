// A look is the function that draws one type of entity. Each type in game/entities/table.h needs one, named look_TYPE,
// in a file of this folder. It adds shapes to the draw list through a pen in the entity's local space, and never
// changes the game.
#pragma once

#include "game/entities/table.h"
#include "game/state.h"
#include "render/draw_list.h"
#include "render/render_frame.h"
#include "render/shapes.h"

// The entity that a look is asked to draw.
typedef struct subject {
    const render_frame *frame;
    const shape_set *shapes;
    tl_actor_id id;
    const tl_entity *entity;
    tl_wiring wiring;
    const void *state; // of the struct that its type declares
    tl_vec3 half;      // of the entity's size
    float seconds;
    float since_event; // seconds since it last fired, or launched something
} subject;

typedef void look(const pen *p, const subject *it);

#define DECLARE_LOOK(name) look look_##name;
TL_ENTITY_TYPES(DECLARE_LOOK)
look look_player;

static inline uint32_t signal_color(bool on) {
    return on ? COLOR_ON : COLOR_OFF;
}

// A device glows while it is on, and is dull while it is off.
static inline ink signal_ink(bool on) {
    return (ink){signal_color(on), on ? 1 : 0.35f};
}

// These take a pen in world space.
// The broken outline of a portal that a hint shows.
void draw_hinted_portal(const pen *world, const tl_portal *portal);
void draw_wires(const pen *world, const tl_game *game, const tl_wire *wire, tl_actor_id target);
void draw_player_portals(const pen *world, const render_frame *frame);
void draw_shots(const pen *world, const render_frame *frame);
void draw_panel_ghosts(const pen *world, const render_frame *frame);
// What a click would do: where each portal would open, and what is in the way.
void draw_aim(const pen *world, const render_frame *frame);
// A thin outline of one of the player's portals, at a place where it might go.
void draw_ghost(const pen *world, const tl_game *game, tl_portal_id id, const tl_portal *portal, float opacity);
