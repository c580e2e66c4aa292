// Cameras, and the spaces between the world and the screen. The conventions are Unreal's:
//
//   world   left-handed: X forward, Y right, Z up
//   view    x right, y up, z forward, with the eye at the origin
//   screen  -1..1 from left to right and from bottom to top
//   cursor  0..1 from left to right and from top to bottom
#pragma once

#include "core/vec.h"

// Degrees. Yaw turns +X toward +Y, pitch raises the nose, and roll then dips the right side.
typedef struct tl_rotation {
    float pitch, yaw, roll;
} tl_rotation;

// An orthonormal frame.
typedef struct tl_axes {
    tl_vec3 forward, right, up;
} tl_axes;

typedef struct tl_camera {
    tl_vec3 position;
    tl_rotation rotation;
    float fov; // vertical, in degrees
} tl_camera;

// A camera and an aspect ratio, with the trigonometry done.
typedef struct tl_view {
    tl_vec3 eye;
    tl_axes axes;
    float half_width, half_height; // of the frame, one metre from the eye
} tl_view;

tl_axes tl_axes_from_rotation(tl_rotation rotation);

// From (forward, right, up) amounts to a world direction, and back.
tl_vec3 tl_axes_to_world(const tl_axes *axes, tl_vec3 local);
tl_vec3 tl_axes_to_local(const tl_axes *axes, tl_vec3 world);

// Mixes each number on its own, so a yaw of 0 to 360 is a whole turn.
tl_camera tl_camera_mix(const tl_camera *from, const tl_camera *to, float t);

// `aspect` is width over height.
tl_view tl_view_from_camera(const tl_camera *camera, float aspect);

tl_vec3 tl_world_to_view(const tl_view *view, tl_vec3 point);
tl_vec3 tl_view_to_world(const tl_view *view, tl_vec3 point_in_view);

// The perspective divide. The point must be in front of the eye.
tl_vec2 tl_view_to_screen(const tl_view *view, tl_vec3 point_in_view);

tl_vec2 tl_screen_to_cursor(tl_vec2 screen);
tl_vec2 tl_cursor_to_screen(tl_vec2 cursor);
