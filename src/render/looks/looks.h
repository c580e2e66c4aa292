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

// The style of the glowing frame around a portal.
typedef struct rim {
    uint32_t color;
    float brightness;
    float flash;  // 1 as it opens, fading to 0
    bool studded; // so that the player's two portals differ in more than colour
    float seconds;
} rim;

void draw_rim(const pen *world, const tl_portal *portal, rim style);
// The broken outline of a portal that a hint shows.
void draw_hinted_portal(const pen *world, const tl_portal *portal);
void draw_wires(const pen *world, const tl_game *game, const tl_wire *wire, tl_actor_id target);
// A faint outline of a portal, which previews where a shot would put it.
void draw_ghost(const pen *world, const tl_portal *portal, uint32_t color);
