#include "client/session.h"

#include "content/load.h"
#include "content/solution.h"
#include "platform/log.h"
#include "platform/paths.h"
#include "replay/trim.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const float NOTICE_SECONDS = 3;

static void fail(session *s) {
    s->failed = true;
    s->quit = true;
}

void session_say(session *s, const char *notice) {
    s->notice = notice;
    s->notice_seconds = NOTICE_SECONDS;
}

void session_warn(session *s, const char *error) {
    tl_text_add_printable(&s->profile.warnings, error, error + strlen(error));
    tl_text_add(&s->profile.warnings, "\n");
    s->warning_seconds = 0;
}

// A logged error is written to follow "error:", so it starts with a small letter.
void session_warn_of_last_error(session *s) {
    tl_text sentence = {0};
    tl_text_add(&sentence, log_last_error());
    if (sentence.bytes.count)
        sentence.bytes.items[0] = (char)toupper((uint8_t)sentence.bytes.items[0]);
    session_warn(s, tl_text_string(&sentence));
    tl_text_free(&sentence);
}

void session_warn_of_report(session *s, const tl_report *report) {
    const tl_finding *error = tl_report_first_error(report);
    tl_text line = {0};
    if (error)
        tl_text_format(&line, "%s:%d:%d: %s", path_file_name(tl_text_string(&error->path)), error->line, error->column,
                       tl_text_string(&error->message));
    session_warn(s, error ? tl_text_string(&line) : "There is not enough memory to open it");
    tl_text_free(&line);
}

static const char *state_in_title(const session *s) {
    if (s->screen == SCREEN_EDIT)
        return editor_is_unsaved(s->editor) ? " (editing, unsaved)" : " (editing)";
    if (s->home == SCREEN_TITLE)
        return "";
    if (s->playthrough.game->world->won)
        return " (complete)";
    return s->screen == SCREEN_PLAY ? "" : " (paused)";
}

void session_set_title(session *s) {
    const bool named = s->home != SCREEN_TITLE && *s->level->name;
    char title[256];
    snprintf(title, sizeof title, "Throughline%s%.*s%s", named ? ": " : "",
             named ? tl_utf8_prefix(s->level->name, 200) : 0, s->level->name, state_in_title(s));
    window_set_title(s->window, title);
}

// After play, the pause menu starts at Resume again, and the level menu at the level that was being played.
static void change_menu(session *s, screen_id next) {
    s->menu_memories[s->screen] = menu_remember(&s->menu);
    if (next == SCREEN_PLAY || next == SCREEN_EDIT) {
        s->menu_memories[SCREEN_PAUSE] = (menu_memory){0};
        s->menu_memories[SCREEN_LEVELS] = (menu_memory){0};
    }
    menu_recall(&s->menu, s->menu_memories[next]);
    s->grip = (menu_grip){0};
}

void session_go_to(session *s, screen_id next) {
    change_menu(s, next);
    s->screen = next;
    s->rebinding = ACTION_COUNT;
    redraw_request(&s->redraw);
    controls_release_all(&s->controls);
    s->touch = (touch){.second_portal = s->touch.second_portal};
    s->removing = 0;
    s->credits_seconds = 0;
    if (next == SCREEN_PACKS)
        pack_list_refresh(&s->packs, &s->pack);
    window_show_pointer(s->window, next == SCREEN_EDIT);
    if (s->playthrough.game)
        session_set_title(s);
}

void session_refresh_editor(session *s) {
    if (s->editor && s->playthrough.game)
        editor_show(s->editor, s->playthrough.game, &s->reload.report, &s->reload.route);
}

// ---- Saves and recordings

void session_apply_settings(session *s) {
    const settings *chosen = &s->profile.settings;
    s->controls.chosen = settings_control_choices(chosen);
    window_swap_sticks(s->window, chosen->swap_sticks);
    s->audio.effects_volume = (float)chosen->effects_volume / MAX_VOLUME;
    s->audio.music_volume = (float)chosen->music_volume / MAX_VOLUME;
    window_set_full_screen(s->window, chosen->full_screen);
}

