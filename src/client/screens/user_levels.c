// The list of the player's own levels, with the ways to get another.
#include "content/user_levels.h"
#include "client/opening.h"
#include "client/screens/menu_screen.h"
#include "client/screens/screens.h"
#include "platform/log.h"
#include "platform/page.h"

#include <string.h>

// Free the result. It is empty if the level has gone since the list was made.
static tl_text path_of(int index) {
    tl_arena arena = {0};
    tl_text path = {0};
    const char **names = NULL;
    if (index < user_levels_list(&arena, &names)) {
        user_levels_folder(&path);
        tl_text_add(&path, names[index]);
    }
    tl_arena_free(&arena);
    return path;
}

static void play(session *s, int index) {
    tl_text path = path_of(index);
    opening_open_level(s, tl_text_string(&path), false);
    tl_text_free(&path);
}

static void make_new(session *s, int unused) {
    (void)unused;
    tl_text path = {0};
    if (user_levels_add_new(&path))
        opening_open_level(s, tl_text_string(&path), true);
    else
        session_warn_of_last_error(s);
    tl_text_free(&path);
}

static void choose_files(session *s, int unused) {
    (void)s;
    (void)unused;
    PAGE->choose_files();
}

static const menu_action PLAY = {play}, MAKE_NEW = {make_new}, CHOOSE_FILES = {choose_files};

void user_levels_screen_fill(session *s) {
    menu_screen_begin(s, "Your levels", "Drop a level here, or paste a link, to open it");
    menu_add(&s->menu, "New level", "", &MAKE_NEW, 0);
    if (PAGE)
        menu_add(&s->menu, "Open a file", "", &CHOOSE_FILES, 0);
    tl_arena arena = {0};
    const char **names = NULL;
    const int count = user_levels_list(&arena, &names);
    for (int i = 0; i < count; i++) {
        const bool selected = s->menu.rows.count == s->menu.selected;
        const char *hint = s->removing == s->menu.selected ? "Del again removes" : "F2 edits, Del removes";
        const char *stem = tl_arena_string(&arena, names[i], strlen(names[i]) - strlen(".json"));
        menu_add(&s->menu, stem ? stem : names[i], selected ? hint : "", &PLAY, i);
    }
    tl_arena_free(&arena);
    menu_screen_add_back(s, "Back", s->home);
}

void user_levels_screen_event(session *s, const window_event *event) {
    const menu_row *row = &s->menu.rows.items[s->menu.selected];
    const key pressed = event->type == WINDOW_KEY_DOWN && row->action == &PLAY ? event->key : KEY_NONE;
    if (pressed != KEY_F2 && pressed != KEY_DELETE && pressed != KEY_BACKSPACE) {
        menu_screen_event(s, event);
        if (s->removing != s->menu.selected)
            s->removing = 0;
        return;
    }
    tl_text path = path_of(row->argument);
    if (pressed == KEY_F2) {
        opening_open_level(s, tl_text_string(&path), true);
    } else if (s->removing == s->menu.selected) {
        user_levels_remove(tl_text_string(&path));
        s->removing = 0;
    } else {
        s->removing = s->menu.selected;
    }
    tl_text_free(&path);
}
