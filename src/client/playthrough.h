// One attempt at one level, in real time. It runs the ticks that are due in each frame, from the controls or from a
// replay, and records them or winds them back. It draws nothing.
#pragma once

#include "audio/audio.h"
#include "client/aim_assist.h"
#include "client/controls.h"
#include "render/draw_list_build.h"
#include "replay/fixed_timestep.h"
#include "replay/playback.h"
#include "replay/resume_point.h"
#include "replay/rewind.h"
#include "replay/timeline.h"

// A playthrough that a restart ended. Rewinding past the restart goes back into it.
typedef struct earlier_playthrough {
    tl_rewind rewind;
    tl_timeline timeline;
    int takes_before;
    bool displaced, assisted;
} earlier_playthrough;

// What comes between the player's cursor and the game's. All zeros is nothing.
typedef struct aim_aids {
    aim_assist assist;
    float max_roll; // above 0, the picture is steadied: see steady_view.h
} aim_aids;

typedef struct playthrough {
    tl_game *game;
    anim_state anim;
    tl_fixed_timestep timestep;
    tl_playback playback; // the controls take over when it ends, or as soon as they are touched
    tl_rewind rewind;
    tl_game *scout; // see rewind.h
    tl_timeline timeline;
    int takes_before;    // in the earlier playthroughs
    int ticks_rewinding; // how long the rewind key has been held
    int rewind_goal;     // the tick that it asks for. The game may wait at a later one
    audio *audio;        // or NULL
    bool *learned;       // by action: what the player has been seen to do; or NULL
    int ticks_since_win;
    bool displaced;                       // it did not begin at the start, so its inputs are no replay
    bool assisted;                        // it began with a replay
    TL_LIST(earlier_playthrough) earlier; // oldest first

    aim_preview aim[TL_FIRST_FIXED_PORTAL];

    tl_view shown; // the camera of the last frame drawn
    aim_aids aids; // the owner may set these before each frame
    struct {
        bool known;
        tl_vec2 from, to;
    } aided; // the last cursor that they moved in that frame
} playthrough;

// The replay may be empty, and must outlive the playthrough. False, with a message, if memory ran out.
bool playthrough_begin(playthrough *p, const tl_level *level, const tl_replay *replay, float window_aspect);
// Begins the same level again, in a way that rewind can undo. It fails as playthrough_begin does.
bool playthrough_restart(playthrough *p, const tl_replay *replay, float window_aspect);
// For one that has just begun: see tl_game_resume.
bool playthrough_resume(playthrough *p, const tl_resume_point *resume_point);
void playthrough_free(playthrough *p);

// Runs its replay at once, and in silence, as far as a tick.
void playthrough_skip_to(playthrough *p, int tick, float window_aspect);

// Returns how many ticks the time was worth.
int playthrough_advance(playthrough *p, double seconds, controls *c, float window_aspect);

// Counts from 1. Each death and each restart begins another take.
int playthrough_take(const playthrough *p);

// What to draw now.
render_frame playthrough_frame(playthrough *p);
// Where to draw the crosshair in that frame, for the player's cursor.
tl_vec2 playthrough_crosshair(playthrough *p, tl_vec2 cursor);
