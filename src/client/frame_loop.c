// One frame of the game in a window. It deals with what is the same on every screen, such as the pointer, F11 and
// reloading, and leaves the rest to the screen that is showing.
#include "client/client.h"
#include "client/editing.h"
#include "client/fetching.h"
#include "client/opening.h"
#include "client/pacing.h"
#include "client/reloading.h"
#include "client/screens/table.h"
#include "ui/error_overlay.h"

#include <string.h>

static const double WARNING_SECONDS = 12;
static const float STICK_CURSOR_SPEED = 1.5f; // frame heights a second, at full tilt
static const double MAX_STICK_SECONDS = 0.1;  // so that a slow frame does not throw the cursor

// ---- Events

static void follow_mouse(session *s) {
    window_size_in_pixels(s->window, &s->width, &s->height);
    const letterbox box = session_letterbox(s);
    if (!s->using_pad)
        s->controls.cursor = letterbox_cursor(&box, s->pointer);
}

// A small tilt moves the cursor slowly, for fine aim.
static void follow_sticks(session *s, double seconds) {
    const sticks now = window_sticks(s->window);
    const float tilt = tl_length(tl_v3(now.aim.x, now.aim.y, 0));
    const float speed = STICK_CURSOR_SPEED * (float)s->profile.settings.aim_sensitivity / 100;
    const float step = tilt * speed * (float)fmin(seconds, MAX_STICK_SECONDS);
    const float down = s->profile.settings.invert_aim ? -now.aim.y : now.aim.y;
    tl_vec2 *cursor = &s->controls.cursor;
    if (tilt > 0 || now.run != 0)
        s->using_pad = true;
    s->controls.stick_run = s->screen == SCREEN_PLAY ? now.run : 0;
    *cursor = (tl_vec2){{tl_clamp(cursor->x + now.aim.x * step / s->playthrough.game->sim->camera.aspect, 0, 1),
                         tl_clamp(cursor->y + down * step, 0, 1)}};
}

// A finger moves the pointer only if the screen decides so, since it may be on a button.
static void note_device(session *s, const window_event *event) {
    const bool down = event->type == WINDOW_KEY_DOWN;
    if (down || event->type == WINDOW_POINTER_MOVED || window_event_is_finger(event)) {
        s->using_pad = event->key >= KEY_PAD_A;
        s->using_touch = window_event_is_finger(event);
    }
    if (down || window_event_is_finger(event) || event->type == WINDOW_FOCUS_GAINED || event->type == WINDOW_FOCUS_LOST)
        s->unfocused = event->type == WINDOW_FOCUS_LOST;
    if (event->type != WINDOW_FOCUS_GAINED && !s->using_touch)
        s->pointer = event->pointer;
    follow_mouse(s);
}

static void set_full_screen(session *s, bool full) {
    s->profile.settings.full_screen = full;
    session_save_settings(s);
}

// Play has paused, since the window counted as hidden.
static void remake_renderer(session *s) {
    thumbnails_free(&s->thumbnails);
    renderer_free(s->renderer);
    s->renderer = renderer_create(RENDER_LIT);
    if (!s->renderer || !renderer_draft_level(s->renderer, s->level)) {
        s->failed = true;
        s->quit = true;
    }
}

// A pasted link or path is opened, unless the editor has a use for the text. A link always has a #.
static bool opens_pasted(const session *s, const char *text) {
    const bool for_editor = s->screen == SCREEN_EDIT && (editor_is_typing(s->editor) || strpbrk(text, "{["));
    return !for_editor && strchr(text, '#');
}

static void handle_event(session *s, const window_event *event) {
    redraw_request(&s->redraw);
    if (event->type == WINDOW_EXPOSED)
        return;
    note_device(s, event);
    const bool down = event->type == WINDOW_KEY_DOWN;
    if (event->type == WINDOW_QUIT)
        s->quit = true;
    else if (event->type == WINDOW_CLOSE ||
             (down && s->editor && s->screen != SCREEN_EDIT && event->control && event->letter == 'q'))
        editing_quit(s);
    else if (down && event->key == KEY_F11)
        set_full_screen(s, !s->profile.settings.full_screen);
    else if (event->type == WINDOW_LEFT_FULL_SCREEN)
        set_full_screen(s, false);
    else if (event->type == WINDOW_CONTEXT_RESTORED)
        remake_renderer(s);
    else if (event->type == WINDOW_OPEN || (event->type == WINDOW_PASTE && opens_pasted(s, event->opened)))
        opening_open(s, event->opened);
    else if (event->type == WINDOW_EDIT)
        opening_open_level(s, event->opened, true);
    else
        screen_event(s, event);
}

