#include "editor/saving.h"
#include "editor/tools.h"
#include "platform/files.h"
#include "platform/log.h"

static bool has_edits(const editor *e) {
    return !tl_text_equals(&e->document.committed, &e->store.saved);
}

bool editor_is_unsaved(const editor *e) {
    return e->store.lost || has_edits(e);
}

void saving_keep_copy(editor *e) {
    if (e->kept_revision == e->document.revision || e->recovery.found.bytes.count)
        return;
    e->kept_revision = e->document.revision;
    if (!editor_is_unsaved(e))
        recovery_drop(&e->recovery);
    else if (!recovery_keep(&e->recovery, tl_text_string(&e->document.committed), e->store.hash))
        editor_warn(e, log_last_error());
}

void saving_save(editor *e, bool overwrite) {
    if (!overwrite && store_changed_outside(&e->store)) {
        editor_open_dialog(e, DIALOG_OVERWRITE);
        return;
    }
    const bool needed = overwrite || editor_is_unsaved(e) || !file_exists(tl_text_string(&e->store.path));
    if (needed) {
        if (!store_write(&e->store, tl_text_string(&e->document.committed))) {
            editor_warn(e, log_last_error());
            return;
        }
    }
    recovery_drop(&e->recovery);
    editor_say(e, "Saved");
    e->request = e->after_saving;
}

void saving_load_theirs(editor *e) {
    tl_report report = {0};
    tools_cancel(e);
    editor_close_field(e);
    if (store_read(&e->store, &report)) {
        document_replace(&e->document, tl_text_string(&e->store.saved));
        e->kept_revision = 0; // the text may be the same, and yet no longer unsaved
        editor_say(e, "Loaded the file's new text. Undo goes back");
    } else if (report.findings.count) {
        editor_warn(e, tl_text_string(&report.findings.items[0].message));
    }
    tl_report_free(&report);
}

// While the file does not hold the level, the editor has the only copy, which is unsaved work like any other.
static void set_lost(editor *e, bool lost) {
    if (lost == e->store.lost)
        return;
    e->store.lost = lost;
    e->kept_revision = 0;
    saving_keep_copy(e);
}

void editor_file_changed(editor *e) {
    if (!file_exists(tl_text_string(&e->store.path))) {
        if (e->store.hash && !e->store.lost)
            editor_warn(e, "The file has been deleted or moved. Ctrl S writes it again");
        set_lost(e, e->store.hash != 0);
        return;
    }
    if (store_changed_outside(&e->store) && has_edits(e))
        editor_warn(e, "The file has been changed outside. Saving will ask which version to keep");
    else if (store_changed_outside(&e->store))
        saving_load_theirs(e);
    set_lost(e, store_changed_outside(&e->store));
}

void editor_leave(editor *e, editor_request how) {
    tools_cancel(e);
    editor_file_changed(e); // the owner may not have noticed yet
    e->after_saving = how;
    if (editor_is_unsaved(e) && e->dialog != DIALOG_RECOVER)
        editor_open_dialog(e, DIALOG_SAVE_FIRST);
    else
        e->request = how;
}
