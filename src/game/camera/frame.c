#include "game/camera/frame.h"

#include "core/trig.h"

static const float NARROWEST = 4.0f / 3, WIDEST = 21.0f / 9;
static const float WELL_INSIDE = 0.99f; // of the frame; rounding is a thousand times less than what that leaves

float tl_frame_aspect(const tl_level *level, float window_aspect) {
    return level->aspect > 0 ? level->aspect : tl_clamp(window_aspect, NARROWEST, WIDEST);
}

float tl_fov_at_aspect(float fov, float aspect) {
    return aspect < TL_DEFAULT_ASPECT ? 2 * tl_atan(tl_tan(fov / 2) * TL_DEFAULT_ASPECT / aspect) : fov;
}

tl_view tl_view_at_aspect(const tl_camera *pose, float aspect) {
    const tl_camera adjusted = {pose->position, pose->rotation, tl_fov_at_aspect(pose->fov, aspect)};
    return tl_view_from_camera(&adjusted, aspect);
}

tl_view tl_view_of_pose(const tl_camera_state *camera, tl_vec3 position, tl_rotation rotation, float fov) {
    const tl_rotation before = camera->pose.rotation;
    const bool never_posed = camera->pose.fov == 0;
    const bool turned =
        never_posed || rotation.pitch != before.pitch || rotation.yaw != before.yaw || rotation.roll != before.roll;
    const float half_height = fov != camera->pose.fov ? tl_tan(fov / 2) : camera->view.half_height;
    return (tl_view){position, turned ? tl_axes_from_rotation(rotation) : camera->view.axes,
                     half_height * camera->aspect, half_height};
}

tl_view tl_camera_view_for(const tl_game *game, float window_aspect) {
    const tl_camera_state *camera = &game->sim->camera;
    const float aspect = tl_frame_aspect(game->level, window_aspect);
    if (aspect == camera->aspect)
        return camera->view;
    tl_view view = tl_view_at_aspect(&camera->rig_pose, aspect);
    view.eye = camera->view.eye;
    return view;
}

// The box's bounds in view space are compared with the frame at their nearest.
bool tl_is_well_in_frame(const tl_view *view, tl_vec3 centre, tl_vec3 extent) {
    const tl_axes *axes = &view->axes;
    const tl_vec3 from_eye = tl_sub(centre, view->eye);
    const float nearest = WELL_INSIDE * tl_dot(from_eye, axes->forward) - tl_reach(extent, axes->forward);
    return fabsf(tl_dot(from_eye, axes->right)) + tl_reach(extent, axes->right) < nearest * view->half_width &&
           fabsf(tl_dot(from_eye, axes->up)) + tl_reach(extent, axes->up) < nearest * view->half_height;
}

const tl_rig *tl_zone_rig(const tl_game *game) {
    const tl_actor_id zone = game->sim->camera.zone;
    return zone ? tl_entity_of(game, zone)->rig : &game->level->rig;
}

const tl_rig *tl_camera_rig(const tl_game *game) {
    return game->sim->camera.handed_over ? &TL_DEFAULT_RIG : tl_zone_rig(game);
}
