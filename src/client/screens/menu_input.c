// Works a menu with the keys, a gamepad, the mouse or a finger.
#include "client/screens/menu_screen.h"
#include "ui/menu_layout.h"

// In frame heights.
static const float WHEEL_NOTCH = 0.12f;
static const float TAP_SLOP = 0.02f; // a finger that moves further is dragging

static const float SLIDER_REACH = 0.12f; // past either end of the track, as a share of its length

static const menu_row *selected_row(const session *s) {
    return &s->menu.rows.items[s->menu.selected];
}

// ---- Keys and buttons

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
    if (is_usual_key(k, ACTION_AWAY))
        return -1;
    return is_usual_key(k, ACTION_TOWARD) ? 1 : 0;
}

// These two are false if the key means nothing here.

static bool press_arrow(session *s, key k) {
    const menu_row *row = selected_row(s);
    if (step_down(k))
        menu_step_down(&s->menu, step_down(k));
    else if (step_across(k) && row->action->adjust)
        row->action->adjust(s, row->argument, step_across(k));
    else if (step_across(k) && s->menu.style == MENU_FILM)
        menu_step(&s->menu, step_across(k));
    else
        return false;
    return true;
}

static bool press_key(session *s, key k) {
    const menu_row *row = selected_row(s);
    if ((k == KEY_ENTER || k == KEY_SPACE || k == KEY_PAD_A) && row->action->choose) {
        row->action->choose(s, row->argument);
    } else if (k == KEY_ESCAPE || k == KEY_PAD_B || k == KEY_PAD_START) {
        if (s->back != s->screen)
            session_go_to(s, s->back);
    } else {
        return press_arrow(s, k);
    }
    return true;
}

// ---- The mouse and fingers

// Returns the row, or -1 if the cursor is on none.
static int select_under_cursor(session *s) {
    const int row = menu_row_at(&s->menu, s->controls.cursor);
    if (row >= 0)
        s->menu.selected = row;
    return row;
}

static bool is_on_slider(const session *s, int row, tl_vec2 cursor) {
    if (row < 0 || row >= s->menu.rows.count || s->menu.rows.items[row].kind != ROW_SLIDER)
        return false;
    return fabsf(menu_along_control(&s->menu, row, cursor) - 0.5f) < 0.5f + SLIDER_REACH;
}

static void follow_grip(session *s) {
    const tl_vec2 cursor = s->controls.cursor;
    if (s->grip.kind == GRIP_SLIDER) {
        const menu_row *row = &s->menu.rows.items[s->grip.row];
        row->action->slide(s, row->argument, tl_clamp(menu_along_control(&s->menu, s->grip.row, cursor), 0, 1));
    } else if (s->grip.kind == GRIP_SCROLL_BAR) {
        menu_scroll_to(&s->menu, cursor);
    } else if (s->grip.kind == GRIP_ROWS) {
        menu_scroll_by(&s->menu, s->grip.last.y - cursor.y);
        s->grip.last = cursor;
    }
}

// A click on a choice's left arrow goes to the value before, and any other click to the next.
static void click_row(session *s, int index) {
    const menu_row *row = &s->menu.rows.items[index];
    const float along = menu_along_control(&s->menu, index, s->controls.cursor);
    if (row->kind == ROW_CHOICE && fabsf(along) < 0.25f)
        row->action->adjust(s, row->argument, -1);
    else if (row->action->choose)
        row->action->choose(s, row->argument);
    audio_click(&s->audio);
}

static void press_at_cursor(session *s) {
    const int row = select_under_cursor(s);
    s->grip = (menu_grip){.row = row};
    if (menu_is_on_scroll_bar(&s->menu, s->controls.cursor))
        s->grip.kind = GRIP_SCROLL_BAR;
    else if (is_on_slider(s, row, s->controls.cursor))
        s->grip.kind = GRIP_SLIDER;
    else if (row >= 0)
        click_row(s, row);
    follow_grip(s);
}

// A finger that sets off along a slider moves it, and any other scrolls the rows.
static void begin_drag(session *s) {
    const tl_vec2 from = s->grip.last, to = s->controls.cursor;
    const float across = fabsf(to.x - from.x) * s->menu.frame.x / s->menu.frame.y, down = fabsf(to.y - from.y);
    if (tl_max(across, down) < TAP_SLOP)
        return;
    s->grip.kind = across > down && is_on_slider(s, s->grip.row, from) ? GRIP_SLIDER : GRIP_ROWS;
}

static void take_finger(session *s, const window_event *event) {
    const letterbox box = session_letterbox(s);
    s->pointer = event->pointer;
    s->controls.cursor = letterbox_cursor(&box, event->pointer);
    if (event->type == WINDOW_FINGER_DOWN) {
        s->grip = (menu_grip){.kind = GRIP_TAP, .row = select_under_cursor(s), .last = s->controls.cursor};
    } else if (event->type == WINDOW_FINGER_MOVED) {
        if (s->grip.kind == GRIP_TAP)
            begin_drag(s);
        follow_grip(s);
    } else {
        if (s->grip.kind == GRIP_TAP)
            press_at_cursor(s);
        s->grip.kind = GRIP_NONE;
    }
}

static void take_key(session *s, key k) {
    if (k == KEY_MOUSE_LEFT) {
        press_at_cursor(s);
    } else if (k == KEY_WHEEL_UP || k == KEY_WHEEL_DOWN) {
        menu_scroll_by(&s->menu, k == KEY_WHEEL_UP ? -WHEEL_NOTCH : WHEEL_NOTCH);
        select_under_cursor(s);
    } else if (k != KEY_NONE && press_key(s, k)) {
        audio_click(&s->audio);
    }
}

// Only the arrows repeat, since W, A, S or D may still be held from play.
static bool repeats(key k) {
    return k == KEY_LEFT || k == KEY_RIGHT || k == KEY_UP || k == KEY_DOWN;
}

void menu_screen_event(session *s, const window_event *event) {
    if (window_event_is_finger(event))
        take_finger(s, event);
    else if (event->type == WINDOW_POINTER_MOVED && s->grip.kind != GRIP_NONE)
        follow_grip(s);
    else if (event->type == WINDOW_POINTER_MOVED)
        select_under_cursor(s);
    else if (event->type == WINDOW_FOCUS_LOST || (event->type == WINDOW_KEY_UP && event->key == KEY_MOUSE_LEFT))
        s->grip.kind = GRIP_NONE;
    else if (event->type == WINDOW_KEY_DOWN || (event->type == WINDOW_KEY_REPEAT && repeats(event->key)))
        take_key(s, event->key);
}
