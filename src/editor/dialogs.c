#include "editor/dialogs.h"
#include "editor/clipboard.h"
#include "editor/edit_command.h"
#include "editor/lanes.h"
#include "editor/layout.h"
#include "editor/saving.h"

static const float WIDTH = 680, HEIGHT = 148, MARGIN = 22;

typedef enum reply {
    REPLY_CANCEL,
    REPLY_SAVE,
    REPLY_DISCARD,
    REPLY_OVERWRITE,
    REPLY_LOAD_THEIRS,
    REPLY_RECOVER,
    REPLY_FORGET,
    REPLY_STORE,
    REPLY_WIDEN,
    REPLY_SAVE_SNIPPET,
    REPLY_REMOVE_SNIPPET
} reply;

typedef struct answer {
    reply reply;
    const char *key_name; // Enter, Esc or a capital letter
    const char *label;
} answer;

static const struct {
    const char *heading, *words;
    answer answers[3];
} DIALOGS[] = {
    [DIALOG_SAVE_FIRST] = {"Save your changes?",
                           "The level has changes that are not in its file.",
                           {{REPLY_SAVE, "Enter", "Save"},
                            {REPLY_DISCARD, "N", "No, discard them"},
                            {REPLY_CANCEL, "Esc", "Keep editing"}}},
    [DIALOG_OVERWRITE] = {"The file has been changed outside the editor",
                          "Overwriting loses those changes. If you load them, undo brings yours back.",
                          {{REPLY_OVERWRITE, "O", "Overwrite"},
                           {REPLY_LOAD_THEIRS, "L", "Load the file"},
                           {REPLY_CANCEL, "Esc", "Cancel"}}},
    [DIALOG_RECOVER] = {"Recover unsaved work?",
                        "The editor last closed with changes to this level that were not saved.",
                        {{REPLY_RECOVER, "Enter", "Recover them"}, {REPLY_FORGET, "N", "No, discard them"}}},
    [DIALOG_STORE_FOUND] = {"Store the search's win as the solution?",
                            "It takes the place of any earlier solution, and the level is saved with it.",
                            {{REPLY_STORE, "Enter", "Store it"}, {REPLY_CANCEL, "Esc", "Not now"}}},
    [DIALOG_STORE_SOLUTION] = {"You won. Store this run as the solution?",
                               "It takes the place of any earlier solution, and the level is saved with it.",
                               {{REPLY_STORE, "Enter", "Store it"}, {REPLY_CANCEL, "Esc", "Not now"}}},
    [DIALOG_WIDEN] = {"Widen the barriers to span every lane?",
                      "The selected objects stood across the whole room. Now the player can walk round them.",
                      {{REPLY_WIDEN, "Enter", "Widen them"}, {REPLY_CANCEL, "Esc", "Leave them"}}},
    [DIALOG_NAME_SNIPPET] = {"Name the snippet",
                             "",
                             {{REPLY_SAVE_SNIPPET, "Enter", "Save"}, {REPLY_CANCEL, "Esc", "Cancel"}}},
    [DIALOG_REMOVE_SNIPPET] = {"Delete the chosen snippet?",
                               "This cannot be undone. Levels that it has been placed in do not change.",
                               {{REPLY_REMOVE_SNIPPET, "D", "Delete it"}, {REPLY_CANCEL, "Esc", "Keep it"}}},
};

// The store takes the hash of the file that the recovered work started from, so that saving asks before it overwrites
// a newer file.
static void recover(editor *e) {
    document_replace(&e->document, tl_text_string(&e->recovery.found));
    e->store.hash = e->recovery.found_based_on;
    editor_say(e, "Recovered. Undo goes back to the saved file");
}