bool session_high_quality(const session *s) {
    if (s->profile.settings.quality == QUALITY_AUTO)
        return s->auto_quality.high;
    return s->profile.settings.quality == QUALITY_HIGH;
}

float session_render_scale(const session *s) {
    return s->profile.settings.quality == QUALITY_AUTO && !s->xray ? s->auto_quality.scale : 1;
}

void session_save_settings(session *s) {
    session_apply_settings(s);
    if (!profile_save_settings(&s->profile))
        session_say(s, "The settings could not be saved");
}

void session_save_progress(session *s) {
    if (!profile_save_progress(&s->profile))
        session_say(s, "Your progress could not be saved");
}

// It is saved at once, so that Continue finds the level after a crash too.
static void note_last_played(session *s) {
    if (s->level_index < 0 || s->home == SCREEN_TITLE || s->editor_exit != EXIT_TO_PLAY || s->playthrough.assisted)
        return;
    profile_set_last_played(&s->profile, s->pack.levels[s->level_index].key);
    session_save_progress(s);
}

// A replay is of one level, from its start. So the recording is the last such attempt at the level that the game began
// with, and it is written before a reload or the editor ends that attempt.
static void write_recording(session *s) {
    if (!s->record_path || !s->playthrough.game || s->playthrough.displaced || s->playthrough_is_backdrop)
        return;
    if (s->playthrough.game->world->tick > s->playthrough.rewind.inputs.ticks)
        log_error("%s has only the first %d ticks, which is all that fits", s->record_path,
                  s->playthrough.rewind.inputs.ticks);
    tl_text text = {0};
    if (s->trim_recording)
        tl_replay_write_trimmed(&s->playthrough.rewind.inputs, s->level, &text);
    else
        tl_replay_write(&s->playthrough.rewind.inputs, &text);
    if (!file_write_text(s->record_path, &text))
        s->failed = true;
    tl_text_free(&text);
}

void session_finish_recording(session *s) {
    write_recording(s);
    s->record_path = NULL;
}

// ---- Playthroughs and levels

typedef enum beginning { BEGIN_AFRESH, BEGIN_UNDOABLY } beginning;

// It takes over the replay.
static void begin_playthrough(session *s, tl_replay replay, beginning how) {
    if (s->screen == SCREEN_EDIT)
        write_recording(s);
    s->playthrough_is_backdrop = s->screen == SCREEN_EDIT;
    if (how == BEGIN_AFRESH) {
        playthrough_free(&s->playthrough);
        hints_free(&s->hints);
    }
    tl_replay_free(&s->replay);
    s->replay = replay;
    const bool begun = how == BEGIN_AFRESH ? playthrough_begin(&s->playthrough, s->level, &s->replay, session_aspect(s))
                                           : playthrough_restart(&s->playthrough, &s->replay, session_aspect(s));
    if (!begun) {
        fail(s);
        return;
    }
    audio_begin_attempt(&s->audio, s->home == SCREEN_TITLE);
    s->playthrough.audio = s->home == SCREEN_TITLE ? NULL : &s->audio;
    s->playthrough.learned = s->home == SCREEN_TITLE ? NULL : s->profile.progress.learned;
    session_refresh_editor(s);
    session_set_title(s);
}

void session_begin(session *s, tl_replay replay) {
    begin_playthrough(s, replay, BEGIN_AFRESH);
    note_last_played(s);
}

void session_restart(session *s) {
    begin_playthrough(s, (tl_replay){0}, BEGIN_AFRESH);
}

void session_retry(session *s) {
    begin_playthrough(s, (tl_replay){0}, BEGIN_UNDOABLY);
}

static bool has_been_won(const session *s) {
    return s->level_index >= 0 && progress_record(&s->profile.progress, s->pack.levels[s->level_index].key);
}

