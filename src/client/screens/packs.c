// The list of packs, with the player's progress in each.
#include "client/opening.h"
#include "client/screens/menu_screen.h"
#include "client/screens/screens.h"
#include "platform/page.h"
#include "platform/paths.h"

static void open_pack(session *s, int index) {
    opening_open_pack(s, s->packs.packs.items[index].path);
}

static void choose_files(session *s, int unused) {
    (void)s;
    (void)unused;
    PAGE->choose_files();
}

static const menu_action OPEN = {open_pack}, CHOOSE_FILES = {choose_files};

static void write_state(const session *s, const listed_pack *listed, tl_text *out) {
    int won = 0;
    for (int i = 0; i < listed->pack.count; i++)
        if (progress_record(&s->profile.progress, listed->pack.levels[i].key))
            won++;
    if (s->removing && s->removing == s->menu.rows.count)
        tl_text_add(out, "Del again removes");
    else if (listed->fault)
        tl_text_add(out, "Has a mistake");
    else
        tl_text_format(out, "%d of %d", won, listed->pack.count);
}

void packs_screen_fill(session *s) {
    menu_screen_begin(s, "Packs", "Drop a pack's zip or folder here to play it");
    for (int i = 0; i < s->packs.packs.count; i++) {
        const listed_pack *listed = &s->packs.packs.items[i];
        tl_text state = {0};
        write_state(s, listed, &state);
        menu_add(&s->menu, *listed->pack.title ? listed->pack.title : path_file_name(listed->path),
                 tl_text_string(&state), &OPEN, i);
        tl_text_free(&state);
    }
    if (PAGE)
        menu_add(&s->menu, "Open a file", "", &CHOOSE_FILES, 0);
    menu_screen_add_back(s, "Back", s->home);
}

// Only a zip that the game keeps can be removed. The campaign, which is first, then takes its place.
void packs_screen_event(session *s, const window_event *event) {
    const menu_row *row = &s->menu.rows.items[s->menu.selected];
    const bool deleting = event->type == WINDOW_KEY_DOWN && (event->key == KEY_DELETE || event->key == KEY_BACKSPACE);
    if (!deleting || row->action != &OPEN || !user_packs_holds(s->packs.packs.items[row->argument].path)) {
        menu_screen_event(s, event);
        if (s->removing != s->menu.selected)
            s->removing = 0;
    } else if (s->removing == s->menu.selected) {
        file_remove(s->packs.packs.items[row->argument].path);
        open_pack(s, 0);
        if (!s->quit)
            session_go_to(s, SCREEN_PACKS);
    } else {
        s->removing = s->menu.selected;
    }
}
