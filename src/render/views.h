// Plans a frame: the main view, and a tree of views through portals. There is no OpenGL here.
//
// A portal's view is the parent's camera transformed by entry_to_exit. It is confined to the portal's rectangle on
// screen, and culls by the narrow frustum through that rectangle, so each level costs far less than the one before.
#pragma once

#include "core/list.h"
#include "game/camera/sight.h"
#include "portal/portal.h"
#include "render/matrix.h"

// Portals that all see each other would need endless views. The nearest levels are planned first. Every
// portal that the main camera sees has a view, even past this.
enum { MAX_VIEWS = TL_MAX_VIEWS };

typedef struct view {
    tl_view camera;
    tl_rect rect;           // the part of the screen that it covers
    int depth;              // 0 for the main view
    tl_portal_id entry;     // the portal that it is seen in
    float pixels_per_metre; // at a metre from the eye
    int first_child, child_count;

    mat4s translated_world_to_clip;
    // Where the eye is too near the exit for an oblique projection, the shaders cut at this plane instead.
    bool cuts_in_shader;
    tl_plane cut;

    tl_plane frustum[5]; // facing in, and relative to the eye
} view;

// All zeros is an empty plan.
typedef struct view_plan {
    TL_LIST(view) views; // the main view, and then the others in order of depth
} view_plan;

// `visible` is the part of the camera's frame that fills the picture: all of it, except in an inset. False
// if memory ran out.
bool views_plan(view_plan *plan, const tl_view *camera, float near_distance, tl_rect visible, tl_portals portals,
                int max_depth, tl_vec2 picture_size);
void views_free(view_plan *plan);

bool view_sees_box(const view *v, tl_bounds bounds);
bool view_sees_sphere(const view *v, tl_vec3 centre, float radius);

// Whether the eye is in front of a portal, and some of the portal is in view.
bool view_sees_portal(const view *v, const tl_portal *portal, tl_rect *rect);

// An ordinary near plane clamps rather than clips, or it would cut into a portal as the eye came up to it. An oblique
// one is there to clip.
static inline bool view_clamps_depth(const view *v) {
    return v->depth == 0 || v->cuts_in_shader;
}