void dialogs_answer(editor *e, int index) {
    const reply chosen = DIALOGS[e->dialog].answers[index].reply;
    if (chosen == REPLY_STORE)
        e->after_saving = e->dialog == DIALOG_STORE_FOUND ? REQUEST_STORE_FOUND : REQUEST_STORE_SOLUTION;
    if (chosen == REPLY_SAVE_SNIPPET) {
        if (!clipboard_save_snippet(e, tl_text_string(&e->typing.text)))
            return;
    }
    e->dialog = DIALOG_NONE;
    if (chosen == REPLY_REMOVE_SNIPPET)
        clipboard_remove_snippet(e);
    if (chosen == REPLY_WIDEN) {
        lanes_widen(&e->objects, &e->document, &e->old_lanes, &e->selection);
        document_commit(&e->document);
    }
    if (chosen == REPLY_SAVE || chosen == REPLY_STORE || chosen == REPLY_OVERWRITE)
        saving_save(e, chosen == REPLY_OVERWRITE);
    if (chosen == REPLY_LOAD_THEIRS)
        saving_load_theirs(e);
    if (chosen == REPLY_RECOVER)
        recover(e);
    if (chosen == REPLY_FORGET) {
        document_replace(&e->document, tl_text_string(&e->recovery.found));
        document_undo(&e->document);
        editor_say(e, "Discarded. Until the next edit, redo brings them back");
    }
    if (chosen == REPLY_DISCARD || chosen == REPLY_FORGET)
        recovery_drop(&e->recovery);
    if (chosen == REPLY_DISCARD)
        e->request = e->after_saving;
    if ((chosen == REPLY_RECOVER || chosen == REPLY_FORGET) && e->recovery.more_waiting)
        editor_warn(e,
                    "Another editor left unsaved work too. Close this one and open the level again to be offered it");
    tl_text_free(&e->recovery.found);
}

void dialogs_key(editor *e, const window_event *event) {
    const char letter[] = {event->letter, '\0'};
    const char *name = event->key == KEY_ENTER || event->key == KEY_NUMBER_PAD_ENTER ? "Enter"
                       : event->key == KEY_ESCAPE                                    ? "Esc"
                                                                                     : letter;
    for (int i = 0; i < TL_COUNT(DIALOGS[0].answers) && event->type == WINDOW_KEY_DOWN; i++) {
        const answer *a = &DIALOGS[e->dialog].answers[i];
        if (a->key_name && tl_same_word(a->key_name, name)) {
            dialogs_answer(e, i);
            return;
        }
    }
    if (editor_is_typing(e))
        text_field_event(&e->typing, event);
}

void dialogs_draw(editor *e) {
    widgets *w = &e->widgets;
    if (!e->dialog)
        return;
    // A question about the selection keeps out of its way.
    const bool aside = e->dialog == DIALOG_WIDEN || e->dialog == DIALOG_NAME_SNIPPET;
    const float top = aside ? e->bottom_panel_top - HEIGHT - GAP : (w->size.y - HEIGHT) / 2;
    const area box = {(w->size.x - WIDTH) / 2, top, WIDTH, HEIGHT};
    widget_fill(w, (area){-GAP, -GAP, w->size.x + 2 * GAP, w->size.y + 2 * GAP},
                (tint){COLOR_SHADE, aside ? 0.2f : 0.5f});
    widget_fill(w, (area){box.left - 1, box.top - 1, WIDTH + 2, HEIGHT + 2}, (tint){COLOR_PORTAL_A, 1});
    widget_panel(w, box);
    widget_text(w, (area){box.left + MARGIN, box.top + MARGIN, WIDTH - 2 * MARGIN, ROW_HEIGHT},
                DIALOGS[e->dialog].heading, COLOR_INK);
    const area words = {box.left + MARGIN, box.top + MARGIN + 30, WIDTH - 2 * MARGIN, 2 * WIDGET_LINE_HEIGHT};
    widget_paragraph(w, words, DIALOGS[e->dialog].words, COLOR_FAINT);
    if (editor_is_typing(e))
        text_field_draw(&e->typing, w, (area){words.left, words.top, words.width, ROW_HEIGHT + GAP});
    area place = {box.left + MARGIN, box.top + HEIGHT - MARGIN - 30, 0, 30};
    for (int i = 0; i < TL_COUNT(DIALOGS[0].answers) && DIALOGS[e->dialog].answers[i].label; i++) {
        const answer *a = &DIALOGS[e->dialog].answers[i];
        const float width = widget_button(w, (hot_spot){place, COMMAND_ANSWER, i}, a->key_name, a->label, false);
        place.left += 2 * GAP + width;
    }
}