// The editor's buttons are where they were last drawn, so after a press it draws before it takes any more.
static void take_events(session *s) {
    window_event event;
    while (!s->quit) {
        if (!window_next_event(s->window, &event))
            return;
        handle_event(s, &event);
        window_set_typing(s->window, s->screen == SCREEN_EDIT && editor_is_typing(s->editor));
        if (s->screen == SCREEN_EDIT && event.type == WINDOW_KEY_DOWN && event.key < KEY_WHEEL_UP &&
            !editor_is_typing(s->editor))
            return;
    }
}

// ---- Drawing

static const char *asset_error(const session *s) {
    if (s->reload.shader_error.bytes.count)
        return tl_text_string(&s->reload.shader_error);
    const char *texture_error = renderer_texture_error(s->renderer);
    return *texture_error ? texture_error : audio_error(&s->audio);
}

static bool draw(session *s, double seconds) {
    pacing_begin_drawing(s);
    if (!screen_draw(s, seconds))
        return false;
    canvas *c = renderer_canvas(s->renderer);
    const hot_reload *l = &s->reload;
    const tl_report nothing = {0}; // the editor lists the level's errors itself
    error_overlay_draw(c, s->screen == SCREEN_EDIT ? &nothing : &l->report, asset_error(s));
    error_overlay_draw_warnings(c, tl_text_string(&s->profile.warnings));
    pacing_end_drawing(s);
    window_show_frame(s->window);
    return true;
}

// A warning waits for a player who is in another window.
static void age_messages(session *s, double seconds) {
    s->notice_seconds = tl_max(s->notice_seconds - (float)seconds, 0);
    if (s->profile.warnings.bytes.count && !s->unfocused)
        s->warning_seconds += seconds;
    if (s->warning_seconds > WARNING_SECONDS) {
        tl_text_clear(&s->profile.warnings);
        s->warning_seconds = 0;
    }
}

static still_view still_view_of(const session *s) {
    const bool editing = s->editor && s->screen == SCREEN_EDIT;
    return (still_view){
        .width = s->width,
        .height = s->height,
        .cursor = s->controls.cursor,
        .editor_centre = s->editor ? s->editor->centre : TL_ZERO,
        .has_notice = editing ? s->editor->notice_seconds > 0 : s->notice_seconds > 0,
        .warning_bytes = s->profile.warnings.bytes.count,
        .baking = renderer_is_refining(s->renderer),
    };
}

// A picture that has not changed is not drawn again, and the time is slept away unless there is light to bake.
static frame_result draw_or_rest(session *s, double seconds) {
    const still_view view = still_view_of(s);
    const bool solving = s->editor && s->screen == SCREEN_EDIT && solving_is_busy(s->editor);
    if (pacing_is_playing(s) || solving)
        redraw_request(&s->redraw);
    const bool changed = redraw_is_due(&s->redraw, &view);
    if (changed && s->screen == SCREEN_EDIT)
        session_set_title(s);
    if (changed && !window_is_hidden(s->window)) {
        if (!draw(s, seconds)) {
            s->failed = true;
            s->quit = true;
        }
    } else if (!view.baking) {
        return FRAME_IDLE;
    }
    return s->quit ? FRAME_QUIT : FRAME_BUSY;
}

frame_result client_frame(session *s, double seconds) {
    pacing_begin_frame(s, seconds);
    renderer_refine(s->renderer, pacing_seconds_for_baking(s));
    pacing_begin_work(s);
    take_events(s);
    if (!s->quit)
        reload_saved_files(s, seconds);
    if (!s->quit)
        fetching_update(s);
    if (s->quit)
        return FRAME_QUIT;
    if (s->screen == SCREEN_PLAY && window_is_hidden(s->window))
        session_go_to(s, SCREEN_PAUSE);
    follow_mouse(s);
    follow_sticks(s, seconds);
    meter_add_frame(&s->meter, seconds, session_render_scale(s));
    age_messages(s, seconds);
    audio_frame(&s->audio, (float)seconds);
    screen_update(s, seconds);
    if (s->editor && !s->quit)
        editing_advance(s, seconds);
    return s->quit ? FRAME_QUIT : draw_or_rest(s, seconds);
}
