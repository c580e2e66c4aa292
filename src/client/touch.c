#include "client/touch.h"

#include "game/player/aim.h"

static const float FRAME_HEIGHT = 720;
static const float REACH = 1.35f; // in radii. A thumb that just misses a button must not shoot

// In a frame 720 high. A negative x is measured from the right.
typedef struct touch_button {
    action action; // ACTION_COUNT pauses
    const char *label;
    float x, y, radius;
} touch_button;

static const touch_button BUTTONS[] = {
    {ACTION_LEFT, "\xE2\x86\x90", 78, 580, 54},  {ACTION_RIGHT, "\xE2\x86\x92", 262, 580, 54},
    {ACTION_AWAY, "\xE2\x86\x91", 170, 494, 42}, {ACTION_TOWARD, "\xE2\x86\x93", 170, 666, 42},
    {ACTION_JUMP, "Jump", -96, 622, 66},         {ACTION_USE, "Use", -236, 654, 46},
    {ACTION_FIRE_A, "1", -170, 486, 42},         {ACTION_FIRE_B, "2", -66, 470, 42},
    {ACTION_LOOK, "Look", 62, 58, 42},           {ACTION_REWIND, "Rewind", 172, 58, 42},
    {ACTION_COUNT, "Menu", -62, 58, 42},         {ACTION_SHOW_ME, "Hint", -172, 58, 42},
};

static tl_vec2 centre_of(const touch_button *b, float aspect) {
    return (tl_vec2){{b->x < 0 ? FRAME_HEIGHT * aspect + b->x : b->x, b->y}};
}

static bool chooses_portal(const touch_button *b) {
    return b->action == ACTION_FIRE_A || b->action == ACTION_FIRE_B;
}

static bool is_held_down(const touch_button *b) {
    return b && !chooses_portal(b) && b->action != ACTION_COUNT && b->action != ACTION_SHOW_ME;
}

// With one portal or none there is nothing to choose.
static bool is_shown(const touch_button *b, const tl_game *game) {
    return !chooses_portal(b) || (tl_gun_has(game, TL_PORTAL_A) && tl_gun_has(game, TL_PORTAL_B));
}

static action chosen_portal(const touch *t, const tl_game *game) {
    const bool second = tl_gun_has(game, TL_PORTAL_B) && (t->second_portal || !tl_gun_has(game, TL_PORTAL_A));
    return second ? ACTION_FIRE_B : ACTION_FIRE_A;
}

static const touch_button *button_at(const tl_game *game, tl_vec2 place, float aspect) {
    const touch_button *nearest = NULL;
    float least = REACH;
    for (const touch_button *b = BUTTONS; b < BUTTONS + TL_COUNT(BUTTONS); b++) {
        const tl_vec2 centre = centre_of(b, aspect);
        const float radii =
            hypotf(place.x * FRAME_HEIGHT * aspect - centre.x, place.y * FRAME_HEIGHT - centre.y) / b->radius;
        if (radii < least && is_shown(b, game)) {
            least = radii;
            nearest = b;
        }
    }
    return nearest;
}

bool touch_is_on_button(const tl_game *game, tl_vec2 place, float aspect) {
    return button_at(game, place, aspect) != NULL;
}

// ---- Fingers

// NULL for a finger that came down on another screen, or that is one too many.
static finger *finger_of(touch *t, const window_event *event) {
    const bool arriving = event->type == WINDOW_FINGER_DOWN;
    for (finger *f = t->fingers; f < t->fingers + MAX_FINGERS; f++)
        if (arriving ? !f->down : f->down && f->id == event->finger)
            return f;
    return NULL;
}

static void hold(finger *f, controls *c, const touch_button *button) {
    if (is_held_down(f->button))
        controls_finger(c, f->button->action, false);
    f->button = button;
    if (is_held_down(button))
        controls_finger(c, button->action, true);
}

touch_result touch_event(touch *t, controls *c, const tl_game *game, const window_event *event, tl_vec2 place,
                         float aspect) {
    finger *f = finger_of(t, event);
    if (!f)
        return TOUCH_NOTHING;
    const touch_button *under = button_at(game, place, aspect);
    if (event->type == WINDOW_FINGER_DOWN) {
        *f = (finger){.down = true, .id = event->finger};
        hold(f, c, under);
        if (under && chooses_portal(under))
            t->second_portal = under->action == ACTION_FIRE_B;
    } else if (is_held_down(f->button) && is_held_down(under) && under != f->button) {
        hold(f, c, under); // a thumb slides from left to right without lifting
    }

    const touch_button *button = f->button;
    if (!button)
        c->cursor = place;
    if (event->type == WINDOW_FINGER_UP) {
        hold(f, c, NULL);
        f->down = false;
        if (button && button->action == ACTION_COUNT)
            return TOUCH_PAUSE;
        if (button && button->action == ACTION_SHOW_ME)
            return TOUCH_HINT;
        if (!button)
            controls_finger(c, chosen_portal(t, game), true);
        controls_finger(c, chosen_portal(t, game), false);
    }
    return button ? TOUCH_NOTHING : TOUCH_AIMED;
}

// ---- Drawing

static bool is_lit(const touch *t, const touch_button *b, const tl_game *game) {
    for (const finger *f = t->fingers; f < t->fingers + MAX_FINGERS; f++)
        if (f->down && f->button == b)
            return true;
    return b->action == chosen_portal(t, game);
}

void touch_draw(const touch *t, canvas *c, const tl_game *game) {
    const tl_vec2 size = canvas_size(c);
    const float unit = size.y / FRAME_HEIGHT;
    for (const touch_button *b = BUTTONS; b < BUTTONS + TL_COUNT(BUTTONS); b++) {
        if (!is_shown(b, game))
            continue;
        const tl_vec2 place = centre_of(b, size.x / size.y), centre = {{place.x * unit, place.y * unit}};
        const float radius = b->radius * unit;
        const bool lit = is_lit(t, b, game);
        const bool is_word = tl_utf8_prefix(b->label, 1) == 1 && b->label[1];
        uint32_t color = COLOR_INK;
        if (chooses_portal(b))
            color = b->action == ACTION_FIRE_A ? COLOR_PORTAL_A : COLOR_PORTAL_B;
        canvas_box(c, centre, (tl_vec2){{radius, radius}}, radius,
                   lit ? (tint){color, 0.85f} : (tint){COLOR_SHADE, 0.4f});
        canvas_arc(c, centre, radius, 2.5f * unit, (tl_vec2){{1, 0}}, 180, (tint){color, 0.6f});
        canvas_text(c, centre, b->label, radius * (is_word ? 0.48f : 0.9f), (tint){lit ? COLOR_SHADE : color, 0.95f});
    }
}

const char *touch_control_name(action a) {
    if (a == ACTION_FIRE_A || a == ACTION_FIRE_B)
        return a == ACTION_FIRE_A ? "Tap" : "2, then tap";
    for (const touch_button *b = BUTTONS; b < BUTTONS + TL_COUNT(BUTTONS); b++)
        if (b->action == a)
            return b->label;
    return "";
}
