#include "client/screens/world_view.h"
#include "client/steady_view.h"
#include "ui/viewfinder.h"

static const float TITLE_SHIFT_METRES = 6; // keeps the robot clear of the menu

static aim_aids aids_for(const session *s) {
    const settings *chosen = &s->profile.settings;
    if (s->xray) // it shows the real camera
        return (aim_aids){0};
    // The monitor is for fine aim, and would magnify the pull.
    const bool assisted = s->screen == SCREEN_PLAY && !rect_holds(s->controls.inset.casing, s->controls.cursor);
    return (aim_aids){.assist = assisted ? (aim_assist)chosen->aim_assist : ASSIST_OFF,
                      .max_roll = chosen->reduced_motion ? steady_max_roll(s->level) : 0};
}

// A replay's cursor opens the monitor only with the look key.
static void update_monitor(session *s, double seconds, const render_frame *frame) {
    const tl_game *game = s->playthrough.game;
    const bool live = tl_playback_done(&s->playthrough.playback);
    const tl_vec2 pointer = live ? s->controls.cursor : playthrough_crosshair(&s->playthrough, s->controls.cursor);
    const letterbox box = session_letterbox(s);
    const monitor_input input = {.pointer = pointer,
                                 .size = {{(float)box.width, (float)box.height}},
                                 .unit = canvas_unit_for((float)box.height, settings_text_scale(&s->profile.settings)),
                                 .seconds = (float)seconds,
                                 .held = game->sim->camera.magnifying,
                                 .touch = s->using_touch};
    const bool playing = s->screen == SCREEN_PLAY && !s->xray && game->sim->player.alive && !game->world->won &&
                         !s->playthrough.ticks_rewinding;
    if (playing && (input.held || live))
        monitor_update(&s->monitor, frame, &input);
    else
        s->monitor = (monitor){.resting_at = pointer};
    s->controls.inset = s->monitor.view.inset;
}

static tl_vec2 crosshair_of(session *s) {
    const inset *shown = &s->controls.inset;
    if (tl_playback_done(&s->playthrough.playback) && rect_holds(shown->casing, s->controls.cursor))
        return inset_pointer(shown, s->controls.cursor);
    return playthrough_crosshair(&s->playthrough, s->controls.cursor);
}

bool world_view_draw(session *s, double seconds, world_view *view) {
    s->playthrough.aids = aids_for(s);
    view->frame = playthrough_frame(&s->playthrough);
    view->frame.calm = s->profile.settings.reduced_motion;
    const tl_planned_portal *ghost = hints_ghost(&s->hints);
    view->frame.hinted = ghost ? &ghost->portal : NULL;
    if (s->home == SCREEN_TITLE) {
        view->frame.camera.eye.y -= TITLE_SHIFT_METRES;
        view->frame.aim = NULL;
    }
    update_monitor(s, seconds, &view->frame);
    view->cursor = crosshair_of(s);

    const letterbox box = session_letterbox(s);
    const frame_options options = {.width = box.width,
                                   .height = box.height,
                                   .recursion = TL_PORTAL_DEPTH,
                                   .high_quality = session_high_quality(s),
                                   .inset = s->monitor.view.inset,
                                   .cursor = view->cursor,
                                   .xray = s->xray,
                                   .window_width = s->width,
                                   .window_height = s->height,
                                   .scale = session_render_scale(s)};
    if (!renderer_draw(s->renderer, &view->frame, &options))
        return false;
    canvas *c = renderer_canvas(s->renderer);
    canvas_set_text_scale(c, settings_text_scale(&s->profile.settings));
    if (!s->xray && s->home != SCREEN_TITLE)
        viewfinder_draw(c, &view->frame, &s->playthrough.shown, options.inset.picture);
    return true;
}
