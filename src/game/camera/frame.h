// The frame: what the camera shows in a window of some shape, and which rig is steering it.
#pragma once

#include "game/state.h"

// The shape of the frame in a window of some shape: the level's own if it pins one, and otherwise the window's, from
// 4:3 to 21:9.
float tl_frame_aspect(const tl_level *level, float window_aspect);

// For a pose whose fov is vertical at 16:9. A wider frame sees more to the sides, and a narrower one more above and
// below.
tl_view tl_view_at_aspect(const tl_camera *pose, float aspect);

// For a pose whose fov is the one in effect. It is quick if the camera has not turned or zoomed since it was last
// posed.
tl_view tl_view_of_pose(const tl_camera_state *camera, tl_vec3 position, tl_rotation rotation, float fov);

// The present camera, as a window of some shape shows it.
tl_view tl_camera_view_for(const tl_game *game, float window_aspect);

// Widens a fov as tl_view_at_aspect does.
float tl_fov_at_aspect(float fov, float aspect);

// A quick test that spares the snap. If it is true the box is inside all four edges, by more than rounding could hide.
bool tl_is_well_in_frame(const tl_view *view, tl_vec3 centre, tl_vec3 extent);

// The rig of the zone that the player is in, or else the level's.
const tl_rig *tl_zone_rig(const tl_game *game);

// The rig that is steering: that one, unless it has lost the player and handed over to a following camera.
const tl_rig *tl_camera_rig(const tl_game *game);
