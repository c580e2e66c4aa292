// Playing a level: the keys, the ticks and the HUD.
#include "client/caption_view.h"
#include "client/editing.h"
#include "client/prompts.h"
#include "client/screens/play_exit.h"
#include "client/screens/play_hints.h"
#include "client/screens/screens.h"
#include "client/screens/world_view.h"
#include "platform/clock.h"
#include "ui/hud.h"
#include "ui/rewind_overlay.h"

#include <stdio.h>

// F2 and F3 keep their own meanings only while no action is bound to them.
static void press_key(session *s, key k) {
    const action a = controls_key(&s->controls, k, true);
    if ((k == KEY_F2 && a == ACTION_COUNT) || (k == KEY_ESCAPE && s->editor))
        editing_enter(s);
    else if (k == KEY_ESCAPE || k == KEY_PAD_START)
        session_go_to(s, SCREEN_PAUSE);
    else if (a == ACTION_RESTART)
        session_retry(s);
    else if (a == ACTION_SHOW_ME && !s->playthrough.game->world->won)
        play_hints_ask(s);
    if (a == ACTION_XRAY)
        s->xray = !s->xray;
    if (k == KEY_F3 && a == ACTION_COUNT)
        s->meter.shown = !s->meter.shown;
}

static void take_finger(session *s, const window_event *event) {
    const tl_game *game = s->playthrough.game;
    const letterbox box = session_letterbox(s);
    const touch_result result = touch_event(&s->touch, &s->controls, game, event,
                                            letterbox_cursor(&box, event->pointer), game->sim->camera.aspect);
    if (result == TOUCH_AIMED)
        s->pointer = event->pointer;
    else if (result == TOUCH_PAUSE)
        session_go_to(s, SCREEN_PAUSE);
    else if (result == TOUCH_HINT && !game->world->won)
        play_hints_ask(s);
}

void play_screen_event(session *s, const window_event *event) {
    if (s->playthrough.game->world->won && play_exit_event(s, event))
        return;
    if (event->type == WINDOW_FOCUS_LOST)
        session_go_to(s, SCREEN_PAUSE);
    else if (event->type == WINDOW_KEY_DOWN)
        press_key(s, event->key);
    else if (event->type == WINDOW_KEY_UP)
        controls_key(&s->controls, event->key, false);
    else if (window_event_is_finger(event))
        take_finger(s, event);
}

// ---- Ticks

void play_screen_update(session *s, double seconds) {
    const bool was_won = s->playthrough.game->world->won;
    const double game_seconds = seconds * s->profile.settings.game_speed / 100;
    const double start = clock_seconds();
    s->meter.ticks += playthrough_advance(&s->playthrough, game_seconds, &s->controls, session_aspect(s));
    s->meter.simulating += clock_seconds() - start;
    if (s->playthrough.game->world->won != was_won)
        session_set_title(s);
    if (s->playthrough.game->world->won && !was_won)
        play_exit_begin(s);
    hints_update(&s->hints, s->playthrough.game, (float)seconds);
    if (s->playthrough.game->world->won)
        play_exit_update(s);
}

// ---- Drawing

static const char *button_for(const session *s, action a) {
    if (s->using_touch)
        return touch_control_name(a);
    return s->using_pad ? pad_button_name(s->profile.settings.buttons[a], window_pad_layout(s->window))
                        : key_name(s->profile.settings.keys[a]);
}

static void set_notice(const session *s, hud *overlay, char keys[ROW_TEXT]) {
    const action a = prompt_needed(s->playthrough.game, s->profile.progress.learned);
    overlay->notice = "";
    if (s->notice_seconds > 0) {
        overlay->notice = s->notice;
    } else if (!tl_playback_done(&s->playthrough.playback) && !s->playthrough.game->world->won) {
        overlay->notice = "Watching  \xC2\xB7  Move, jump or shoot to take over";
    } else if (a != ACTION_COUNT) {
        int length = 0;
        if (a == ACTION_RIGHT) // the prompt to run names both directions
            length = snprintf(keys, ROW_TEXT / 2, "%.32s   ", button_for(s, ACTION_LEFT));
        snprintf(keys + length, ROW_TEXT / 2, "%s", button_for(s, a));
        overlay->notice = prompt_words(a, s->controls.chosen.toggles[a], s->profile.progress.learned);
        overlay->notice_keys = keys;
    }
}

// They go under the crosshair. True if one takes the place of the line at the bottom of the frame.
static bool draw_cards(session *s, canvas *c, const render_frame *frame) {
    const playthrough *p = &s->playthrough;
    if (p->ticks_rewinding) {
        rewind_overlay_draw(c, frame, &p->timeline, (float)p->ticks_rewinding * TL_TICK_SECONDS);
        return true;
    }
    if (p->game->world->won) {
        play_exit_draw(s, c);
        return true;
    }
    return play_hints_draw(s, c, frame, button_for(s, ACTION_SHOW_ME));
}

bool play_screen_draw(session *s, double seconds) {
    world_view view;
    if (!world_view_draw(s, seconds, &view))
        return false;
    canvas *c = renderer_canvas(s->renderer);
    char keys[ROW_TEXT];
    hud overlay = {
        .cursor = view.cursor,
        .seconds_in_level = render_frame_seconds(&view.frame),
        .monitor = s->monitor.view,
    };
    set_notice(s, &overlay, keys);
    overlay.has_card = draw_cards(s, c, &view.frame);
    if (s->xray)
        hud_draw_xray_legend(c);
    else
        hud_draw(c, &view.frame, &overlay);
    if (s->using_touch)
        touch_draw(&s->touch, c, s->playthrough.game);
    if (s->profile.settings.captions)
        caption_view_draw(c, &s->audio.captions);
    if (!overlay.has_card || s->notice_seconds > 0)
        hud_draw_notice(c, &overlay);
    if (s->meter.shown)
        hud_draw_meter(c, s->meter.words);
    return true;
}
