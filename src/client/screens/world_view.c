#include "client/screens/world_view.h"

static const float MAGNIFICATION = 3, MAGNIFY_SPEED = 12;
static const float TITLE_SHIFT_METRES = 6; // keeps the robot clear of the menu

bool world_view_draw(session *s, double seconds, world_view *view) {
    const tl_game *game = s->playthrough.game;
    view->frame = playthrough_frame(&s->playthrough);
    view->frame.calm = s->profile.settings.reduced_motion;
    if (s->home == SCREEN_TITLE) {
        view->frame.camera.eye.y -= TITLE_SHIFT_METRES;
        view->frame.aim = NULL;
    }
    view->cursor = tl_playback_done(&s->playthrough.playback) ? s->controls.cursor : game->world->input.cursor;

    const bool magnifying = game->sim->camera.magnifying && !game->world->won && !s->xray;
    const float step = view->frame.calm ? MAGNIFICATION : MAGNIFY_SPEED * (float)seconds;
    s->magnification = tl_approach(s->magnification, magnifying ? MAGNIFICATION : 1, step);

    const letterbox box = session_letterbox(s);
    const frame_options options = {.width = box.width,
                                   .height = box.height,
                                   .recursion = TL_PORTAL_DEPTH,
                                   .high_quality = session_high_quality(s),
                                   .magnification = s->magnification,
                                   .cursor = view->cursor,
                                   .xray = s->xray};
    if (!renderer_draw(s->renderer, &view->frame, &options))
        return false;
    canvas_set_text_scale(renderer_canvas(s->renderer), settings_text_scale(&s->profile.settings));
    return true;
}
