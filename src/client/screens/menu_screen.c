#include "client/screens/menu_screen.h"

#include "client/editing.h"
#include "client/screens/world_view.h"
#include "platform/page.h"
#include "ui/hud.h"

// ---- Rows

static void follow_link(session *s, int target) {
    session_go_to(s, (screen_id)target);
}

static void enter_level(session *s, int level_index) {
    const screen_id home = s->home;
    s->home = SCREEN_PAUSE;
    if (!session_enter_level(s, level_index))
        s->home = home;
    else if (!s->quit)
        session_go_to(s, SCREEN_PLAY);
}

static void quit(session *s, int unused) {
    (void)unused;
    editing_quit(s);
}

static const menu_action FOLLOW_LINK = {follow_link}, ENTER_LEVEL = {enter_level}, QUIT = {quit};

void menu_screen_begin(session *s, const char *heading, const char *subheading) {
    s->menu.heading = heading;
    s->menu.subheading = subheading;
    s->menu.rows.count = 0;
    s->back = s->screen;
}

void menu_screen_add_link(session *s, const char *label, screen_id target) {
    menu_add(&s->menu, label, "", &FOLLOW_LINK, (int)target);
}

void menu_screen_add_back(session *s, const char *label, screen_id target) {
    menu_screen_add_link(s, label, target);
    s->back = target;
}

void menu_screen_add_level(session *s, const char *label, const char *value, int level_index) {
    menu_add(&s->menu, label, value, &ENTER_LEVEL, level_index);
}

void menu_screen_add_common_rows(session *s) {
    if (!s->editor)
        menu_screen_add_link(s, "Levels", SCREEN_LEVELS);
    menu_screen_add_link(s, "Settings", SCREEN_SETTINGS);
    if (!s->editor)
        menu_screen_add_link(s, "Your levels", SCREEN_USER_LEVELS);
    if (!s->editor)
        menu_screen_add_link(s, "Packs", SCREEN_PACKS);
    if (!PAGE)
        menu_add(&s->menu, "Quit", "", &QUIT, 0);
}

// ---- Events

// False if the cursor is on no row.
static bool select_under_cursor(session *s) {
    const int row = menu_row_at(&s->menu, s->controls.cursor, s->playthrough.game->sim->camera.aspect);
    if (row < 0)
        return false;
    menu_select(&s->menu, row);
    return true;
}

// The menus always answer to the usual keys, so that no choice of keys can lock a player out of them.
static bool is_usual_key(key k, action a) {
    for (int slot = 0; slot < TL_COUNT(ACTIONS[a].keys); slot++)
        if (k == ACTIONS[a].keys[slot])
            return true;
    return false;
}

static int step_across(key k) {
    if (is_usual_key(k, ACTION_LEFT) || k == KEY_STICK_LEFT)
        return -1;
    if (is_usual_key(k, ACTION_RIGHT) || k == KEY_STICK_RIGHT)
        return 1;
    return 0;
}

static int step_down(key k) {
    if (is_usual_key(k, ACTION_AWAY) || k == KEY_WHEEL_UP)
        return -1;
    if (is_usual_key(k, ACTION_TOWARD) || k == KEY_WHEEL_DOWN)
        return 1;
    return 0;
}

// False if the key means nothing here.
static bool press_key(session *s, key k) {
    bool chosen = k == KEY_ENTER || k == KEY_SPACE || k == KEY_PAD_A;
    if (k == KEY_MOUSE_LEFT)
        chosen = select_under_cursor(s);
    const menu_row *row = &s->menu.rows.items[s->menu.selected];
    if (step_down(k)) {
        menu_step(&s->menu, step_down(k));
    } else if (step_across(k) && row->action->adjust) {
        row->action->adjust(s, row->argument, step_across(k));
    } else if (chosen) {
        row->action->choose(s, row->argument);
    } else if (k == KEY_ESCAPE || k == KEY_PAD_B || k == KEY_PAD_START) {
        if (s->back != s->screen)
            session_go_to(s, s->back);
    } else {
        return false;
    }
    return true;
}

// A tap chooses a row, and a drag scrolls.
static void take_finger(session *s, const window_event *event) {
    const letterbox box = session_letterbox(s);
    s->pointer = event->pointer;
    s->controls.cursor = letterbox_cursor(&box, event->pointer);
    if (event->type == WINDOW_FINGER_DOWN) {
        s->menu_finger = (menu_finger){.down = true, .height = s->controls.cursor.y};
        select_under_cursor(s);
    } else if (event->type == WINDOW_FINGER_MOVED && s->menu_finger.down) {
        menu_drag(&s->menu, &s->menu_finger, s->controls.cursor.y);
    } else if (event->type == WINDOW_FINGER_UP) {
        const bool tapped = s->menu_finger.down && !s->menu_finger.dragged;
        s->menu_finger.down = false;
        if (tapped && press_key(s, KEY_MOUSE_LEFT))
            audio_click(&s->audio);
    }
}

void menu_screen_event(session *s, const window_event *event) {
    if (window_event_is_finger(event))
        take_finger(s, event);
    if (event->type == WINDOW_POINTER_MOVED)
        select_under_cursor(s);
    if (event->type != WINDOW_KEY_DOWN || event->key == KEY_NONE)
        return;
    if (press_key(s, event->key))
        audio_click(&s->audio);
}

// ---- The backdrop, and drawing

bool menu_screen_backdrop_plays(const session *s) {
    return s->home == SCREEN_TITLE && !s->profile.settings.reduced_motion && !s->unfocused &&
           !window_is_hidden(s->window);
}

void menu_screen_update(session *s, double seconds) {
    audio_tick(&s->audio, NULL);
    if (!menu_screen_backdrop_plays(s))
        return;
    playthrough_advance(&s->playthrough, seconds, &(controls){0}, session_aspect(s));
    if (s->playthrough.ticks_since_win >= TICKS_AFTER_WIN)
        session_show_solution(s);
}

bool menu_screen_draw(session *s, double seconds) {
    world_view view;
    if (!world_view_draw(s, seconds, &view))
        return false;
    canvas *c = renderer_canvas(s->renderer);
    menu_draw(c, &s->menu, s->controls.cursor);
    if (s->notice_seconds > 0)
        hud_draw_notice(c, &(hud){.notice = s->notice});
    return true;
}
