// Playing a level: the keys, the ticks, what follows a win, and the HUD.
#include "client/editing.h"
#include "client/prompts.h"
#include "client/screens/screens.h"
#include "client/screens/world_view.h"
#include "platform/clock.h"
#include "ui/hud.h"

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
    else if (a == ACTION_SHOW_ME)
        session_show_solution(s);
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
}

void play_screen_event(session *s, const window_event *event) {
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

// A win with any help from a replay, or from a change to the level, sets no record.
static void note_win(session *s) {
    const tl_world *world = s->playthrough.game->world;
    if (s->level_index < 0 || s->playthrough.assisted || s->playthrough.displaced || s->editor)
        return;
    progress_add_win(&s->profile.progress, s->pack.levels[s->level_index].key, world->tick, world->shots_fired);
    session_save_progress(s);
}

void play_screen_update(session *s, double seconds) {
    const bool was_won = s->playthrough.game->world->won;
    const double game_seconds = seconds * s->profile.settings.game_speed / 100;
    const double start = clock_seconds();
    s->meter.ticks += playthrough_advance(&s->playthrough, game_seconds, &s->controls, session_aspect(s));
    s->meter.simulating += clock_seconds() - start;
    if (s->playthrough.game->world->won != was_won)
        session_set_title(s);
    if (s->playthrough.game->world->won && !was_won)
        note_win(s);
    if (s->level_index < 0 || s->editor || s->playthrough.ticks_since_win < TICKS_AFTER_WIN)
        return;
    if (s->level_index + 1 == s->pack.count)
        session_go_to(s, SCREEN_ENDING);
    else if (!session_enter_level(s, s->level_index + 1))
        session_go_to(s, SCREEN_LEVELS);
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
    } else if (s->playthrough.ticks_rewinding) {
        overlay->notice = "Rewinding";
    } else if (!tl_playback_done(&s->playthrough.playback) && !s->playthrough.game->world->won) {
        overlay->notice = "Watching  \xC2\xB7  Move, jump or shoot to take over";
    } else if (a != ACTION_COUNT) {
        int length = 0;
        if (a == ACTION_RIGHT) // the prompt to run names both directions
            length = snprintf(keys, ROW_TEXT / 2, "%.32s   ", button_for(s, ACTION_LEFT));
        snprintf(keys + length, ROW_TEXT / 2, "%s", button_for(s, a));
        overlay->notice = prompt_words(a, s->controls.chosen.toggles[a]);
        overlay->notice_keys = keys;
    }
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
        .seconds_since_win = (float)s->playthrough.ticks_since_win * TL_TICK_SECONDS,
        .magnified = s->magnification > 1,
    };
    set_notice(s, &overlay, keys);
    if (s->xray)
        hud_draw_xray_legend(c);
    else
        hud_draw(c, &view.frame, &overlay);
    if (s->using_touch)
        touch_draw(&s->touch, c, s->playthrough.game);
    hud_draw_notice(c, &overlay);
    if (s->meter.shown)
        hud_draw_meter(c, s->meter.words);
    return true;
}
