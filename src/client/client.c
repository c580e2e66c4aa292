#include "client/client.h"

#include "client/editing.h"
#include "client/opening.h"
#include "content/load.h"
#include "platform/log.h"

static bool open_pack(session *s, const char *path) {
    tl_text campaign = {0};
    tl_report report = {0};
    pack opened;
    campaign_path(&campaign);
    const bool read = pack_read(path ? path : tl_text_string(&campaign), &opened, &report);
    session_take_pack(s, opened);
    if (!read && !path && !file_is_folder(tl_text_string(&campaign)))
        log_error("the game's levels are missing from %s; build or install the game again", tl_text_string(&campaign));
    else
        print_report(&report);
    tl_report_free(&report);
    tl_text_free(&campaign);
    return read;
}

// The level and the replay are both read even if one is broken, so that the mistakes of both are printed.
static bool open_files(session *s, const client_options *options, tl_replay *replay) {
    if (!open_pack(s, options->pack_path))
        return false;
    session_set_level_path(s, options->level_path ? options->level_path : s->pack.levels[0].path);
    s->level = options->edit ? editing_begin(s) : hot_reload_load(&s->reload, tl_text_string(&s->path));
    const bool has_replay = load_replay(options->replay_path, replay);
    if (!s->level || !has_replay)
        return false;
    if (options->record_path)
        return file_check_output(options->record_path);
    return true;
}

static bool open_devices(session *s) {
    s->window = window_open(s->width, s->height);
    if (!s->window)
        return false;
    s->renderer = renderer_create(RENDER_LIT);
    if (!s->renderer)
        return false;
    if (!renderer_set_level(s->renderer, s->level))
        return false;
    s->software_renderer = renderer_is_software();
    s->auto_quality = auto_quality_begin(!s->software_renderer);
    profile_load(&s->profile);
    audio_open(&s->audio);
    audio_set_level(&s->audio, s->level);
    session_apply_settings(s);
    window_size_in_pixels(s->window, &s->width, &s->height);
    s->pointer = (tl_vec2){{(float)s->width * 0.6f, (float)s->height / 2}};
    return true;
}

// Every file is read before the window opens, so that a broken one never leaves a black window.
bool client_open(session *s, const client_options *options) {
    const bool at_title = !options->level_path && !options->replay_path && !options->record_path;
    *s = (session){.width = options->width,
                   .height = options->height,
                   .rebinding = ACTION_COUNT,
                   .editor_exit = options->edit ? EXIT_TO_DESKTOP : EXIT_TO_PLAY,
                   .home = at_title ? SCREEN_TITLE : SCREEN_PAUSE};
    tl_replay replay = {0};
    bool opened = open_files(s, options, &replay);
    if (opened)
        opened = open_devices(s);
    if (!opened) {
        tl_replay_free(&replay);
        return false;
    }
    s->record_path = options->record_path;
    s->trim_recording = options->trim;
    session_begin(s, replay);
    if (s->failed)
        return false;
    if (at_title) {
        session_show_solution(s);
        session_go_to(s, SCREEN_TITLE);
    }
    if (options->edit)
        editing_enter(s);
    if (options->link)
        opening_follow_link(s, options->link);
    return !s->failed;
}

void client_close(session *s) {
    if (s->playthrough.game)
        profile_save_progress(&s->profile);
    session_finish_recording(s);
    editing_end(s);
    hot_reload_free(&s->reload);
    controls_release_all(&s->controls);
    menu_free(&s->menu);
    tl_text_free(&s->winning_run);
    playthrough_free(&s->playthrough);
    hints_free(&s->hints);
    tl_replay_free(&s->replay);
    tl_level_free(s->level);
    tl_text_free(&s->path);
    pack_free(&s->pack);
    pack_list_free(&s->packs);
    profile_free(&s->profile);
    audio_close(&s->audio);
    thumbnails_free(&s->thumbnails);
    renderer_free(s->renderer);
    window_close(s->window);
}

static frame_result run_frame(void *s, double seconds) {
    return client_frame(s, seconds);
}

bool client_run(const client_options *options) {
    static session s; // a browser unwinds the stack before the first frame
    const bool opened = client_open(&s, options);
    if (opened)
        main_loop_run((main_loop){.state = &s, .frame = run_frame});
    client_close(&s);
    return opened && !s.failed;
}
