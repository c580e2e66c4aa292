#include "client/editing.h"

#include "client/reloading.h"
#include "client/sharing.h"
#include "content/content_file.h"
#include "content/load.h"
#include "content/solution.h"
#include "content/template.h"
#include "platform/files.h"
#include "platform/log.h"
#include "platform/page.h"
#include "replay/trim.h"

#include <stdlib.h>

static const float SECONDS_AFTER_WIN = 1;
static const float FIRST_VIEW_METRES = 40; // of a longer level, only the part round the player is shown at first

// What stands in for a level that has never been free of errors.
static const char EMPTY_LEVEL[] = "{\"version\": 1, \"player\": {\"position\": [0, 0, 0.86]}}";

// What the editor starts from if there is no file: the level in play, whose file has gone, or else a new one.
static bool write_fresh_text(const session *s, tl_text *out) {
    if (!s->level)
        return template_write(tl_text_string(&s->path), out);
    tl_text_add(out, s->level->source.text);
    return true;
}

static bool open_editor(session *s) {
    if (content_is_in_zip(tl_text_string(&s->path)))
        return log_error("a level in a zip cannot be edited; unpack the zip, and open that folder");
    s->editor = calloc(1, sizeof *s->editor);
    if (!s->editor)
        return log_error("there is not enough memory for the editor");
    tl_text fresh = {0};
    tl_report report = {0};
    bool opened = write_fresh_text(s, &fresh);
    if (opened)
        opened = editor_open(s->editor, tl_text_string(&s->path), tl_text_string(&fresh), &report);
    print_report(&report);
    tl_report_free(&report);
    tl_text_free(&fresh);
    if (!opened)
        editing_end(s);
    else if (PAGE)
        PAGE->note_editing(tl_text_string(&s->path));
    return opened;
}

void editing_end(session *s) {
    if (s->editor)
        editor_close(s->editor);
    free(s->editor);
    s->editor = NULL;
    if (PAGE)
        PAGE->note_editing("");
    tl_route_free(&s->reload.route);
}

// A file that is JSON opens whatever its errors, since the editor can mend those.
tl_level *editing_begin(session *s) {
    const char *path = tl_text_string(&s->path);
    if (!content_exists(path) && !file_check_writable(path))
        return NULL;
    if (file_exists(path) && !file_is_plain(path)) {
        log_error("%s is not an ordinary file", path);
        return NULL;
    }
    hot_reload_watch(&s->reload, path);
    if (!open_editor(s))
        return NULL;
    const tl_json *root = document_root(&s->editor->document);
    if (!root || tl_json_number_or(tl_json_get(root, "version"), 1) > TL_LEVEL_VERSION) {
        tl_level_free(load_level(path));
        return NULL;
    }
    tl_report ignored = {0};
    tl_level *empty = read_level(&(tl_file){path, EMPTY_LEVEL, sizeof EMPTY_LEVEL - 1}, NULL, &ignored);
    tl_report_free(&ignored);
    return empty;
}

static void frame_first_view(editor *e, tl_vec3 player) {
    const tl_bounds near = tl_bounds_around(player, tl_splat(FIRST_VIEW_METRES / 2));
    tl_bounds box = e->game->level->bounds;
    for (int i = 0; i < e->objects.count; i++)
        box = tl_bounds_join(box, e->objects.items[i].box);
    const bool small = tl_max_component(tl_sub(box.max, box.min)) < FIRST_VIEW_METRES;
    editor_frame(e, small ? box : (tl_bounds){tl_bounds_nearest(box, near.min), tl_bounds_nearest(box, near.max)});
    e->framed = true;
}

void editing_enter(session *s) {
    const bool resumable = s->screen != SCREEN_EDIT && s->playthrough.game->sim->player.alive &&
                           !s->playthrough.game->world->won && s->playthrough.game->world->tick;
    s->resume_point = tl_resume_point_of(s->playthrough.game);
    if (!s->editor)
        open_editor(s);
    if (!s->editor) {
        session_say(s, content_is_in_zip(tl_text_string(&s->path)) ? "Unpack the zip to edit its levels"
                                                                   : "The level's file cannot be read");
        return;
    }
    s->editor->can_resume = resumable;
    s->editor->size = (tl_vec2){{(float)s->width, (float)s->height}};
    s->editor->pointer = s->pointer;
    s->home = SCREEN_PAUSE;
    session_go_to(s, SCREEN_EDIT);
    session_restart(s);
    if (!s->editor->framed && !s->quit)
        reload_level(s);
    if (!s->editor->framed && !s->quit)
        frame_first_view(s->editor,
                         resumable ? s->resume_point.position : s->playthrough.game->actors[TL_PLAYER].position);
}

// ---- Requests from the editor

