// Keeps the document and its file in step, without ever losing either one's changes.
#include "editor/parts.h"
#include "platform/files.h"
#include "platform/problem.h"

bool editor_is_unsaved(const editor *e) {
    return !tl_text_equals(&e->document.settled, &e->store.saved);
}

void saving_keep_copy(editor *e) {
    if (e->kept_revision == e->document.revision || e->recovered.bytes.count)
        return;
    e->kept_revision = e->document.revision;
    if (!editor_is_unsaved(e))
        store_drop_unsaved(&e->store);
    else if (!store_keep_unsaved(&e->store, tl_text_string(&e->document.settled)))
        editor_warn(e, problem_latest());
}

void saving_save(editor *e, bool overwrite) {
    if (!overwrite && store_changed_outside(&e->store)) {
        editor_ask(e, ASK_OVERWRITE);
        return;
    }
    const bool needed = overwrite || editor_is_unsaved(e) || !file_exists(tl_text_string(&e->store.path));
    if (needed && !store_write(&e->store, tl_text_string(&e->document.settled))) {
        editor_warn(e, problem_latest());
        return;
    }
    store_drop_unsaved(&e->store);
    editor_say(e, "Saved");
    e->wish = e->after_saving;
}

void saving_load_theirs(editor *e) {
    tl_report report = {0};
    tools_cancel(e);
    if (store_read(&e->store, &report)) {
        document_replace(&e->document, tl_text_string(&e->store.saved));
        editor_say(e, "Loaded the file's new text. Undo goes back");
    } else if (report.findings.count) {
        editor_warn(e, tl_text_string(&report.findings.items[0].message));
    }
    e->field = NULL;
    tl_report_free(&report);
}

void editor_file_changed(editor *e) {
    if (!store_changed_outside(&e->store))
        return;
    if (editor_is_unsaved(e))
        editor_warn(e, "The file has been changed outside. Saving will ask which version to keep");
    else
        saving_load_theirs(e);
}

void editor_leave(editor *e, wish how) {
    tools_cancel(e);
    e->after_saving = how;
    if (editor_is_unsaved(e) && e->question != ASK_RECOVER)
        editor_ask(e, ASK_SAVE_FIRST);
    else
        e->wish = how;
}
