#include "client/playthrough.h"

#include "client/prompts.h"
#include "client/steady_view.h"
#include "content/load.h"
#include "game/camera/camera.h"
#include "platform/log.h"
#include "replay/interpolate.h"

#include <stdlib.h>

enum { TICKS_PER_AIM_CHECK = TL_TICKS_PER_SECOND / 20 };
enum { TICKS_PER_REWIND_GEAR = TL_TICKS_PER_SECOND, MAX_REWIND_SPEED = 16 };

// A frame of rewind may cost three frames of play. It gets two frames' ticks, and the third is for copying worlds.
enum { REPLAYED_TICKS_PER_TICK = 2 };

// For the keyframes of each playthrough before the last one, so that many restarts cost little more than their inputs.
static const size_t OLD_KEYFRAME_BYTES = (size_t)512 << 10;

static void check_aim(playthrough *p, tl_vec2 cursor) {
    const tl_view *view = &p->game->sim->camera.view;
    for (tl_portal_id id = TL_PORTAL_A; id <= TL_PORTAL_B; id++)
        p->aim[id] = aim_preview_at(p->game, view, cursor, id);
    p->anim.cursor_aim = tl_aim_shot(p->game, view, cursor, TL_NO_PORTAL).direction;
}

bool playthrough_begin(playthrough *p, const tl_level *level, const tl_replay *replay, float window_aspect) {
    *p = (playthrough){.playback = tl_playback_begin(replay), .assisted = replay->ticks > 0};
    const float aspect = replay->ticks ? p->playback.input.aspect : window_aspect;
    p->game = start_game(level, aspect);
    if (!p->game)
        return false;
    p->shown = p->game->sim->camera.view;
    check_aim(p, p->game->world->input.cursor);
    p->scout = tl_game_create(level, aspect);
    bool begun = p->scout ? anim_state_init(&p->anim, p->game) : false;
    if (begun)
        begun = tl_rewind_begin(&p->rewind, p->game, aspect);
    if (!begun)
        return log_error("there is not enough memory to play the level");
    return true;
}

static void keep_for_undo(playthrough *p) {
    if (!p->rewind.inputs.ticks)
        return;
    if (!TL_RESERVE(p->earlier, 1))
        return;
    if (p->earlier.count)
        tl_rewind_shrink(&p->earlier.items[p->earlier.count - 1].rewind, OLD_KEYFRAME_BYTES);
    tl_rewind_shrink(&p->rewind, SIZE_MAX);
    p->earlier.items[p->earlier.count] = (earlier_playthrough){.rewind = p->rewind,
                                                               .timeline = p->timeline,
                                                               .takes_before = p->takes_before,
                                                               .displaced = p->displaced,
                                                               .assisted = p->assisted};
    p->earlier.count++;
    p->rewind = (tl_rewind){0};
}

int playthrough_take(const playthrough *p) {
    return p->takes_before + p->game->world->deaths + 1;
}

bool playthrough_restart(playthrough *p, const tl_replay *replay, float window_aspect) {
    // A death has counted the take that follows it already.
    const bool take_begun = p->game->world->tick > 0 && p->game->sim->player.alive;
    const int takes = playthrough_take(p) - (take_begun ? 0 : 1);
    keep_for_undo(p);
    playthrough old = *p;
    const bool begun = playthrough_begin(p, old.game->level, replay, window_aspect);
    p->takes_before = takes;
    p->anim.panels = old.anim.panels;
    p->earlier = old.earlier;
    old.earlier.items = NULL;
    old.earlier.count = 0;
    playthrough_free(&old);
    return begun;
}

// Returns the tick to go back to. That is before any win, which has been counted already.
static int undo_restart(playthrough *p) {
    p->earlier.count--;
    const earlier_playthrough *last = &p->earlier.items[p->earlier.count];
    tl_rewind_free(&p->rewind);
    p->rewind = last->rewind;
    p->timeline = last->timeline;
    p->takes_before = last->takes_before;
    p->displaced = last->displaced;
    p->assisted = last->assisted;
    tl_playback_stop(&p->playback);
    p->ticks_rewinding = 1; // back to the slowest speed
    const int tick = p->rewind.inputs.ticks - 1;
    tl_rewind_reopen(&p->rewind, p->game);
    return tick;
}

bool playthrough_resume(playthrough *p, const tl_resume_point *resume_point) {
    const bool fits = tl_game_resume(p->game, resume_point);
    tl_rewind_rebase(&p->rewind, p->game);
    anim_state_rewind(&p->anim, p->game);
    p->anim.ticks = TL_TICKS_PER_SECOND * 60; // long past the level's title
    p->shown = p->game->sim->camera.view;
    p->displaced = true;
    return fits;
}

void playthrough_free(playthrough *p) {
    tl_game_free(p->game);
    tl_game_free(p->scout);
    anim_state_free(&p->anim);
    tl_rewind_free(&p->rewind);
    for (int i = 0; i < p->earlier.count; i++)
        tl_rewind_free(&p->earlier.items[i].rewind);
    free(p->earlier.items);
    *p = (playthrough){0};
}

// From the player's cursor to the game's. The answer is kept until the next frame, so a click goes exactly where the
// crosshair was drawn.
static tl_vec2 aided_cursor(playthrough *p, tl_vec2 cursor) {
    if (p->aided.known && p->aided.from.x == cursor.x && p->aided.from.y == cursor.y)
        return p->aided.to;
    p->aided.known = true;
    p->aided.from = cursor;
    if (p->aids.max_roll > 0) {
        const tl_view drawn = steady_view(&p->shown, p->aids.max_roll);
        cursor = steady_move_cursor(&drawn, &p->shown, cursor);
    }
    p->aided.to = aim_assist_cursor(p->game, &p->shown, cursor, p->aids.assist);
    return p->aided.to;
}

