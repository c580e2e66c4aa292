#include "client/screens/world_view.h"
#include "client/steady_view.h"

static const float MAGNIFICATION = 3, MAGNIFY_SPEED = 12;
static const tint OUTSIDE_FRAME = {COLOR_SHADE, 0.55f};
static const float TITLE_SHIFT_METRES = 6; // keeps the robot clear of the menu

static aim_aids aids_for(const session *s) {
    const settings *chosen = &s->profile.settings;
    if (s->xray) // it shows the real camera
        return (aim_aids){0};
    return (aim_aids){.assist = s->screen == SCREEN_PLAY ? (aim_assist)chosen->aim_assist : ASSIST_OFF,
                      .max_roll = chosen->reduced_motion ? steady_max_roll(s->level) : 0};
}

// A steadied picture shows more than the frame, whose edges are solid. What lies outside them is shaded.
static void shade_outside_frame(canvas *c, const tl_view *frame, const tl_view *drawn) {
    const tl_vec2 size = canvas_size(c);
    const float pixels = size.y / 2 / drawn->half_height, far = size.x; // wider than any gap
    const tl_vec2 across = {{tl_dot(frame->axes.right, drawn->axes.right), -tl_dot(frame->axes.right, drawn->axes.up)}};
    const tl_vec2 half = {{frame->half_width * pixels, frame->half_height * pixels}};
    for (int side = -1; side <= 1; side += 2) {
        const float x = (float)side * (half.x + far / 2), y = (float)side * (half.y + far / 2);
        canvas_turned_box(c, (tl_vec2){{size.x / 2 + across.x * x, size.y / 2 + across.y * x}},
                          (tl_vec2){{far / 2, half.y}}, across, 0, OUTSIDE_FRAME);
        canvas_turned_box(c, (tl_vec2){{size.x / 2 - across.y * y, size.y / 2 + across.x * y}},
                          (tl_vec2){{far, far / 2}}, across, 0, OUTSIDE_FRAME);
    }
}

bool world_view_draw(session *s, double seconds, world_view *view) {
    const tl_game *game = s->playthrough.game;
    s->playthrough.aids = aids_for(s);
    view->frame = playthrough_frame(&s->playthrough);
    view->frame.calm = s->profile.settings.reduced_motion;
    const tl_planned_portal *ghost = hints_ghost(&s->hints);
    view->frame.hinted = ghost ? &ghost->portal : NULL;
    if (s->home == SCREEN_TITLE) {
        view->frame.camera.eye.y -= TITLE_SHIFT_METRES;
        view->frame.aim = NULL;
    }
    view->cursor = playthrough_crosshair(&s->playthrough, s->controls.cursor);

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
    canvas *c = renderer_canvas(s->renderer);
    canvas_set_text_scale(c, settings_text_scale(&s->profile.settings));
    if (s->playthrough.aids.max_roll > 0 && s->magnification == 1)
        shade_outside_frame(c, &s->playthrough.shown, &view->frame.camera);
    return true;
}
