#include "game/camera/frame.h"

#include "core/trig.h"

static const float NARROWEST = 4.0f / 3, WIDEST = 21.0f / 9;

float tl_frame_aspect(const tl_level *level, float window_aspect) {
    return level->aspect > 0 ? level->aspect : tl_clamp(window_aspect, NARROWEST, WIDEST);
}

tl_camera tl_pose_at_aspect(tl_camera pose, float aspect) {
    if (aspect < TL_DEFAULT_ASPECT)
        pose.fov = 2 * tl_atan(tl_tan(pose.fov / 2) * TL_DEFAULT_ASPECT / aspect);
    return pose;
}

tl_view tl_view_at_aspect(const tl_camera *pose, float aspect) {
    const tl_camera adjusted = tl_pose_at_aspect(*pose, aspect);
    return tl_view_from_camera(&adjusted, aspect);
}

tl_view tl_view_of_pose(const tl_camera_state *camera, const tl_camera *pose) {
    const tl_rotation now = pose->rotation, before = camera->pose.rotation;
    if (pose->fov != camera->pose.fov || now.pitch != before.pitch || now.yaw != before.yaw || now.roll != before.roll)
        return tl_view_from_camera(pose, camera->aspect);
    const float half_height = camera->view.half_height;
    return (tl_view){pose->position, camera->view.axes, half_height * camera->aspect, half_height};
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

const tl_rig *tl_zone_rig(const tl_game *game) {
    const tl_actor_id zone = game->sim->camera.zone;
    return zone ? tl_entity_of(game, zone)->rig : &game->level->rig;
}

const tl_rig *tl_camera_rig(const tl_game *game) {
    return game->sim->camera.handed_over ? &TL_DEFAULT_RIG : tl_zone_rig(game);
}
