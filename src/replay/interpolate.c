#include "replay/interpolate.h"

#include "game/camera/camera.h"

tl_view tl_interpolate_view(const tl_game *game, float alpha) {
    const tl_camera_state *camera = &game->sim->camera;
    const tl_camera pose = tl_camera_mix(&camera->previous, &camera->pose, alpha);
    return tl_view_from_camera(&pose, camera->aspect);
}

// A crossing carries `previous` through the portal too, so the straight line between the two positions is the true
// path, seen from the far side.
tl_interpolated tl_interpolate_actor(const tl_game *game, tl_actor_id id, float alpha) {
    const tl_actor *actor = &game->actors[id];
    const tl_body *body = &game->bodies[id];
    tl_interpolated seen = {tl_lerp(body->previous, actor->position, alpha), body->straddled_portal != TL_NO_PORTAL
                                                                                 ? body->straddled_portal
                                                                                 : body->previous_straddled_portal};
    if (id == TL_PLAYER && game->sim->player.alive && seen.portal == TL_NO_PORTAL && !tl_camera_rig(game)->locked) {
        const tl_view view = tl_interpolate_view(game, alpha);
        seen.position =
            tl_add(seen.position, tl_snap_box(&view, seen.position, actor->extent, tl_camera_rig(game)->bottom));
    }
    return seen;
}
