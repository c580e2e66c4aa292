#include "app/attempt.h"
#include "app/campaign.h"
#include "app/commands.h"
#include "app/frame.h"
#include "app/load.h"
#include "platform/files.h"
#include "platform/problem.h"
#include "render/renderer.h"
#include "ui/hud.h"

static const float NEXT_LEVEL_SECONDS = 2, NOTICE_SECONDS = 2.5f;
static const float MAGNIFICATION = 3, MAGNIFY_SPEED = 12;

static const tl_replay NO_REPLAY = {0};

typedef struct session {
    window *window;
    renderer *renderer;
    int width, height; // of the window, in pixels
    controls controls;
    tl_vec2 pointer;
    float magnification;
    bool quit;

    tl_text path, next_path; // `next_path` is empty after the last level
    tl_level *level;
    attempt attempt;
    tl_replay solution;     // empty until it is asked for
    float unsolved_seconds; // for which to say that the level has none
    audio audio;
    const char *record_path; // NULL once the recording has been written
    bool failed;
} session;

static float window_aspect(const session *s) {
    return (float)s->width / (float)s->height;
}

static frame frame_of(const session *s) {
    return frame_in_window(s->width, s->height, s->attempt.game->now->camera.aspect);
}

// A replay is of one level, so the recording is the last attempt at the level that the game began with.
static void finish_recording(session *s) {
    if (!s->record_path || !s->attempt.game)
        return;
    tl_text text = {0};
    tl_replay_write(&s->attempt.history.inputs, &text);
    s->failed |= text.exhausted ? !problem("there is not enough memory to write %s", s->record_path)
                                : !file_write(s->record_path, text.bytes.items, (size_t)text.bytes.count);
    s->record_path = NULL;
    tl_text_free(&text);
}

static void set_title(session *s, bool won) {
    tl_text title = {0};
    tl_text_format(&title, "Throughline%s%s%s", *s->level->name ? ": " : "", s->level->name, won ? " (complete)" : "");
    window_set_title(s->window, tl_text_string(&title));
    tl_text_free(&title);
}

static bool restart(session *s, const tl_replay *replay) {
    attempt_free(&s->attempt);
    set_title(s, false);
    const bool begun = attempt_begin(&s->attempt, s->level, replay, window_aspect(s));
    s->attempt.audio = &s->audio;
    return begun;
}

static bool show_solution(session *s) {
    tl_text path = {0};
    tl_replay solution = {0};
    solution_path_of(tl_text_string(&s->path), &path);
    const bool found = file_exists(tl_text_string(&path)) && load_replay(tl_text_string(&path), &solution);
    tl_text_free(&path);
    s->unsolved_seconds = found ? 0 : NOTICE_SECONDS;
    if (!found)
        return true;
    tl_replay_free(&s->solution);
    s->solution = solution;
    return restart(s, &s->solution);
}

static bool enter_level(session *s, const tl_replay *replay) {
    if (!campaign_next(tl_text_string(&s->path), &s->next_path))
        tl_text_clear(&s->next_path);
    return renderer_set_level(s->renderer, s->level) && restart(s, replay);
}

static bool go_to_next_level(session *s) {
    finish_recording(s);
    attempt_free(&s->attempt);
    tl_level_free(s->level);
    tl_text_clear(&s->path);
    tl_text_add(&s->path, tl_text_string(&s->next_path));
    s->level = load_level(tl_text_string(&s->path));
    return s->level && enter_level(s, &NO_REPLAY);
}

static bool handle_events(session *s) {
    for (window_event event; window_next_event(s->window, &event);) {
        window_size_in_pixels(s->window, &s->width, &s->height);
        const frame f = frame_of(s);
        const bool down = event.type == WINDOW_KEY_DOWN;
        s->pointer = event.pointer;
        s->controls.cursor = frame_cursor(&f, s->pointer);
        s->quit |= event.type == WINDOW_QUIT || (down && event.key == KEY_ESCAPE);
        if (down && event.key == KEY_F11)
            window_toggle_full_screen(s->window);
        if (down && ((event.key == KEY_R && !restart(s, &NO_REPLAY)) || (event.key == KEY_H && !show_solution(s))))
            return false;
        if (down || event.type == WINDOW_KEY_UP)
            controls_key(&s->controls, event.key, down);
    }
    const frame f = frame_of(s);
    s->controls.cursor = frame_cursor(&f, s->pointer);
    return true;
}

