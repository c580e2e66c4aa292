#include "client/screens/menu_screen.h"

#include "client/editing.h"
#include "client/screens/world_view.h"
#include "platform/page.h"
#include "ui/hud.h"
#include "ui/menu_draw.h"

#include <stdio.h>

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

static const menu_action QUIT = {quit};
const menu_action FOLLOW_LINK = {follow_link}, ENTER_LEVEL = {enter_level};

void menu_screen_begin(session *s, const char *heading, const char *subheading) {
    menu_clear(&s->menu);
    s->menu.heading = heading;
    s->menu.subheading = subheading;
    s->back = s->screen;
}

void menu_screen_add_link(session *s, const char *label, screen_id target) {
    menu_add(&s->menu, label, "", &FOLLOW_LINK, (int)target);
}

void menu_screen_add_back(session *s, const char *label, screen_id target) {
    menu_screen_add_link(s, label, target);
    s->back = target;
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

// ---- The backdrop, and drawing

bool menu_screen_backdrop_plays(const session *s) {
    return s->home == SCREEN_TITLE && s->screen != SCREEN_LEVELS && !s->profile.settings.reduced_motion &&
           !s->unfocused && !window_is_hidden(s->window);
}

void menu_screen_update(session *s, double seconds) {
    audio_tick(&s->audio, NULL);
    if (!menu_screen_backdrop_plays(s))
        return;
    playthrough_advance(&s->playthrough, seconds, &(controls){.cursor = {{0.5f, 0.5f}}}, session_aspect(s));
    if (s->playthrough.ticks_since_win >= TICKS_AFTER_WIN)
        session_show_solution(s);
}

static void draw_viewfinder(const session *s, canvas *c) {
    char words[64] = "";
    if (s->home != SCREEN_TITLE && s->level_index >= 0)
        snprintf(words, sizeof words, "Scene %d  \xC2\xB7  Take %d", s->level_index + 1,
                 playthrough_take(&s->playthrough));
    menu_draw_viewfinder(c, &s->menu, menu_screen_backdrop_plays(s), words);
}

static canvas *draw_backdrop(session *s, double seconds) {
    if (s->menu.style == MENU_FILM) {
        const letterbox box = session_letterbox(s);
        const frame_options blank = {
            .width = box.width, .height = box.height, .window_width = s->width, .window_height = s->height};
        return renderer_draw_blank(s->renderer, &blank, COLOR_CUTTING_TABLE) ? renderer_canvas(s->renderer) : NULL;
    }
    world_view view;
    if (!world_view_draw(s, seconds, &view))
        return NULL;
    canvas *c = renderer_canvas(s->renderer);
    draw_viewfinder(s, c);
    return c;
}

bool menu_screen_draw(session *s, double seconds) {
    canvas *c = draw_backdrop(s, seconds);
    if (!c)
        return false;
    menu_draw(c, &s->menu);
    if (!s->using_pad && !s->using_touch)
        menu_draw_pointer(c, s->controls.cursor);
    if (s->notice_seconds > 0)
        hud_draw_notice(c, &(hud){.notice = s->notice});
    return true;
}
