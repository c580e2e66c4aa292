#include "client/screens/play_exit.h"

// Until the game goes on by itself: long enough to read the card, or less for someone who only watched.
static const float WAIT_SECONDS = 10, WATCHED_WAIT_SECONDS = 3;
// A jump or a click that was meant for the level's last moment must not choose.
static const float DEAF_SECONDS = 0.4f;

static float seconds_since_win(const session *s) {
    return (float)s->playthrough.ticks_since_win * TL_TICK_SECONDS;
}

static float share_waited(const session *s) {
    return seconds_since_win(s) / (s->playthrough.assisted ? WATCHED_WAIT_SECONDS : WAIT_SECONDS);
}

static bool leads_on(const session *s) {
    return s->level_index >= 0 && !s->editor;
}

// A win with any help from a replay, or from a change to the level, sets no record.
void play_exit_begin(session *s) {
    const tl_world *world = s->playthrough.game->world;
    s->exit = (level_exit){0};
    if (!leads_on(s))
        return;
    const char *level_key = s->pack.levels[s->level_index].key;
    const record *before = progress_record(&s->profile.progress, level_key);
    s->exit.had_reel = before && before->reel;
    if (s->playthrough.assisted || s->playthrough.displaced)
        return;
    s->exit.best_time = before && world->tick < before->ticks;
    s->exit.best_shots = before && world->shots_fired < before->shots;
    progress_add_win(&s->profile.progress, level_key, world->tick, world->shots_fired);
    if (tl_has_all_reels(tl_count_reels(s->playthrough.game)))
        progress_add_reel(&s->profile.progress, level_key);
    session_save_progress(s);
}

static void go_on(session *s) {
    if (s->level_index + 1 == s->pack.count)
        session_go_to(s, s->pack.credits.count ? SCREEN_CREDITS : SCREEN_ENDING);
    else if (!session_enter_level(s, s->level_index + 1))
        session_go_to(s, SCREEN_LEVELS);
}

static exit_choice choice_of(const session *s, const window_event *event) {
    const letterbox box = session_letterbox(s);
    const bool pressed = event->type == WINDOW_KEY_DOWN;
    if (event->type == WINDOW_FINGER_DOWN || (pressed && event->key == KEY_MOUSE_LEFT))
        return exit_button_at(&s->exit.buttons, letterbox_cursor(&box, event->pointer));
    if (!pressed)
        return EXIT_CHOICE_COUNT;
    if (event->key == KEY_ENTER || event->key == KEY_NUMBER_PAD_ENTER || event->key == KEY_PAD_A ||
        event->key == s->profile.settings.keys[ACTION_JUMP])
        return EXIT_CHOICE_GO_ON;
    return event->key == KEY_PAD_B ? EXIT_CHOICE_RETAKE : EXIT_CHOICE_COUNT;
}

bool play_exit_event(session *s, const window_event *event) {
    const exit_choice chosen = seconds_since_win(s) < DEAF_SECONDS ? EXIT_CHOICE_COUNT : choice_of(s, event);
    if (chosen == EXIT_CHOICE_RETAKE)
        session_retry(s);
    else if (chosen == EXIT_CHOICE_GO_ON && leads_on(s))
        go_on(s);
    else
        return false;
    return true;
}

void play_exit_update(session *s) {
    if (leads_on(s) && share_waited(s) >= 1)
        go_on(s);
}

// Like the menus, the card keeps to the usual gamepad buttons. A finger taps its buttons, and needs no name.
static const char *key_label(const session *s, action a, key pad_button) {
    if (s->using_touch)
        return "";
    return s->using_pad ? pad_button_name(pad_button, window_pad_layout(s->window))
                        : key_name(s->profile.settings.keys[a]);
}

void play_exit_draw(session *s, canvas *c) {
    const tl_world *world = s->playthrough.game->world;
    exit_card card = {
        .level = s->level,
        .scene = s->level_index + 1,
        .take = playthrough_take(&s->playthrough),
        .ticks = world->tick,
        .shots = world->shots_fired,
        .best_time = s->exit.best_time,
        .best_shots = s->exit.best_shots,
        .assisted = s->playthrough.assisted,
        .reels = tl_count_reels(s->playthrough.game),
        .had_reel = s->exit.had_reel,
        .waited = share_waited(s),
        .seconds = seconds_since_win(s),
        .calm = s->profile.settings.reduced_motion,
        .cursor = s->controls.cursor,
    };
    tl_text retake_key = {0}; // a key's name lasts only until the next is asked for
    tl_text_add(&retake_key, key_label(s, ACTION_RESTART, KEY_PAD_B));
    if (!s->editor)
        card.choices[EXIT_CHOICE_RETAKE] = (key_prompt){tl_text_string(&retake_key), "Retake"};
    if (leads_on(s))
        card.choices[EXIT_CHOICE_GO_ON] = (key_prompt){key_label(s, ACTION_JUMP, KEY_PAD_A),
                                                       s->level_index + 1 == s->pack.count ? "Go on" : "Next scene"};
    s->exit.buttons = exit_card_draw(c, &card);
    tl_text_free(&retake_key);
}
