#include "client/screens/table.h"

#include "client/screens/menu_screen.h"
#include "client/screens/screens.h"
#include "ui/menu_layout.h"

typedef struct screen {
    // For a menu, it adds the rows. It runs before each event and each drawing, so the rows are never out of date.
    void (*fill_menu)(session *s);
    void (*event)(session *s, const window_event *event);
    void (*update)(session *s, double seconds);
    bool (*draw)(session *s, double seconds);
} screen;

static const screen SCREENS[SCREEN_COUNT] = {
    [SCREEN_PLAY] = {NULL, play_screen_event, play_screen_update, play_screen_draw},
    [SCREEN_EDIT] = {NULL, edit_screen_event, edit_screen_update, edit_screen_draw},
    [SCREEN_TITLE] = {title_screen_fill, menu_screen_event, menu_screen_update, menu_screen_draw},
    [SCREEN_PAUSE] = {pause_screen_fill, pause_screen_event, menu_screen_update, pause_screen_draw},
    [SCREEN_LEVELS] = {levels_screen_fill, menu_screen_event, menu_screen_update, levels_screen_draw},
    [SCREEN_PACKS] = {packs_screen_fill, packs_screen_event, menu_screen_update, menu_screen_draw},
    [SCREEN_USER_LEVELS] = {user_levels_screen_fill, user_levels_screen_event, menu_screen_update, menu_screen_draw},
    [SCREEN_SETTINGS] = {settings_screen_fill, menu_screen_event, menu_screen_update, menu_screen_draw},
    [SCREEN_PICTURE_SETTINGS] = {setting_group_screen_fill, menu_screen_event, menu_screen_update, menu_screen_draw},
    [SCREEN_SOUND_SETTINGS] = {setting_group_screen_fill, menu_screen_event, menu_screen_update, menu_screen_draw},
    [SCREEN_CONTROL_SETTINGS] = {setting_group_screen_fill, menu_screen_event, menu_screen_update, menu_screen_draw},
    [SCREEN_ACCESS_SETTINGS] = {setting_group_screen_fill, menu_screen_event, menu_screen_update, menu_screen_draw},
    [SCREEN_BUTTONS] = {buttons_screen_fill, keys_screen_event, menu_screen_update, menu_screen_draw},
    [SCREEN_KEYS] = {keys_screen_fill, keys_screen_event, menu_screen_update, menu_screen_draw},
    [SCREEN_CREDITS] = {NULL, credits_screen_event, credits_screen_update, credits_screen_draw},
    [SCREEN_ENDING] = {ending_screen_fill, menu_screen_event, menu_screen_update, menu_screen_draw},
};

static void fill_menu(session *s) {
    if (!SCREENS[s->screen].fill_menu)
        return;
    SCREENS[s->screen].fill_menu(s);
    menu_lay_out(&s->menu, s->playthrough.game->sim->camera.aspect, settings_text_scale(&s->profile.settings));
}

void screen_event(session *s, const window_event *event) {
    fill_menu(s);
    SCREENS[s->screen].event(s, event);
}

void screen_update(session *s, double seconds) {
    SCREENS[s->screen].update(s, seconds);
}

bool screen_draw(session *s, double seconds) {
    fill_menu(s);
    return SCREENS[s->screen].draw(s, seconds);
}
