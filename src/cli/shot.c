// `shot`: draws one frame of a level to a file.
#include "cli/commands.h"
#include "cli/screenshot.h"
#include "content/load.h"
#include "game/camera/camera.h"
#include "platform/files.h"
#include "platform/log.h"
#include "replay/playback.h"
#include "ui/hud.h"
#include "ui/viewfinder.h"

#include <string.h>

typedef struct request {
    const char *output, *replay;
    frame_options frame;
    render_style style;
    int tick; // -1 for the end of the replay
    bool has_camera;
    tl_camera camera;
} request;

static bool read_camera(const char *text, tl_camera *camera) {
    float n[7] = {0};
    const char *at = text;
    for (int i = 0; i < TL_COUNT(n); i++) {
        double number = 0;
        at += strspn(at, " ");
        const int length = tl_number_read(at, &number);
        if (!length || fabs(number) > 1e6 || at[length] != (i + 1 < TL_COUNT(n) ? ',' : '\0'))
            return log_error("--camera must be seven numbers, x,y,z,pitch,yaw,roll,fov, but is \"%s\"", text);
        n[i] = (float)number;
        at += length + 1;
    }
    *camera = (tl_camera){tl_v3(n[0], n[1], n[2]), {n[3], n[4], n[5]}, n[6]};
    if (camera->fov <= 0 || camera->fov >= 180)
        return log_error("the camera's fov must be between 0 and 180 degrees, but is %g", (double)camera->fov);
    return true;
}

static bool read_view(const char *view, request *r) {
    r->style = RENDER_LIT;
    if (strcmp(view, "flat") == 0)
        r->style = RENDER_FLAT;
    else if (strcmp(view, "xray") == 0)
        r->frame.xray = true;
    else if (strcmp(view, "lit") != 0)
        return log_error("--view is lit, flat or xray, not \"%s\"", view);
    return true;
}

static bool read_request(const arguments *args, request *r) {
    *r = (request){.output = option_text(args, "-o"),
                   .replay = option_text(args, "--replay"),
                   .tick = -1,
                   .has_camera = option_given(args, "--camera")};
    if (!option_size(args, "--size", &r->frame.width, &r->frame.height))
        return false;
    if (!option_int(args, "--tick", 0, TL_MAX_TICKS, &r->tick))
        return false;
    if (r->has_camera) {
        if (!read_camera(option_text(args, "--camera"), &r->camera))
            return false;
    }
    if (!read_view(option_text(args, "--view"), r))
        return false;
    return option_int(args, "--recursion", 0, MAX_RECURSION, &r->frame.recursion);
}

// The picture is always filled. Where the game would show bars, it shows more of the level instead.
static tl_view camera_for(const request *r, const tl_game *game) {
    const float aspect = (float)r->frame.width / (float)r->frame.height;
    if (r->has_camera)
        return tl_view_from_camera(&r->camera, aspect);
    tl_view view = tl_camera_view_for(game, aspect);
    view.half_height = tl_max(view.half_height, view.half_width / aspect);
    view.half_width = view.half_height * aspect;
    return view;
}

static void draw_frame_marks(canvas *c, const render_frame *frame) {
    viewfinder_draw(c, frame, &frame->camera, (tl_rect){0});
    hud_draw_markers(c, frame);
}

static bool draw(const request *r, const tl_game *game, const anim_state *anim) {
    const render_frame s = {.game = game, .anim = anim, .alpha = 1, .camera = camera_for(r, game)};
    frame_options frame = r->frame;
    frame.cursor = game->world->input.cursor;
    screenshot picture;
    const bool drawn = screenshot_draw(&picture, r->style, &s, frame);
    if (drawn && frame.xray)
        hud_draw_xray_legend(renderer_canvas(picture.renderer));
    else if (drawn && r->style == RENDER_LIT && !r->has_camera)
        draw_frame_marks(renderer_canvas(picture.renderer), &s);
    return screenshot_finish(&picture, drawn, r->output);
}

static bool simulate_and_draw(const request *r, const tl_level *level, tl_replay *replay) {
    if (!file_check_output(r->output))
        return false;
    if (!r->replay)
        replay->aspect = (float)r->frame.width / (float)r->frame.height;
    tl_playback playback = tl_playback_begin(replay);
    tl_game *game = start_game(level, playback.input.aspect);
    if (!game)
        return false;
    const int last_tick = r->tick < 0 ? replay->ticks : r->tick;
    anim_state anim = {0};
    bool done = false;
    if (anim_state_init(&anim, game)) {
        while (game->world->tick < last_tick && !game->world->won) {
            tl_playback_tick(&playback, game);
            anim_state_tick(&anim, game);
        }
        done = draw(r, game, &anim);
    } else {
        log_error("there is not enough memory to draw");
    }
    anim_state_free(&anim);
    tl_game_free(game);
    return done;
}

static status shot(const arguments *args) {
    request r;
    if (!read_request(args, &r))
        return STATUS_BAD_USAGE;
    tl_replay replay;
    tl_level *level = load_level(args->operands[0]);
    const bool has_replay = load_replay(r.replay, &replay);
    bool done = false;
    if (level && has_replay)
        done = simulate_and_draw(&r, level, &replay);
    tl_replay_free(&replay);
    tl_level_free(level);
    return status_of(done);
}

const command command_shot = {
    .name = "shot",
    .help = "Draws one frame, with no display.",
    .syntax = {.operands = "LEVEL",
               .min_operands = 1,
               .max_operands = 1,
               .options = {{.name = "-o", .value_name = "FILE.png", .required = true},
                           {.name = "--size", .value_name = "WxH", .default_value = "1280x720"},
                           {.name = "--replay", .value_name = "FILE"},
                           {.name = "--tick", .value_name = "N"},
                           {.name = "--camera", .value_name = "x,y,z,pitch,yaw,roll,fov"},
                           {.name = "--view", .value_name = "lit|flat|xray", .default_value = "lit"},
                           {.name = "--recursion", .value_name = "N", .default_value = "8"}}},
    .run = shot,
};
