// The pack's credits, over the last picture of its last level.
#include "client/screens/screens.h"
#include "client/screens/world_view.h"
#include "ui/credits_roll.h"

// A second press that was meant for the exit card must not skip them.
static const float DEAF_SECONDS = 0.4f;

static bool skips(const session *s, key k) {
    return k == KEY_ENTER || k == KEY_NUMBER_PAD_ENTER || k == KEY_ESCAPE || k == KEY_MOUSE_LEFT || k == KEY_PAD_A ||
           k == KEY_PAD_B || k == KEY_PAD_START || k == s->profile.settings.keys[ACTION_JUMP];
}

// A finger acts as it is lifted, so that the menu which follows does not take it for a tap.
void credits_screen_event(session *s, const window_event *event) {
    const bool asked = event->type == WINDOW_FINGER_UP || (event->type == WINDOW_KEY_DOWN && skips(s, event->key));
    if (asked && s->credits_seconds >= DEAF_SECONDS)
        session_go_to(s, SCREEN_ENDING);
}

// They wait for a player who has gone to another window.
void credits_screen_update(session *s, double seconds) {
    audio_tick(&s->audio, NULL);
    if (s->unfocused || window_is_hidden(s->window))
        return;
    s->credits_seconds += (float)seconds;
    redraw_request(&s->redraw);
    if (s->credits_seconds >= credits_roll_seconds(s->pack.credits))
        session_go_to(s, SCREEN_ENDING);
}

static key_prompt skip_prompt(const session *s) {
    if (s->using_touch)
        return (key_prompt){"", "Tap to skip"};
    return (key_prompt){s->using_pad ? pad_button_name(KEY_PAD_A, window_pad_layout(s->window))
                                     : key_name(s->profile.settings.keys[ACTION_JUMP]),
                        "Skip"};
}

bool credits_screen_draw(session *s, double seconds) {
    world_view view;
    if (!world_view_draw(s, seconds, &view))
        return false;
    const credits_roll roll = {.credits = s->pack.credits,
                               .seconds = s->credits_seconds,
                               .calm = s->profile.settings.reduced_motion,
                               .skip = skip_prompt(s)};
    credits_roll_draw(renderer_canvas(s->renderer), &roll);
    return true;
}
