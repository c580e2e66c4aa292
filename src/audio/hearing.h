// How loud a sound at some place is in each ear. The ears are the frame's: a sound is panned by its place across it,
// and fades beyond its edge. One that is made in front of a portal also comes out of the other end, and the louder is
// heard.
#pragma once

#include "game/game.h"
#include "platform/speaker.h"

// Where a sound seems to come from.
typedef struct sound_origin {
    bool through_portal;
    bool off_screen;
    tl_vec2 direction; // if so: a unit vector in the picture, with Y down
} sound_origin;

typedef struct heard_sound {
    loudness level;
    sound_origin from;
} heard_sound;

enum { MAX_HEARD_PORTALS = 8 };

// It is good for one tick.
typedef struct listener {
    const tl_game *game;
    tl_portal_id portals[MAX_HEARD_PORTALS]; // the open ones that are nearest to the player
    int portal_count;
} listener;

listener listener_of(const tl_game *game);
heard_sound listener_hear(const listener *l, tl_vec3 place, float gain);
// From the player, by the shortest way: straight, or through one pair of portals.
float listener_distance(const listener *l, tl_vec3 place);
