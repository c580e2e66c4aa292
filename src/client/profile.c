#include "client/profile.h"

typedef enum sync_mode { SYNC_LOAD, SYNC_SAVE } sync_mode;

// Ends the reading of a file, and writes `json` to it if it is being saved or needs repair.
static bool finish(profile *p, saved_file *file, sync_mode mode, tl_text *json) {
    saved_file_finish(file, &p->warnings);
    if (mode == SYNC_LOAD)
        saved_file_warn_of_unknown_keys(file, &p->warnings);
    bool written = false;
    if (mode == SYNC_SAVE || file->damaged)
        written = saved_file_write(file, json);
    saved_file_close(file);
    tl_text_free(json);
    return written;
}

// What another game has changed stays in the file, and takes effect here at the next launch.
static bool sync_settings(profile *p, sync_mode mode) {
    saved_file file;
    saved_file_open(&file, "settings.json");
    settings merged = p->last_saved;
    const unknown_settings unknown = settings_read(&file, &merged);
    settings_apply_changes(&merged, &p->last_saved, &p->settings);
    tl_text json = {0};
    settings_write(&merged, unknown, &json);
    const bool written = finish(p, &file, mode, &json);
    if (mode == SYNC_LOAD)
        p->settings = merged;
    if (mode == SYNC_LOAD || written)
        p->last_saved = p->settings;
    return written;
}

static bool sync_progress(profile *p, sync_mode mode) {
    saved_file file;
    saved_file_open(&file, "progress.json");
    progress merged;
    progress_read(&file, &merged);
    progress_merge(&merged, &p->progress);
    if (p->progress.last_played && (p->last_played_is_new || !merged.last_played))
        progress_set_last_played(&merged, p->progress.last_played);
    progress_free(&p->progress);
    p->progress = merged;
    tl_text json = {0};
    progress_write(&merged, &json);
    const bool written = finish(p, &file, mode, &json);
    if (written)
        p->last_played_is_new = false;
    return written;
}

void profile_load(profile *p) {
    *p = (profile){.settings = settings_default(), .last_saved = settings_default()};
    if (!saves_available())
        return;
    sync_settings(p, SYNC_LOAD);
    sync_progress(p, SYNC_LOAD);
}

void profile_free(profile *p) {
    progress_free(&p->progress);
    tl_text_free(&p->warnings);
}

void profile_set_last_played(profile *p, const char *level_key) {
    progress_set_last_played(&p->progress, level_key);
    p->last_played_is_new = true;
}

bool profile_save_settings(profile *p) {
    if (!saves_available())
        return false;
    return sync_settings(p, SYNC_SAVE);
}

bool profile_save_progress(profile *p) {
    if (!saves_available())
        return false;
    return sync_progress(p, SYNC_SAVE);
}
