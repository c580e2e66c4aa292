#include "app/attempt.h"

#include "app/load.h"
#include "game/between.h"
#include "game/camera.h"
#include "platform/problem.h"

enum { TICKS_PER_AIM_CHECK = TL_TICKS_PER_SECOND / 20 };

static void check_aim(attempt *a, tl_vec2 cursor) {
    const tl_view *view = &a->game->now->camera.view;
    for (tl_portal_id id = TL_PORTAL_A; id <= TL_PORTAL_B; id++)
        a->aim[id] = tl_check_aim(a->game, view, cursor, id);
    a->stage.cursor_aim = tl_aim_shot(a->game, view, cursor, TL_NO_PORTAL).direction;
}

bool attempt_begin(attempt *a, const tl_level *level, const tl_replay *replay, float window_aspect) {
    *a = (attempt){.playback = tl_playback_begin(replay)};
    a->recording.aspect = replay->ticks ? a->playback.input.aspect : window_aspect;
    a->game = start_game(level, a->recording.aspect);
    if (!a->game)
        return false;
    a->shown = a->game->now->camera.view;
    check_aim(a, a->game->world->input.cursor);
    return stage_init(&a->stage, a->game) || problem("there is not enough memory to draw");
}

void attempt_free(attempt *a) {
    tl_game_free(a->game);
    stage_free(&a->stage);
    tl_replay_free(&a->recording);
    a->game = NULL;
}

// The picture on screen is up to a tick behind the world's camera. A click means what it was on in the picture, so
// this finds the cursor that is on the same point for the camera that the tick will use.
static tl_vec2 cursor_as_meant(const attempt *a, const tl_input *input) {
    const tl_pick pick =
        tl_pick_at(a->game, &a->shown, input->cursor, input->fire == TL_FIRE_A ? TL_PORTAL_A : TL_PORTAL_B);
    const tl_view view = tl_camera_view_for(a->game, input->aspect);
    return tl_cursor_at(&view, pick.first_point);
}

static tl_input next_input(attempt *a, controls *c, float window_aspect) {
    tl_input input = controls_next_input(c);
    if (!tl_playback_done(&a->playback))
        return tl_playback_next(&a->playback, a->game);
    input.aspect = window_aspect;
    if (input.fire != TL_FIRE_NONE)
        input.cursor = cursor_as_meant(a, &input);
    return input;
}

void attempt_advance(attempt *a, double seconds, controls *c, float window_aspect) {
    for (int ticks = pace_advance(&a->pace, seconds); ticks > 0; ticks--) {
        const tl_input input = next_input(a, c, window_aspect);
        if (a->game->world->won)
            a->ticks_since_win++;
        else
            tl_replay_record(&a->recording, &input);
        tl_game_tick(a->game, &input);
        stage_tick(&a->stage, a->game);
        if (a->stage.ticks % TICKS_PER_AIM_CHECK == 0 || input.fire != TL_FIRE_NONE)
            check_aim(a, input.cursor);
    }
}

scene attempt_scene(attempt *a) {
    const float alpha = pace_alpha(&a->pace);
    const bool aiming = a->game->now->player.alive && !a->game->world->won && a->game->level->gun != TL_GUN_NONE;
    a->shown = tl_view_between(a->game, alpha);
    return (scene){a->game, &a->stage, alpha, a->shown, aiming ? a->aim : NULL};
}
