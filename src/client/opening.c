#include "client/opening.h"

#include "client/editing.h"
#include "content/content_file.h"
#include "content/load.h"
#include "content/solution.h"
#include "content/user_levels.h"
#include "platform/log.h"
#include "platform/page.h"
#include "platform/paths.h"
#include "json/reader.h"

// Whether a file is near enough to a level for the editor to show its errors. If not, it says why.
static bool check_editable(session *s, const char *path) {
    if (is_replay_path(path)) {
        session_warn(s, "That is a solution; open it together with its level");
        return false;
    }
    tl_arena arena = {0};
    tl_report report = {0};
    tl_reader reader;
    tl_file file;
    const tl_json *root = NULL;
    if (read_input(path, &arena, &file, &report))
        root = tl_reader_open(&reader, &arena, &file, &report);
    if (root && tl_read_kind(&reader, root, TL_JSON_OBJECT))
        tl_read_version(&reader, root, "level", TL_LEVEL_VERSION);
    const bool editable = root && !report.errors;
    if (!editable)
        session_warn_of_report(s, &report);
    tl_report_free(&report);
    tl_arena_free(&arena);
    return editable;
}

static bool check_editor_can_close(session *s) {
    if (!s->editor || !editor_is_unsaved(s->editor))
        return true;
    session_warn(s, "The editor has unsaved changes; save them or close it, and then open the other level again");
    return false;
}

static bool is_playable(const char *path) {
    tl_level *level = peek_at_level(path);
    const bool playable = level != NULL;
    tl_level_free(level);
    return playable;
}

static void enter_editor(session *s, const char *path) {
    session_leave_level(s);
    session_set_level_path(s, path);
    s->level = editing_begin(s);
    if (!s->level || !session_present_level(s)) {
        editing_end(s);
        session_warn(s, "The level could not be opened in the editor");
        session_go_to_title(s, SCREEN_TITLE);
        return;
    }
    if (s->editor_exit == EXIT_TO_PLAY)
        s->editor_exit = EXIT_TO_USER_LEVELS;
    session_begin(s, (tl_replay){0});
    if (!s->quit)
        editing_enter(s);
}

static void enter(session *s, const char *path, bool edit) {
    editing_end(s);
    tl_text_clear(&s->profile.warnings);
    s->home = SCREEN_PAUSE;
    session_go_to(s, SCREEN_PLAY);
    if (edit || !is_playable(path)) {
        enter_editor(s, path);
    } else {
        s->editor_exit = EXIT_TO_PLAY;
        session_enter_file(s, path);
    }
}

void opening_open_level(session *s, const char *path, bool edit) {
    if (check_editor_can_close(s) && check_editable(s, path))
        enter(s, path, edit);
}

void opening_follow_link(session *s, const link_target *target) {
    s->xray = target->xray;
    if (target->tick == LINK_NO_TICK)
        return;
    session_show_solution(s);
    if (!s->quit)
        playthrough_skip_to(&s->playthrough, target->tick, session_aspect(s));
}

static void open_link(session *s, const char *link) {
    link_target target;
    if (link_open(link, &target)) {
        enter(s, tl_text_string(&target.path), false);
        if (!s->quit && s->screen == SCREEN_PLAY)
            opening_follow_link(s, &target);
    } else {
        session_warn_of_last_error(s);
    }
    tl_text_free(&target.path);
}

// A page cannot come back to a file, so it keeps a copy. With no room for one, the level lasts until the page closes.
static void open_copy(session *s, const char *path, bool edit) {
    tl_text copy = {0}, warning = {0};
    if (!user_levels_copy_in(path, &copy)) {
        tl_text_format(&warning, "This level will not be kept: %s", log_last_error());
        tl_text_set(&copy, path);
    }
    enter(s, tl_text_string(&copy), edit);
    if (warning.bytes.count)
        session_warn(s, tl_text_string(&warning));
    tl_text_free(&copy);
    tl_text_free(&warning);
}

void opening_open_pack(session *s, const char *path) {
    tl_report report = {0};
    pack opened;
    if (pack_read(path, &opened, &report)) {
        editing_end(s);
        tl_text_clear(&s->profile.warnings);
        s->editor_exit = EXIT_TO_PLAY;
        if (PAGE)
            PAGE->note_pack(user_packs_holds(path) ? path : "");
        session_take_pack(s, opened);
        session_go_to_title(s, SCREEN_TITLE);
    } else {
        session_warn_of_report(s, &report);
        pack_free(&opened);
    }
    tl_report_free(&report);
}

// A zip is kept, so that it stays in the menu. A folder is a designer's own, and is played where it is.
static void open_dropped_pack(session *s, const char *path) {
    tl_report report = {0};
    tl_text copy = {0}, warning = {0};
    pack dropped = {0};
    bool kept = content_is_zip(path);
    if (kept)
        kept = pack_read(path, &dropped, &report);
    if (kept && !user_packs_keep(path, &dropped, &copy)) {
        tl_text_format(&warning, "This pack will not be kept: %s", log_last_error());
        kept = false;
    }
    opening_open_pack(s, kept ? tl_text_string(&copy) : path);
    if (warning.bytes.count)
        session_warn(s, tl_text_string(&warning));
    pack_free(&dropped);
    tl_report_free(&report);
    tl_text_free(&copy);
    tl_text_free(&warning);
}

// A file that is dropped on the editor opens in the editor.
void opening_open(session *s, const char *path_or_link) {
    const bool edit = s->editor != NULL;
    if (!check_editor_can_close(s))
        return;
    if (is_link(path_or_link))
        open_link(s, path_or_link);
    else if (is_pack_path(path_or_link))
        open_dropped_pack(s, path_or_link);
    else if (!check_editable(s, path_or_link))
        return;
    else if (PAGE)
        open_copy(s, path_or_link, edit);
    else
        enter(s, path_or_link, edit);
}
