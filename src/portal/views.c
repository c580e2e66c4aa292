#include "portal/views.h"

#include "portal/pick.h"
#include "portal/portal.h"

static const float USUAL_NEAR_DISTANCE = 0.1f;
static const tl_rect WHOLE_FRAME = {{{-1, -1}}, {{1, 1}}};

// The clip plane is this far behind the exit, so that a floor that runs up to the exit leaves no crack.
static const float CUT_OVERLAP = TL_COPLANAR / 2;

// An oblique projection loses depth precision as the eye nears its plane. Closer than this, the shaders clip instead.
static const float MIN_OBLIQUE_DISTANCE = 0.25f;

// ---- A portal's rectangle

enum { MAX_OUTLINE_CORNERS = 4 + 2 * 5 };

static int clip_outline(tl_vec3 corners[MAX_OUTLINE_CORNERS], int count, tl_plane plane) {
    tl_vec3 kept[MAX_OUTLINE_CORNERS];
    int kept_count = 0;
    for (int i = 0; i < count && kept_count < MAX_OUTLINE_CORNERS - 1; i++) {
        const tl_vec3 a = corners[i], b = corners[(i + 1) % count];
        const float from = tl_plane_height(plane, a), to = tl_plane_height(plane, b);
        if (from >= 0) {
            kept[kept_count] = a;
            kept_count++;
        }
        if ((from < 0) != (to < 0)) {
            kept[kept_count] = tl_lerp(a, b, from / (from - to));
            kept_count++;
        }
    }
    for (int i = 0; i < kept_count; i++)
        corners[i] = kept[i];
    return kept_count;
}

// The outline is clipped to the frustum before it is projected. Projecting a corner that is behind the eye would put
// it on the wrong side of the screen.
bool tl_view_sees_portal(const tl_portal_view *view, const tl_portal *portal, tl_rect *rect) {
    if (tl_portal_point_to_local(portal, view->camera.eye).x <= 0)
        return false;
    tl_vec3 corners[MAX_OUTLINE_CORNERS];
    int count = 4;
    for (int i = 0; i < count; i++)
        corners[i] = tl_sub(tl_portal_corner(portal, i), view->camera.eye);
    for (int i = 0; i < TL_COUNT(view->frustum) && count; i++)
        count = clip_outline(corners, count, view->frustum[i]);

    tl_rect found = {view->rect.max, view->rect.min};
    for (int i = 0; i < count; i++) {
        const tl_vec3 local = tl_axes_to_local(&view->camera.axes, corners[i]);
        if (local.x < TL_COPLANAR) { // too near the eye to project reliably
            found = view->rect;
            break;
        }
        const tl_vec2 screen = tl_view_to_screen(&view->camera, tl_v3(local.y, local.z, local.x));
        found = (tl_rect){{{tl_min(found.min.x, screen.x), tl_min(found.min.y, screen.y)}},
                          {{tl_max(found.max.x, screen.x), tl_max(found.max.y, screen.y)}}};
    }
    if (count > 0 && rect)
        *rect = found;
    return count > 0;
}

static tl_rect pad_rect(tl_rect rect, tl_vec2 margin, tl_rect within) {
    for (int axis = 0; axis < 2; axis++) {
        rect.min.raw[axis] = tl_max(rect.min.raw[axis] - margin.raw[axis], within.min.raw[axis]);
        rect.max.raw[axis] = tl_min(rect.max.raw[axis] + margin.raw[axis], within.max.raw[axis]);
    }
    return rect;
}

// ---- Views

static tl_portal_view view_of_rect(const tl_view *camera, tl_rect rect, float near_distance) {
    tl_portal_view view = {.camera = *camera,
                           .rect = rect,
                           .parent = -1,
                           .entry = TL_NO_PORTAL,
                           .view_to_clip = tl_view_to_clip(camera, near_distance)};
    const tl_vec3 inward[] = {
        tl_v3(-rect.min.x * camera->half_width, 1, 0),
        tl_v3(rect.max.x * camera->half_width, -1, 0),
        tl_v3(-rect.min.y * camera->half_height, 0, 1),
        tl_v3(rect.max.y * camera->half_height, 0, -1),
    };
    for (int i = 0; i < TL_COUNT(inward); i++)
        view.frustum[i].normal = tl_unit(tl_axes_to_world(&camera->axes, inward[i]));
    view.frustum[TL_CUT_PLANE].normal = camera->axes.forward;
    return view;
}

bool tl_portal_rect(const tl_view *camera, const tl_portal *portal, tl_rect *rect) {
    const tl_portal_view whole = view_of_rect(camera, WHOLE_FRAME, USUAL_NEAR_DISTANCE);
    return tl_view_sees_portal(&whole, portal, rect);
}

static tl_portal_view view_through(const tl_portal_view *parent, tl_portals portals, tl_portal_id id, tl_rect rect) {
    const tl_portal *entry = &portals.items[id], *exit = &portals.items[entry->link];
    const tl_view camera = tl_entry_to_exit_view(entry, exit, &parent->camera);
    const tl_plane plane = tl_plane_through(tl_along(exit->position, exit->normal, -CUT_OVERLAP), exit->normal);
    const float distance = -tl_plane_height(plane, camera.eye);
    tl_portal_view view = view_of_rect(&camera, rect, USUAL_NEAR_DISTANCE);
    view.depth = parent->depth + 1;
    view.entry = id;
    view.frustum[TL_CUT_PLANE] = (tl_plane){exit->normal, distance};
    view.cuts_in_shader = distance < MIN_OBLIQUE_DISTANCE;
    if (!view.cuts_in_shader)
        view.view_to_clip = tl_oblique_view_to_clip(&camera, plane, rect);
    return view;
}

int tl_list_views(const tl_views_desc *desc, tl_portal_view *views, int capacity) {
    if (capacity < 1)
        return 0;
    const int depth = desc->depth ? desc->depth : TL_PORTAL_DEPTH;
    views[0] = view_of_rect(&desc->camera, desc->rect.max.x > desc->rect.min.x ? desc->rect : WHOLE_FRAME,
                            desc->near_distance > 0 ? desc->near_distance : USUAL_NEAR_DISTANCE);
    int count = 1;
    for (int i = 0; i < count; i++) {
        tl_portal_view *parent = &views[i];
        parent->first_child = count;
        for (tl_portal_id id = 0; id < desc->portals.count && parent->depth < depth && count < capacity; id++) {
            const tl_portal *portal = &desc->portals.items[id];
            tl_rect rect;
            if (portal->link < 0 || portal->link >= desc->portals.count || !tl_view_sees_portal(parent, portal, &rect))
                continue;
            views[count] = view_through(parent, desc->portals, id, pad_rect(rect, desc->margin, parent->rect));
            views[count].parent = i;
            count++;
            parent->child_count++;
        }
    }
    return count;
}
