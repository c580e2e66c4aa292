// Cameras: the spaces between the world and the screen, the snap, and the pick ray.
//
//   view    x right, y up, z forward, with the eye at the origin
//   clip    w is view z, and depth z / w runs from 0 at the near plane to 1 infinitely far away
//   screen  -1..1 from left to right and from bottom to top
//   cursor  0..1 from left to right and from top to bottom
//   pixel   the cursor times the viewport's size, so the first pixel's centre is (0.5, 0.5)
#pragma once

#include <throughline/types.h>

// ---- Spaces

// Degrees. Yaw turns +X toward +Y, pitch raises the nose, and roll then dips the right side. Any angle is
// allowed: pitch is not clamped, and whole turns make no difference.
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
    float fov; // vertical, in degrees: more than 0 and less than 180
} tl_camera;

// A camera and an aspect ratio, with the trigonometry done.
typedef struct tl_view {
    tl_vec3 eye;
    tl_axes axes;
    float half_width, half_height; // of the frame, one metre from the eye
} tl_view;

TL_API tl_axes tl_axes_from_rotation(tl_rotation rotation);

// `aspect` is width over height. Nothing is checked: a `fov` or `aspect` of 0 gives a frame with no width, and what is
// projected into that is not finite.
TL_API tl_view tl_view_from_camera(const tl_camera *camera, float aspect);

TL_API tl_vec3 tl_world_to_view(const tl_view *view, tl_vec3 point);
TL_API tl_vec3 tl_view_to_world(const tl_view *view, tl_vec3 point_in_view);

// The perspective divide. A point behind the eye comes out on the opposite side, and one level with the eye is not
// finite. tl_snap_point deals with both.
TL_API tl_vec2 tl_view_to_screen(const tl_view *view, tl_vec3 point_in_view);

// Neither clamps: what is outside the frame stays outside.
TL_API tl_vec2 tl_screen_to_cursor(tl_vec2 screen);
TL_API tl_vec2 tl_cursor_to_screen(tl_vec2 cursor);

// A view as matrices, for drawing: clip = view_to_clip * translated_world_to_view * (point - eye). Subtracting the eye
// first, and rotating the small result, keeps a scene steady kilometres from the origin. There is no far plane. A
// `near_distance` of 0 gives everything a depth of 1.
TL_API tl_matrix tl_translated_world_to_view(const tl_view *view);
TL_API tl_matrix tl_view_to_clip(const tl_view *view, float near_distance);

// ---- The snap: the nearest place that a camera can see

typedef struct tl_snap {
    bool on_screen; // before the snap
    tl_vec3 point;  // after it
    tl_vec2 screen; // where `point` is in the frame
} tl_snap;

// It keeps the point's view depth. A point on the frame's edge is on screen. One behind the eye, or level with it,
// comes as far in front, but at least 0.1 m, and to the edge of the frame on its own side. From straight behind, or
// from the eye itself, that is the middle of the bottom edge.
TL_API tl_snap tl_snap_point(const tl_view *view, tl_vec3 point);

// What the lowest edge of the frame does to a box.
typedef enum tl_bottom { TL_BOTTOM_OPEN, TL_BOTTOM_HOLD } tl_bottom;

// The move, within the box's plane of constant X, that brings the whole of an upright box into the frame. `extent` is
// its half size. The move is zero for a box that is inside. A box that is too big for the frame, or behind the eye,
// gets a finite move that leaves it partly or wholly outside.
TL_API tl_vec3 tl_snap_box(const tl_view *view, tl_vec3 centre, tl_vec3 extent, tl_bottom bottom);

// Whether the whole box has dropped out past the lowest edge. That edge is judged in the world, so it changes as the
// camera rolls. A camera that looks straight down has none, and then this is false.
TL_API bool tl_box_is_below_frame(const tl_view *view, tl_vec3 centre, tl_vec3 extent);

// ---- The pick ray, found without inverting a matrix

// What the ray needs to know of the field of view and the viewport. It changes only when they do.
typedef struct tl_lens {
    tl_vec2 centre; // of the viewport, in pixels
    float step;     // the size of a pixel, one metre from the eye
} tl_lens;

// `viewport` is its width and height in pixels. Pixels are square, so only the height sets `step`, and a height of 0,
// as in a minimised window, makes it infinite.
TL_API tl_lens tl_lens_make(const tl_view *view, tl_vec2 viewport);

// The direction from the eye through a pixel, one metre of view depth long, and so not of unit length. The pixel may
// be outside the viewport.
TL_API tl_vec3 tl_pick_ray(const tl_axes *camera, const tl_lens *lens, tl_vec2 pixel);

// The same for a cursor.
TL_API tl_vec3 tl_cursor_ray(const tl_view *view, tl_vec2 cursor);
