// What a renderer needs to draw portals: where each is on screen, and the views that look through them.
//
// A portal's view is its parent's camera, carried through the pair. It is confined to the portal's rectangle on screen
// and culls by the narrow frustum through that, so each level of a recursion costs less than the one before.
#pragma once

#include <throughline/portal.h>

// The least rectangle that holds all that a camera sees of a portal, linked or not. Walls play no part. False if the
// eye is behind the portal or none of it is in the frame; `rect` is then left alone. `rect` may be NULL.
TL_API bool tl_portal_rect(const tl_view *camera, const tl_portal *portal, tl_rect *rect);

// Zero asks for the default. Later releases add fields in place of `reserved`, which must be zero.
typedef struct tl_views_desc {
    tl_view camera;
    tl_portals portals;
    int depth;           // how many portals deep to see: 8 by default. Below zero, none
    float near_distance; // of the main view: 0.1 m by default
    tl_rect rect;        // the part of the frame that is drawn: all of it by default
    tl_vec2 margin;      // added to each side of a portal's rectangle. One pixel is 2 / width by 2 / height
    uint64_t reserved[4];
} tl_views_desc;

typedef struct tl_portal_view {
    tl_view camera;
    tl_rect rect;                 // the part of the screen that it covers
    int depth;                    // 0 for the main view
    int parent;                   // the view that it is seen in, or -1
    int first_child, child_count; // the views that are seen in it, which are next to each other in the list
    tl_portal_id entry;           // the portal that shows it, or TL_NO_PORTAL

    // It is oblique, so that it cuts away all that is behind the exit, unless the eye is within 0.25 m of the exit's
    // plane. Then `cuts_in_shader` is set, and you must discard what is behind frustum[4] yourself.
    tl_matrix view_to_clip;
    bool cuts_in_shader;

    // They face in, and are relative to the eye: the four sides, and then the exit's plane or, in the main view, the
    // eye's. Whatever is wholly behind one of them need not be drawn.
    tl_plane frustum[5];
    uint64_t reserved[4];
} tl_portal_view;

// Lists the main view and then the others, shallowest first, and returns how many it listed. It stops at `capacity`, so
// the deepest are the ones left out; with a capacity of 0 it writes nothing. To draw into textures, go through the list
// backward.
TL_API int tl_list_views(const tl_views_desc *desc, tl_portal_view *views, int capacity);