// One tick's input, and the point of the world that it clicks on, if it is known.
typedef struct aimed_input {
    tl_input input;
    bool aims;
    tl_vec3 aim;
} aimed_input;

// The picture on screen is up to a tick behind the world's camera. A click means what it was on in the picture, so
// this finds the cursor that is on the same point for the camera that the tick will use.
static aimed_input click_as_meant(const playthrough *p, tl_input input) {
    const tl_pick pick =
        tl_pick_at(p->game, &p->shown, input.cursor, input.fire == TL_FIRE_A ? TL_PORTAL_A : TL_PORTAL_B);
    const tl_view view = tl_camera_view_for(p->game, input.aspect);
    input.cursor = tl_cursor_at(&view, pick.first_point);
    return (aimed_input){.input = input, .aims = true, .aim = pick.first_point};
}

static aimed_input next_input(playthrough *p, controls *c, float window_aspect) {
    tl_input input = controls_next_input(c);
    if (!tl_playback_done(&p->playback)) {
        const tl_step *step = &p->playback.replay->steps.items[p->playback.step];
        return (aimed_input){.input = tl_playback_next(&p->playback, p->game), .aims = step->aims, .aim = step->aim};
    }
    input.aspect = window_aspect;
    input.cursor = aided_cursor(p, input.cursor);
    return input.fire == TL_FIRE_NONE ? (aimed_input){.input = input} : click_as_meant(p, input);
}

static void run_tick(playthrough *p, controls *c, float window_aspect) {
    const aimed_input next = next_input(p, c, window_aspect);
    const tl_input input = next.input;
    const int recorded = p->rewind.inputs.ticks;
    if (p->game->world->won)
        p->ticks_since_win++;
    tl_rewind_tick(&p->rewind, p->game, &input);
    if (next.aims && input.fire != TL_FIRE_NONE && p->rewind.inputs.ticks > recorded)
        tl_replay_note_aim(&p->rewind.inputs, next.aim);
    tl_timeline_tick(&p->timeline, p->game);
    anim_state_tick(&p->anim, p->game);
    audio_tick(p->audio, p->game);
    if (p->learned && tl_playback_done(&p->playback) && !p->game->world->won)
        prompts_learn(p->game, p->learned);
    if (p->anim.ticks % TICKS_PER_AIM_CHECK == 0 || input.fire != TL_FIRE_NONE)
        check_aim(p, input.cursor);
}

void playthrough_skip_to(playthrough *p, int tick, float window_aspect) {
    audio *heard = p->audio;
    p->audio = NULL;
    while (p->game->world->tick < tick && !tl_playback_done(&p->playback) && !p->game->world->won) {
        run_tick(p, &(controls){0}, window_aspect);
        tl_rewind_keep(&p->rewind, p->game);
    }
    p->audio = heard;
}

// It starts at the speed of play, so that a moment can be found, and gets faster the longer it is held.
static void rewind_for(playthrough *p, controls *c, int ticks) {
    if (!ticks)
        return;
    if (!p->ticks_rewinding)
        p->rewind_goal = p->game->world->tick;
    for (int i = 0; i < ticks; i++) {
        p->rewind_goal -= tl_min_int(1 + p->ticks_rewinding / TICKS_PER_REWIND_GEAR, MAX_REWIND_SPEED);
        p->ticks_rewinding++;
        controls_next_input(c); // what is pressed meanwhile is not saved up
        audio_tick(p->audio, NULL);
    }
    if (p->rewind_goal < 0)
        p->rewind_goal = p->earlier.count ? undo_restart(p) : 0;
    tl_rewind_toward(&p->rewind, p->game, p->scout, p->rewind_goal, REPLAYED_TICKS_PER_TICK * ticks);
    anim_state_rewind(&p->anim, p->game);
    p->ticks_since_win = 0;
    if (p->learned)
        p->learned[ACTION_REWIND] = true;
}

int playthrough_advance(playthrough *p, double seconds, controls *c, float window_aspect) {
    const int ticks = tl_fixed_timestep_advance(&p->timestep, seconds);
    if (controls_touched(c))
        tl_playback_stop(&p->playback);
    if (controls_held(c, ACTION_REWIND)) {
        rewind_for(p, c, ticks);
        return ticks;
    }
    for (int i = 0; i < ticks; i++) {
        p->ticks_rewinding = 0;
        run_tick(p, c, window_aspect);
    }
    if (ticks)
        tl_rewind_keep(&p->rewind, p->game);
    return ticks;
}

render_frame playthrough_frame(playthrough *p) {
    const float alpha = p->ticks_rewinding ? 1 : tl_fixed_timestep_alpha(&p->timestep);
    const bool aiming =
        !p->ticks_rewinding && p->game->sim->player.alive && !p->game->world->won && p->game->level->gun != TL_GUN_NONE;
    p->shown = tl_interpolate_view(p->game, alpha);
    p->aided.known = false;
    return (render_frame){.game = p->game,
                          .anim = &p->anim,
                          .alpha = alpha,
                          .camera = steady_view(&p->shown, p->aids.max_roll),
                          .aim = aiming ? p->aim : NULL};
}

tl_vec2 playthrough_crosshair(playthrough *p, tl_vec2 cursor) {
    cursor = tl_playback_done(&p->playback) ? aided_cursor(p, cursor) : p->game->world->input.cursor;
    if (p->aids.max_roll == 0)
        return cursor;
    const tl_view drawn = steady_view(&p->shown, p->aids.max_roll);
    return steady_move_cursor(&p->shown, &drawn, cursor);
}