// The title screen gives no puzzle away: until its level has been won, the robot only waits there.
void session_show_solution(session *s) {
    if (s->home == SCREEN_TITLE && !has_been_won(s)) {
        session_restart(s);
        return;
    }
    tl_text path = {0};
    tl_replay solution;
    solution_path_of(tl_text_string(&s->path), &path);
    if (solution_exists(tl_text_string(&s->path)) && load_replay(tl_text_string(&path), &solution))
        begin_playthrough(s, solution, s->home == SCREEN_TITLE ? BEGIN_AFRESH : BEGIN_UNDOABLY);
    else if (s->home != SCREEN_TITLE)
        session_say(s, "This level has no solution to show");
    tl_text_free(&path);
}

bool session_present_level(session *s) {
    audio_set_level(&s->audio, s->level);
    return renderer_draft_level(s->renderer, s->level);
}

void session_replace_level(session *s, tl_level *level) {
    tl_level *old = s->level;
    const tl_resume_point resume_point = tl_resume_point_of(s->playthrough.game);
    const bool under_way = s->playthrough.game->sim->player.alive && !s->playthrough.game->world->won;
    write_recording(s);
    playthrough_free(&s->playthrough);
    thumbnails_free(&s->thumbnails);
    s->level = level;
    if (session_present_level(s))
        session_restart(s);
    else
        fail(s);
    if (!s->quit && s->home == SCREEN_TITLE)
        session_show_solution(s);
    else if (!s->quit && s->screen != SCREEN_EDIT && under_way)
        playthrough_resume(&s->playthrough, &resume_point);
    tl_level_free(old);
}

void session_take_pack(session *s, pack taken) {
    thumbnails_free(&s->thumbnails);
    pack_free(&s->pack);
    s->pack = taken;
    pack_read_names(&s->pack);
    s->level_index = pack_find(&s->pack, tl_text_string(&s->path));
}

void session_reread_pack(session *s) {
    pack around;
    if (pack_read_around(tl_text_string(&s->path), &around))
        session_take_pack(s, around);
    else
        pack_free(&around);
}

void session_set_level_path(session *s, const char *path) {
    tl_text_set(&s->path, path);
    s->fetched_ahead = false;
    s->level_index = pack_find(&s->pack, path);
    if (s->level_index < 0)
        session_reread_pack(s);
}

void session_leave_level(session *s) {
    session_finish_recording(s);
    playthrough_free(&s->playthrough);
    hints_free(&s->hints);
    tl_level_free(s->level);
    s->level = NULL;
}

bool session_enter_file(session *s, const char *path) {
    tl_level *level = hot_reload_load(&s->reload, path);
    if (!level) {
        session_warn_of_report(s, &s->reload.report);
        tl_level_free(hot_reload_load(&s->reload, tl_text_string(&s->path)));
        return false;
    }
    session_leave_level(s);
    session_set_level_path(s, path);
    s->level = level;
    s->touch.second_portal = false;
    if (s->using_touch) // or the camera would go on leaning toward the last tap
        s->pointer = (tl_vec2){{(float)s->width / 2, (float)s->height / 2}};
    if (session_present_level(s))
        session_begin(s, (tl_replay){0});
    else
        fail(s);
    return true;
}

bool session_enter_level(session *s, int level_index) {
    return session_enter_file(s, s->pack.levels[level_index].path);
}

// If the first level is broken, the one that was loaded stays behind the menu.
void session_go_to_title(session *s, screen_id first) {
    s->home = SCREEN_TITLE;
    session_go_to(s, first);
    s->menu_memories[SCREEN_TITLE] = (menu_memory){0}; // it may be another pack's
    s->menu_memories[SCREEN_LEVELS] = (menu_memory){0};
    menu_recall(&s->menu, s->menu_memories[first]);
    const bool entered = session_enter_level(s, 0);
    if (!entered && !s->playthrough.game)
        fail(s);
    if (!s->quit)
        session_show_solution(s);
}
