// The portal transform, entry_to_exit. In the two portals' own frames, (normal, right, up) becomes (-normal, -right,
// up), which is half a turn about `up`.
#include "portal/portal.h"

static tl_vec3 half_turn(tl_vec3 local) {
    return tl_v3(-local.x, -local.y, local.z);
}

tl_vec3 tl_entry_to_exit_direction(const tl_portal *entry, const tl_portal *exit, tl_vec3 direction) {
    return tl_portal_direction_to_world(exit, half_turn(tl_portal_direction_to_local(entry, direction)));
}

tl_vec3 tl_entry_to_exit_point(const tl_portal *entry, const tl_portal *exit, tl_vec3 point) {
    return tl_portal_point_to_world(exit, half_turn(tl_portal_point_to_local(entry, point)));
}

tl_axes tl_entry_to_exit_axes(const tl_portal *entry, const tl_portal *exit, const tl_axes *axes) {
    return (tl_axes){
        tl_entry_to_exit_direction(entry, exit, axes->forward),
        tl_entry_to_exit_direction(entry, exit, axes->right),
        tl_entry_to_exit_direction(entry, exit, axes->up),
    };
}

tl_view tl_entry_to_exit_view(const tl_portal *entry, const tl_portal *exit, const tl_view *view) {
    tl_view carried = *view;
    carried.eye = tl_entry_to_exit_point(entry, exit, view->eye);
    carried.axes = tl_entry_to_exit_axes(entry, exit, &view->axes);
    return carried;
}

tl_vec3 tl_entry_to_exit_box(const tl_portal *entry, const tl_portal *exit, tl_vec3 centre, tl_vec3 extent) {
    const tl_vec3 local = half_turn(tl_portal_point_to_local(entry, centre)), reach = tl_portal_reach(exit, extent);
    const float right = tl_max(exit->half_width - reach.y - TL_SKIN, 0);
    const float up = tl_max(exit->half_length - reach.z - TL_SKIN, 0);
    return tl_portal_point_to_world(exit, tl_v3(local.x, tl_clamp(local.y, -right, right), tl_clamp(local.z, -up, up)));
}
