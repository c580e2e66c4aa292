// The state of the game in a window: its devices, the level that is loaded, the playthrough of that level, and which
// screen is showing. The screens in screens/ act on it, and client.h opens, runs and closes it.
#pragma once

#include "client/auto_quality.h"
#include "client/hints.h"
#include "client/hot_reload.h"
#include "client/letterbox.h"
#include "client/meter.h"
#include "client/monitor.h"
#include "client/playthrough.h"
#include "client/profile.h"
#include "client/redraw.h"
#include "client/thumbnails.h"
#include "client/touch.h"
#include "content/user_packs.h"
#include "editor/editor.h"
#include "render/renderer.h"
#include "ui/exit_card.h"
#include "ui/menu.h"

// Each has a row in screens/table.c.
typedef enum screen_id {
    SCREEN_PLAY,
    SCREEN_EDIT,
    SCREEN_TITLE,
    SCREEN_PAUSE,
    SCREEN_LEVELS,
    SCREEN_PACKS,
    SCREEN_USER_LEVELS,
    SCREEN_SETTINGS,
    SCREEN_PICTURE_SETTINGS, // these four are in the order of setting_group
    SCREEN_SOUND_SETTINGS,
    SCREEN_CONTROL_SETTINGS,
    SCREEN_ACCESS_SETTINGS,
    SCREEN_KEYS,
    SCREEN_BUTTONS,
    SCREEN_CREDITS,
    SCREEN_ENDING,
    SCREEN_COUNT,
} screen_id;

// Where closing the editor leads.
typedef enum editor_exit { EXIT_TO_PLAY, EXIT_TO_USER_LEVELS, EXIT_TO_DESKTOP } editor_exit;

// Of the win that is being shown.
typedef struct level_exit {
    bool best_time, best_shots;
    bool had_reel; // before this win
    exit_buttons buttons;
} level_exit;

// From a win until the level behind the title starts again.
enum { TICKS_AFTER_WIN = 2 * TL_TICKS_PER_SECOND };

// What the mouse's button or a finger is holding in a menu.
typedef struct menu_grip {
    enum { GRIP_NONE, GRIP_TAP, GRIP_ROWS, GRIP_SLIDER, GRIP_SCROLL_BAR } kind;
    int row;      // that it came down on, or -1
    tl_vec2 last; // the cursor when it came down, or last scrolled the rows
} menu_grip;

typedef struct session {
    window *window;
    renderer *renderer;
    audio audio;
    profile profile;
    pack pack;         // that the menus show: the campaign, unless another has been opened
    pack_list packs;   // as they were when their menu opened
    int width, height; // of the window, in pixels
    bool quit, failed;
    bool unfocused;
    redraw redraw;
    auto_quality auto_quality;
    bool software_renderer;
    struct {
        double start;
        float seconds;
        bool timed; // false if the frame is no guide to the quality
    } work;         // of the latest frame: see pacing.h

    controls controls;
    tl_vec2 pointer; // the mouse, in pixels
    bool using_pad, using_touch;
    touch touch;
    monitor monitor;
    bool xray;
    meter meter;

    screen_id screen;
    screen_id home; // the title or the pause menu: where the others go back to
    screen_id back; // where Esc leads from the menu that is showing
    menu menu;
    menu_memory menu_memories[SCREEN_COUNT];
    menu_grip grip;
    thumbnails thumbnails; // of the pack
    int removing;          // the row of the level or pack that a second Delete removes, or 0
    action rebinding;      // waiting for its new key, or ACTION_COUNT

    tl_text path;
    int level_index; // in the pack, or -1
    tl_level *level;
    playthrough playthrough;
    hints hints; // they last through restarts
    level_exit exit;
    float credits_seconds;   // for which they have rolled
    tl_replay replay;        // that the playthrough began with
    const char *record_path; // NULL once the recording has been written
    bool trim_recording;
    hot_reload reload;
    int arrivals;                 // of the files that a browser fetches, how many have been taken up
    bool fetched_ahead;           // the next level's have been asked for
    editor *editor;               // or NULL. While it is open, the level is its text
    bool playthrough_is_backdrop; // nobody is playing it: it is what the editor shows
    editor_exit editor_exit;
    tl_resume_point resume_point; // where play goes on from
    tl_text winning_run;          // of the last play test

    const char *notice;
    float notice_seconds;
    double warning_seconds; // for which the profile's warnings have been in view
} session;

// Changes the screen. Held keys are released, and a menu goes back to the row that it was left at.
void session_go_to(session *s, screen_id next);

// Ends the playthrough, and frees its level.
void session_leave_level(session *s);
// Notes which level is about to be loaded. If a pack lists it, that becomes the session's.
void session_set_level_path(session *s, const char *path);
// The session takes over the pack.
void session_take_pack(session *s, pack taken);
// Reads the pack that lists the level, if there is one.
void session_reread_pack(session *s);
// Begins to play the loaded level, starting with a replay that may be empty. The session takes over the replay.
void session_begin(session *s, tl_replay replay);

// On a failure these say why, and end the session.
void session_restart(session *s);
// Gives the loaded level to the renderer and the speaker. Its light is baked over the next frames.
bool session_present_level(session *s);
// These two are false, and change nothing, if the level has errors. The first of those is shown.
bool session_enter_level(session *s, int level_index);
bool session_enter_file(session *s, const char *path);
// Shows a menu, with the pack's first level playing itself behind it.
void session_go_to_title(session *s, screen_id first);
// Rewind can undo these two.
void session_retry(session *s);
void session_show_solution(session *s);
// Takes over a new version of the level. Play goes on from where the player is.
void session_replace_level(session *s, tl_level *level);

// Writes the file of --record, if there is one. Later play is not recorded.
void session_finish_recording(session *s);
// Tells the editor, if it is open, that the game or the report has been replaced.
void session_refresh_editor(session *s);

void session_apply_settings(session *s);
bool session_high_quality(const session *s);
float session_render_scale(const session *s);
// These two say so on screen if they fail. The first also applies the settings.
void session_save_settings(session *s);
void session_save_progress(session *s);

void session_set_title(session *s);
// Shows a line for a few seconds. The text must outlive the session.
void session_say(session *s, const char *notice);
// Shows a copy of an error for longer, over any screen.
void session_warn(session *s, const char *error);
void session_warn_of_last_error(session *s);
void session_warn_of_report(session *s, const tl_report *report);

static inline letterbox session_letterbox(const session *s) {
    return letterbox_fit(s->width, s->height, s->playthrough.game->sim->camera.aspect);
}

static inline float session_aspect(const session *s) {
    return (float)s->width / (float)s->height;
}
