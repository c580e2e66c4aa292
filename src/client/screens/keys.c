// The two menus that bind a key, or a gamepad's button, to each action.
#include "client/screens/menu_screen.h"
#include "client/screens/screens.h"

static void wait_for_key(session *s, int chosen_action) {
    s->rebinding = (action)chosen_action;
}

static void use_usual(session *s, int unused) {
    (void)unused;
    if (s->screen == SCREEN_BUTTONS)
        settings_use_usual_buttons(&s->profile.settings);
    else
        settings_use_usual_keys(&s->profile.settings);
    session_save_settings(s);
}

static const menu_action REBIND = {wait_for_key}, USE_USUAL = {use_usual};

void keys_screen_fill(session *s) {
    menu_screen_begin(s, "Keys and mouse",
                      s->rebinding == ACTION_COUNT ? "A key that is in use changes places" : "Esc cancels");
    for (action a = 0; a < ACTION_COUNT; a++) {
        const char *value = a == s->rebinding ? "Press a key" : key_name(s->profile.settings.keys[a]);
        menu_add(&s->menu, ACTIONS[a].label, value, &REBIND, (int)a);
    }
    menu_add(&s->menu, "Use the usual keys", "", &USE_USUAL, 0);
    menu_screen_add_back(s, "Back", SCREEN_CONTROL_SETTINGS);
}

void buttons_screen_fill(session *s) {
    menu_screen_begin(s, "Gamepad",
                      s->rebinding == ACTION_COUNT ? "A button that is in use changes places"
                                                   : "The pause button cancels");
    for (action a = 0; a < ACTION_COUNT; a++) {
        const char *name = pad_button_name(s->profile.settings.buttons[a], window_pad_layout(s->window));
        menu_add(&s->menu, ACTIONS[a].label, a == s->rebinding ? "Press a button" : name, &REBIND, (int)a);
    }
    menu_add(&s->menu, "Use the usual buttons", "", &USE_USUAL, 0);
    menu_screen_add_back(s, "Back", SCREEN_CONTROL_SETTINGS);
}

// Whatever cannot be bound in this menu cancels.
static void finish_rebinding(session *s, key k) {
    if (s->screen == SCREEN_BUTTONS && settings_can_bind_button(k))
        settings_bind_button(&s->profile.settings, s->rebinding, k);
    else if (s->screen == SCREEN_KEYS && k != KEY_NONE && k != KEY_ESCAPE && k < KEY_WHEEL_UP)
        settings_bind(&s->profile.settings, s->rebinding, k);
    s->rebinding = ACTION_COUNT;
    session_save_settings(s);
    audio_click(&s->audio);
}

void keys_screen_event(session *s, const window_event *event) {
    if (s->rebinding == ACTION_COUNT)
        menu_screen_event(s, event);
    else if (event->type == WINDOW_KEY_DOWN)
        finish_rebinding(s, event->key);
    else if (event->type == WINDOW_FINGER_DOWN)
        finish_rebinding(s, KEY_NONE);
}
