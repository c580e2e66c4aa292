// The camera. It is part of the world, because the edges of its frame move the player.
#pragma once

#include "game/camera/frame.h"

// `follow` is where a following camera had got to, or NULL to centre it on the player.
void tl_camera_start(tl_game *game, float window_aspect, const tl_follow *follow);

// Moves the camera, and then keeps the player in its frame.
void tl_camera_tick(tl_game *game);

// Winds a running rail back for as long as that brings the player nearer to the middle of the frame. One that
// has left the player behind comes back too.
void tl_camera_wind_back(tl_game *game);

// Blends to a zone's rig, or back to the level's with TL_NOBODY.
void tl_camera_enter_zone(tl_game *game, tl_actor_id zone, float blend_seconds);

// How near a shot portal is to being closed by a rail's scrolling, from 0 to 1.
float tl_portal_fading(const tl_game *game, tl_portal_id id);
