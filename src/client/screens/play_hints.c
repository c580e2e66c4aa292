#include "client/screens/play_hints.h"

#include "ui/hint_card.h"
#include "ui/markers.h"

#include <stdio.h>

static const float FADE_SECONDS = 0.5f;
static const float TOUCH_MARGIN = 0.3f;    // clears the buttons in the top corners
static const float NEAR_ENOUGH_METRES = 2; // to where the solution shoots from

void play_hints_ask(session *s) {
    hints_prepare(&s->hints, s->level, tl_text_string(&s->path));
    const hint_step step = hints_ask(&s->hints, s->playthrough.game);
    if (step == HINT_SOLUTION)
        session_show_solution(s);
    else if (step == HINT_NONE)
        session_say(s, "This level has no hints, and no solution to show");
}

const char *play_hints_next_label(session *s) {
    hints_prepare(&s->hints, s->level, tl_text_string(&s->path));
    switch (hints_next(&s->hints, s->playthrough.game)) {
    case HINT_WORDS:
        if (s->hints.words_given == s->level->hint_count)
            return "From the first";
        return s->hints.words_given ? "Next hint" : "A nudge";
    case HINT_PORTAL: return "Show a portal";
    case HINT_OFFER: return "More help";
    case HINT_SOLUTION: return "Play the solution";
    default: return "";
    }
}

static const char *advice_words(const tl_advice *advice) {
    if (advice->kind != TL_ADVICE_OPEN)
        return "Your portals are about where the solution has them. Now make use of them.";
    return advice->next.through_portal ? "The solution opens its next portal here, with a shot through another portal."
                                       : "The solution opens its next portal here.";
}

// A ring on the monitor would seem to mark what that shows.
static void draw_pin(const session *s, canvas *c, const render_frame *frame, hint_pin pin) {
    if (!rect_holds(s->monitor.view.inset.casing, marker_for(&frame->camera, pin.place).cursor))
        hint_pin_draw(c, &frame->camera, pin);
}

static void draw_pins(const session *s, canvas *c, const render_frame *frame) {
    const hints *h = &s->hints;
    const float seconds = render_frame_ambient_seconds(frame);
    const tl_hint *hint = h->step == HINT_WORDS ? &s->level->hints[h->words_given - 1] : NULL;
    if (hint && hint->points)
        draw_pin(s, c, frame, (hint_pin){.place = hint->position, .radius = 38, .seconds = seconds});
    const tl_planned_portal *ghost = hints_ghost(h);
    if (!ghost)
        return;
    const char *name = ACTIONS[ghost->id == TL_PORTAL_A ? ACTION_FIRE_A : ACTION_FIRE_B].label;
    draw_pin(s, c, frame, (hint_pin){.place = ghost->portal.position, .label = name, .radius = 16, .seconds = seconds});
    const tl_vec3 feet = tl_along(ghost->shot_from, TL_UP, -frame->game->actors[TL_PLAYER].extent.z);
    if (tl_distance(ghost->shot_from, frame->game->actors[TL_PLAYER].position) > NEAR_ENOUGH_METRES)
        draw_pin(s, c, frame, (hint_pin){.place = feet, .label = "From here", .label_below = true, .radius = 10});
}

bool play_hints_draw(session *s, canvas *c, const render_frame *frame, const char *key_label) {
    const hints *h = &s->hints;
    if (h->seconds_left <= 0)
        return false;
    char heading[32];
    hint_card card = {.heading = "Hint",
                      .next = {key_label, play_hints_next_label(s)},
                      .at_top = h->at_top || s->using_touch, // thumbs cover the bottom
                      .margin = s->using_touch ? TOUCH_MARGIN : 0,
                      .opacity = tl_min(h->seconds_left / FADE_SECONDS, 1)};
    if (h->step == HINT_WORDS) {
        snprintf(heading, sizeof heading, "Hint %d of %d", h->words_given, s->level->hint_count);
        card.heading = heading;
        card.words = s->level->hints[h->words_given - 1].text;
    } else if (h->step == HINT_PORTAL) {
        card.words = advice_words(&h->advice);
    } else {
        card.heading = "Spoiler";
        card.words = "Ask once more to watch the whole solution, from the start. You can take over at any time.";
    }
    if (!s->xray)
        draw_pins(s, c, frame);
    hint_card_draw(c, &card);
    return true;
}
