// The pause menu.
#include "client/editing.h"
#include "client/screens/menu_screen.h"
#include "client/screens/play_hints.h"
#include "client/screens/screens.h"
#include "client/screens/world_view.h"
#include "client/sharing.h"
#include "ui/hud.h"

static void restart(session *s, int unused) {
    (void)unused;
    session_retry(s);
    if (!s->quit)
        session_go_to(s, SCREEN_PLAY);
}

static void hint(session *s, int unused) {
    (void)unused;
    play_hints_ask(s);
    if (!s->quit)
        session_go_to(s, SCREEN_PLAY);
}

static void edit(session *s, int unused) {
    (void)unused;
    editing_enter(s);
}

static void share(session *s, int unused) {
    (void)unused;
    sharing_copy_link(s);
}

static const menu_action RESTART = {restart}, HINT = {hint}, EDIT = {edit}, SHARE = {share};

void pause_screen_fill(session *s) {
    menu_screen_begin(s, "Paused", s->level->name);
    menu_screen_add_back(s, "Resume", SCREEN_PLAY);
    menu_add(&s->menu, "Restart", "", &RESTART, 0);
    menu_add(&s->menu, "Hint", play_hints_next_label(s), &HINT, 0);
    menu_add(&s->menu, s->editor ? "Back to the editor" : "Edit this level", "F2", &EDIT, 0);
    if (s->level_index < 0)
        menu_add(&s->menu, "Share", "Copy a link", &SHARE, 0);
    menu_screen_add_common_rows(s);
}

void pause_screen_event(session *s, const window_event *event) {
    if (event->type == WINDOW_KEY_DOWN && event->key == KEY_F2)
        editing_enter(s);
    else
        menu_screen_event(s, event);
}

// While another window has the focus, the menu is left out: a designer in a text editor wants to see the level.
bool pause_screen_draw(session *s, double seconds) {
    if (!s->unfocused)
        return menu_screen_draw(s, seconds);
    world_view view;
    if (!world_view_draw(s, seconds, &view))
        return false;
    canvas *c = renderer_canvas(s->renderer);
    hud_draw_markers(c, &view.frame);
    hud_draw_notice(c, &(hud){.notice = s->notice_seconds > 0 ? s->notice : "Paused"});
    return true;
}