static const char *notice(const session *s) {
    if (s->attempt.ticks_rewinding)
        return "Rewinding";
    if (!tl_playback_done(&s->attempt.playback) && !s->attempt.game->world->won)
        return "Watching  \xC2\xB7  Move, jump or shoot to take over";
    return s->unsolved_seconds > 0 ? "This level has no solution to show" : "";
}

static bool draw(session *s, double seconds) {
    attempt *a = &s->attempt;
    const scene moment = attempt_scene(a);
    const frame f = frame_of(s);
    const tl_vec2 cursor = tl_playback_done(&a->playback) ? s->controls.cursor : a->game->world->input.cursor;
    s->unsolved_seconds = tl_max(s->unsolved_seconds - (float)seconds, 0);
    const bool magnifying = a->game->now->camera.magnifying && !a->game->world->won;
    s->magnification = tl_approach(s->magnification, magnifying ? MAGNIFICATION : 1, MAGNIFY_SPEED * (float)seconds);
    const frame_options options = {f.width,          f.height, TL_PORTAL_DEPTH, !renderer_is_software(),
                                   s->magnification, cursor};
    if (!renderer_draw(s->renderer, &moment, &options))
        return false;
    const hud overlay = {
        .cursor = cursor,
        .seconds_in_level = scene_seconds(&moment),
        .seconds_since_win = (float)a->ticks_since_win * TL_TICK_SECONDS,
        .after_win = s->next_path.bytes.count ? "" : "R to play it again  \xC2\xB7  Esc to quit",
        .notice = notice(s),
        .magnified = s->magnification > 1,
    };
    hud_draw(renderer_canvas(s->renderer), &moment, &overlay);
    renderer_show(s->renderer, s->width, s->height);
    window_show_frame(s->window);
    return true;
}

static bool run_frames(session *s) {
    for (double last = clock_seconds(); !s->quit;) {
        const double now = clock_seconds(), seconds = now - last;
        last = now;
        if (!handle_events(s))
            return false;
        const bool was_won = s->attempt.game->world->won;
        attempt_advance(&s->attempt, seconds, &s->controls, window_aspect(s));
        if (s->attempt.game->world->won != was_won)
            set_title(s, !was_won);
        if (s->next_path.bytes.count && s->attempt.ticks_since_win >= tl_ticks(NEXT_LEVEL_SECONDS)) {
            if (!go_to_next_level(s))
                return false;
            last = clock_seconds();
        }
        if (!draw(s, seconds))
            return false;
    }
    return true;
}

// Every file is read before the window opens, so that a broken one never leaves a black window.
static bool load_and_play(session *s, const char *replay_path) {
    tl_replay replay;
    s->level = load_level(tl_text_string(&s->path));
    bool done = load_replay(replay_path, &replay) && s->level &&
                (!s->record_path || output_is_safe(s->record_path, tl_text_string(&s->path), NULL));
    s->window = done ? window_open(s->width, s->height) : NULL;
    s->renderer = s->window ? renderer_create(RENDER_LIT) : NULL;
    if (s->renderer) {
        audio_open(&s->audio);
        window_size_in_pixels(s->window, &s->width, &s->height);
        s->pointer = (tl_vec2){{(float)s->width / 2, (float)s->height / 2}};
    }
    done = s->renderer && enter_level(s, &replay) && run_frames(s);
    finish_recording(s);
    attempt_free(&s->attempt);
    tl_replay_free(&s->solution);
    audio_close(&s->audio);
    renderer_free(s->renderer);
    window_close(s->window);
    tl_level_free(s->level);
    tl_replay_free(&replay);
    return done && !s->failed;
}

static bool choose_level(arguments args, tl_text *path) {
    if (args.count) {
        tl_text_add(path, args.items[0]);
        return true;
    }
    if (campaign_next(NULL, path))
        return true;
    data_path("assets/levels", path);
    return problem("the game's levels are missing from %s; build or install the game again", tl_text_string(path));
}

static status play(arguments args) {
    session s = {.magnification = 1};
    const char *size = "1280x720", *replay = NULL;
    const option options[] = {{"--size", &size}, {"--record", &s.record_path}, {"--replay", &replay}};
    if (!arguments_parse(&args, options, TL_COUNT(options), 0, 1) || !argument_size(size, &s.width, &s.height))
        return STATUS_BAD_USAGE;
    const bool done = choose_level(args, &s.path) && load_and_play(&s, replay);
    tl_text_free(&s.path);
    tl_text_free(&s.next_path);
    return done ? STATUS_DONE : STATUS_BAD_INPUT;
}

const command COMMAND_PLAY = {"play", "[LEVEL] [--size WxH] [--record FILE] [--replay FILE]",
                              "Plays the campaign, or goes straight into a level.", play};
