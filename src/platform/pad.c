#include "platform/pad.h"

#include <SDL.h>

static const float DEAD_ZONE = 0.2f;

// An axis acts as a button from the first of these until it is back within the second.
static const float PRESSED = 0.65f, RELEASED = 0.4f;

static uint64_t bit_of(key k) {
    return UINT64_C(1) << (k - KEY_PAD_A);
}

static void set_button(pad *p, key k, bool down) {
    p->wanted = down ? p->wanted | bit_of(k) : p->wanted & ~bit_of(k);
}

static void axis_as_button(pad *p, key k, float amount) {
    set_button(p, k, amount > (p->wanted & bit_of(k) ? RELEASED : PRESSED));
}

static void move_axis(pad *p, int axis, float value) {
    p->axes[axis] = value;
    axis_as_button(p, KEY_PAD_LEFT_TRIGGER, p->axes[SDL_CONTROLLER_AXIS_TRIGGERLEFT]);
    axis_as_button(p, KEY_PAD_RIGHT_TRIGGER, p->axes[SDL_CONTROLLER_AXIS_TRIGGERRIGHT]);
    axis_as_button(p, KEY_STICK_LEFT, -p->axes[SDL_CONTROLLER_AXIS_LEFTX]);
    axis_as_button(p, KEY_STICK_RIGHT, p->axes[SDL_CONTROLLER_AXIS_LEFTX]);
    // A run that wanders toward a diagonal is no step in depth.
    const float sideways = fabsf(p->axes[SDL_CONTROLLER_AXIS_LEFTX]) / 2;
    axis_as_button(p, KEY_STICK_UP, -p->axes[SDL_CONTROLLER_AXIS_LEFTY] - sideways);
    axis_as_button(p, KEY_STICK_DOWN, p->axes[SDL_CONTROLLER_AXIS_LEFTY] - sideways);
}

void pad_take_event(pad *p, const SDL_Event *event) {
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameControllerOpen(event->cdevice.which);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        *p = (pad){.reported = p->reported}; // lets go of everything
    } else if (event->type == SDL_CONTROLLERAXISMOTION && event->caxis.axis < TL_COUNT(p->axes)) {
        move_axis(p, event->caxis.axis, (float)event->caxis.value / SDL_JOYSTICK_AXIS_MAX);
    } else if ((event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) &&
               KEY_PAD_A + event->cbutton.button < KEY_PAD_LEFT_TRIGGER) {
        set_button(p, (key)(KEY_PAD_A + event->cbutton.button), event->type == SDL_CONTROLLERBUTTONDOWN);
    }
}

bool pad_next_key(pad *p, window_event *event) {
    for (key k = KEY_PAD_A; k <= KEY_STICK_RIGHT; k++) {
        if ((p->wanted ^ p->reported) & bit_of(k)) {
            p->reported ^= bit_of(k);
            *event = (window_event){p->wanted & bit_of(k) ? WINDOW_KEY_DOWN : WINDOW_KEY_UP, k};
            return true;
        }
    }
    return false;
}

static float past_dead_zone(float amount) {
    return tl_clamp((amount - DEAD_ZONE) / (0.9f - DEAD_ZONE), 0, 1);
}

sticks pad_sticks(const pad *p) {
    const float run = p->axes[SDL_CONTROLLER_AXIS_LEFTX];
    const tl_vec3 tilt = tl_v3(p->axes[SDL_CONTROLLER_AXIS_RIGHTX], p->axes[SDL_CONTROLLER_AXIS_RIGHTY], 0);
    const tl_vec3 aim = tl_scale(tl_unit(tilt), past_dead_zone(tl_length(tilt)));
    return (sticks){tl_sign(run) * past_dead_zone(fabsf(run)), {{aim.x, aim.y}}};
}