static void play_test(session *s, editor_request how) {
    editor *e = s->editor;
    if (s->reload.report.errors) {
        editor_warn(e, "Mend the errors first");
        return;
    }
    if (how == REQUEST_PLAY_FROM_CURSOR)
        s->resume_point = tl_resume_point_at(s->level, editor_play_point(e));
    const bool from_start = how == REQUEST_PLAY_FROM_START || (how == REQUEST_RESUME && !e->can_resume);
    session_go_to(s, SCREEN_PLAY);
    session_restart(s);
    bool placed = true;
    if (!from_start && !s->quit)
        placed = playthrough_resume(&s->playthrough, &s->resume_point);
    if (!placed && how == REQUEST_PLAY_FROM_CURSOR) {
        session_go_to(s, SCREEN_EDIT);
        session_restart(s);
        editor_warn(e, "There is no room for the player there");
        return;
    }
    session_say(s, "Esc goes back to the editor");
}

static void store_solution(session *s) {
    tl_text path = {0};
    solution_path_of(tl_text_string(&s->path), &path);
    const bool written = file_write_text(tl_text_string(&path), &s->winning_run);
    editor_say(s->editor, written ? "Saved, with its solution" : log_last_error());
    tl_text_free(&path);
}

// The level may have changed under a dialog, and then the search has begun again.
static void use_found_win(session *s, bool keep) {
    const tl_survey *survey = &s->editor->survey;
    if (!survey->solved || s->editor->surveyed_revision != s->editor->document.revision)
        return;
    tl_text_clear(&s->winning_run);
    tl_replay_write(&survey->solution, &s->winning_run);
    if (keep) {
        store_solution(s);
        return;
    }
    tl_replay copy;
    tl_report report = {0};
    if (tl_replay_read(&(tl_file){"", s->winning_run.bytes.items, (size_t)s->winning_run.bytes.count}, &report,
                       &copy)) {
        session_go_to(s, SCREEN_PLAY);
        session_begin(s, copy);
    }
    tl_report_free(&report);
}

// Play goes on in the level as it is in the file.
static void close_editor(session *s) {
    const bool resumable = s->editor->can_resume;
    editing_end(s);
    session_go_to(s, SCREEN_PLAY);
    reload_level(s);
    if (!s->quit)
        session_restart(s);
    if (resumable && !s->quit)
        playthrough_resume(&s->playthrough, &s->resume_point);
    s->notice_seconds = 0;
}

static void close_to_user_levels(session *s) {
    editing_end(s);
    s->editor_exit = EXIT_TO_PLAY;
    session_go_to_title(s, SCREEN_USER_LEVELS);
}

static void copy_to_clipboard(session *s) {
    if (!window_copy_text(s->window, tl_text_string(&s->editor->copied)))
        editor_warn(s->editor, log_last_error());
}

void editing_handle_request(session *s) {
    const editor_request wanted = s->editor->request;
    s->editor->request = REQUEST_NONE;
    if (wanted == REQUEST_QUIT || (wanted == REQUEST_CLOSE && s->editor_exit == EXIT_TO_DESKTOP))
        s->quit = true;
    else if (wanted == REQUEST_CLOSE && s->editor_exit == EXIT_TO_USER_LEVELS)
        close_to_user_levels(s);
    else if (wanted == REQUEST_CLOSE)
        close_editor(s);
    else if (wanted == REQUEST_WATCH_FOUND || wanted == REQUEST_STORE_FOUND)
        use_found_win(s, wanted == REQUEST_STORE_FOUND);
    else if (wanted == REQUEST_COPY)
        copy_to_clipboard(s);
    else if (wanted == REQUEST_SHARE)
        sharing_copy_link(s);
    else if (wanted == REQUEST_DOWNLOAD || wanted == REQUEST_DOWNLOAD_SOLUTION)
        sharing_download(s, wanted == REQUEST_DOWNLOAD_SOLUTION);
    else if (wanted == REQUEST_STORE_SOLUTION)
        store_solution(s);
    else if (wanted != REQUEST_NONE)
        play_test(s, wanted);
}

void editing_quit(session *s) {
    s->quit = !s->editor;
    if (s->editor && s->screen != SCREEN_EDIT)
        editing_enter(s);
    if (!s->quit) {
        editor_leave(s->editor, REQUEST_QUIT);
        editing_handle_request(s);
    }
}

// Only a run from the start, in one version of the level, is a replay.
static void end_play_test(session *s) {
    const bool storable = !s->playthrough.displaced && !s->playthrough.assisted;
    tl_text_clear(&s->winning_run);
    tl_replay_write_trimmed(&s->playthrough.rewind.inputs, s->level, &s->winning_run);
    editing_enter(s);
    if (storable)
        editor_open_dialog(s->editor, DIALOG_STORE_SOLUTION);
    else
        editor_say(s->editor, "Won. A run of your own from the start can be stored as the solution");
}

void editing_advance(session *s, double seconds) {
    if (s->screen == SCREEN_EDIT)
        editor_update(s->editor, (float)seconds, (tl_vec2){{(float)s->width, (float)s->height}});
    else if (s->playthrough.ticks_since_win >= tl_ticks(SECONDS_AFTER_WIN))
        end_play_test(s);
    reload_edits(s);
}
