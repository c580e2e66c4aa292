// Plans a frame: the library's list of views, fitted to a picture and to OpenGL's depth. No OpenGL is called here.
#pragma once

#include "core/list.h"
#include "game/camera/sight.h"
#include "portal/portal.h"
#include "portal/views.h"
#include "render/matrix.h"

// Portals that all see each other would need endless views. The nearest levels are planned first. Every
// portal that the main camera sees has a view, even past this.
enum { MAX_VIEWS = TL_MAX_VIEWS };

// In a plan, its `view_to_clip` is OpenGL's, and covers only the visible part of the frame.
typedef tl_portal_view view;

// All zeros is an empty plan.
typedef struct view_plan {
    TL_LIST(view) views;    // the main view, and then the others in order of depth
    float pixels_per_metre; // at a metre from the eye
} view_plan;

// `visible` is the part of the camera's frame that fills the picture: all of it, except in an inset. False
// if memory ran out.
bool views_plan(view_plan *plan, const tl_view *camera, float near_distance, tl_rect visible, tl_portals portals,
                int max_depth, tl_vec2 picture_size);
void views_free(view_plan *plan);

mat4s view_translated_world_to_clip(const view *v);

bool view_sees_box(const view *v, tl_bounds bounds);
bool view_sees_sphere(const view *v, tl_vec3 centre, float radius);

// An ordinary near plane clamps rather than clips, or it would cut into a portal as the eye came up to it. An oblique
// one is there to clip.
static inline bool view_clamps_depth(const view *v) {
    return v->depth == 0 || v->cuts_in_shader;
}
