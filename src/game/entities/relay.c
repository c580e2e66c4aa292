#include "game/entities/relay.h"

#include "game/entities/common/latch.h"
#include "game/entities/types.h"
#include "level/loader.h"

#include <string.h>

static const float USUAL_DELAY_SECONDS = 1;
enum { CLOCK_TICKS = TL_TICKS_PER_SECOND / 2, PROGRESS_TICKS = 2 * TL_TICKS_PER_SECOND };

// ---- Reading

static const char *const MODES[] = {"latch", "toggle", "delay", "count", "order", NULL};
static const tl_field FIELDS[] = {
    {TL_FIELD(tl_relay_settings, mode, CHOICE),
     "A latch turns on when its condition holds, and stays on. A toggle turns over each time its condition comes true. "
     "A delay repeats its condition later. The other two turn on, and stay on, when their count or order is done.",
     .choices = MODES},
    {TL_FIELD(tl_relay_settings, reset, ANYTHING), "A condition. While it holds, the relay is off and forgets all.",
     .holds = "condition"},
    {TL_FIELD(tl_relay_settings, seconds, FLOAT),
     "How late a delay is: 1 if left out. In other modes, how long it stays on before it resets itself; 0 is for ever.",
     .low = 0, .high = 3600},
    {TL_FIELD(tl_relay_settings, count, INT), "For a count: how many times its condition must come true.", .low = 1,
     .high = 1000},
    {TL_FIELD(tl_relay_settings, order, LIST),
     "For an order: up to 16 ids, whose signals must come on in turn while its condition holds. A wrong one starts it "
     "again.",
     .holds = "ids"},
    {TL_FIELD(tl_relay_settings, hidden, BOOL), "It and its wires are not drawn, and it makes no sound."},
};
static const tl_relay_settings DEFAULTS = {.count = 2};

// Each of these keys has the name of its mode.
static void warn_of_unused_key(tl_loader *loader, const tl_entity *entity, tl_relay_mode mode) {
    if (((const tl_relay_settings *)entity->settings)->mode != mode && tl_load_has(loader, entity, MODES[mode]))
        tl_read_warning(&loader->reader, tl_load_place(loader, entity, MODES[mode]),
                        "\"%s\" does nothing in this mode; add \"mode\": \"%s\"", MODES[mode], MODES[mode]);
}

// Returns how many steps it has.
static int read_order(tl_loader *loader, const tl_json *list, tl_wire *wires) {
    if (list->count > TL_MAX_ORDER) {
        tl_read_error(&loader->reader, list, "an order has at most 16 steps; lead one relay into another for more");
        return 0;
    }
    int count = 0;
    for (const tl_json *id = list->first; id; id = id->next) {
        const tl_wire *wire = tl_read_kind(&loader->reader, id, TL_JSON_STRING) ? tl_load_wire(loader, id) : NULL;
        if (wire) {
            wires[count] = *wire;
            count++;
        }
    }
    return count;
}

static void read_wires(tl_loader *loader, tl_entity *entity) {
    tl_relay_settings *own = entity->settings;
    tl_wire *all = TL_NEW(loader->arena, tl_wire, 1), *wires = TL_NEW(loader->arena, tl_wire, TL_MAX_ORDER + 1);
    if (!all || !wires)
        return;
    const int steps = own->order ? read_order(loader, own->order, wires) : 0;
    *all = (tl_wire){.kind = TL_WIRE_ANY, .inputs = wires};
    if (own->mode == TL_RELAY_ORDER) {
        own->order_wires = wires;
        own->count = steps;
        all->input_count = steps;
    }
    own->reset_wire = own->reset ? tl_load_wire(loader, own->reset) : NULL;
    if (own->reset_wire) {
        wires[all->input_count] = *own->reset_wire;
        all->input_count++;
    }
    entity->inputs = all;
}

static void build(tl_loader *loader, tl_entity *entity) {
    tl_relay_settings *own = entity->settings;
    warn_of_unused_key(loader, entity, TL_RELAY_COUNT);
    warn_of_unused_key(loader, entity, TL_RELAY_ORDER);
    if (own->mode != TL_RELAY_COUNT)
        own->count = 1;
    if (own->mode == TL_RELAY_DELAY && !tl_load_has(loader, entity, "seconds"))
        own->seconds = USUAL_DELAY_SECONDS;
    if (own->hidden)
        entity->actor.traits |= TL_TRAIT_HIDDEN;
    read_wires(loader, entity);
    own->reset = NULL;
    own->order = NULL;
}

// ---- Playing

static const tl_relay_settings *settings_of(const tl_game *game, tl_actor_id self) {
    return tl_entity_of(game, self)->settings;
}

static void read_inputs(tl_game *game, tl_actor_id self) {
    const tl_relay_settings *own = settings_of(game, self);
    tl_relay_state *state = game->states[self];
    state->resetting = own->reset_wire && tl_wire_holds(game, own->reset_wire);
    state->previous_order_bits = state->order_bits;
    state->order_bits = 0;
    for (int i = 0; own->order_wires && i < own->count; i++)
        if (tl_wire_holds(game, &own->order_wires[i]))
            state->order_bits |= 1u << i;
}

// The steps that are done once `source` comes on. The last few signals may be a new start: after a, a, a, the order
// a, a, b has two steps done.
static int steps_after(const tl_wire *order, int done, tl_actor_id source) {
    for (int kept = done; kept >= 0; kept--) {
        bool fits = order[kept].source == source;
        for (int i = 0; i < kept && fits; i++)
            fits = order[i].source == order[done - kept + i].source;
        if (fits)
            return kept + 1;
    }
    return 0;
}

// Signals that come on in the same tick are taken in the order that is wanted.
static void follow_order(const tl_relay_settings *own, tl_relay_state *state) {
    uint32_t risen = state->order_bits & ~state->previous_order_bits;
    while (risen && state->steps < own->count) {
        int step = state->steps;
        while (!(risen & (1u << step)))
            step = (step + 1) % own->count;
        const tl_actor_id source = own->order_wires[step].source;
        for (int i = 0; i < own->count; i++)
            if (own->order_wires[i].source == source)
                risen &= ~(1u << i);
        state->noise = step == state->steps ? TL_NOISE_TICK : TL_NOISE_ALARM;
        state->steps = steps_after(own->order_wires, state->steps, source);
    }
}

static void take_steps(const tl_relay_settings *own, tl_wiring wiring, tl_relay_state *state) {
    const bool rose = wiring.powered && !wiring.was_powered;
    if (own->mode == TL_RELAY_LATCH && wiring.powered) {
        state->steps = 1;
        state->ticks_left = 0; // its time runs from when its condition last held
    } else if (own->mode == TL_RELAY_TOGGLE && rose) {
        state->steps = 1 - state->steps;
        state->ticks_left = 0;
    } else if (own->mode == TL_RELAY_COUNT && rose && state->steps < own->count) {
        state->steps++;
        state->noise = TL_NOISE_TICK;
    } else if (own->mode == TL_RELAY_ORDER && wiring.powered) {
        follow_order(own, state);
    }
}

// Returns its signal.
static bool run_steps(const tl_relay_settings *own, tl_wiring wiring, tl_relay_state *state) {
    if (state->ticks_left > 0) {
        state->ticks_left--;
        if (state->ticks_left == 0)
            state->steps = 0;
        else if (state->ticks_left % CLOCK_TICKS == 1)
            state->noise = TL_NOISE_TICK;
    }
    take_steps(own, wiring, state);
    const bool done = state->steps > 0 && state->steps == own->count;
    if (done && own->seconds > 0 && state->ticks_left == 0)
        state->ticks_left = tl_max_int(tl_ticks(own->seconds), 1);
    return done;
}

// Returns its signal. With no room for another change, it drops the last pulse, and so still ends the right way up.
static bool run_delay(const tl_relay_settings *own, tl_wiring wiring, tl_relay_state *state) {
    for (int i = 0; i < state->delayed_count; i++)
        state->delayed[i]--;
    const bool will_be_on = wiring.signal != (state->delayed_count % 2 == 1);
    if (wiring.powered != will_be_on && state->delayed_count == TL_MAX_DELAYED) {
        state->delayed_count--;
    } else if (wiring.powered != will_be_on) {
        state->delayed[state->delayed_count] = tl_ticks(own->seconds);
        state->delayed_count++;
    }
    if (state->delayed_count == 0 || state->delayed[0] > 0)
        return wiring.signal;
    state->delayed_count--;
    memmove(state->delayed, state->delayed + 1, (size_t)state->delayed_count * sizeof state->delayed[0]);
    return !wiring.signal;
}

static void tick(tl_game *game, tl_actor_id self) {
    const tl_relay_settings *own = settings_of(game, self);
    tl_relay_state *state = game->states[self];
    bool signal = false;
    state->noise = TL_NOISE_NONE;
    if (state->resetting)
        *state = (tl_relay_state){.order_bits = state->order_bits};
    else if (own->mode == TL_RELAY_DELAY)
        signal = run_delay(own, game->wiring[self], state);
    else
        signal = run_steps(own, game->wiring[self], state);
    tl_set_signal(game, self, signal);
}

static tl_noise noise(const tl_game *game, tl_actor_id self) {
    return ((const tl_relay_state *)game->states[self])->noise;
}

// A long delay counts in stretches, so that waiting for it looks like getting somewhere.
static int progress(const tl_game *game, tl_actor_id self) {
    const tl_relay_state *state = game->states[self];
    return state->delayed_count ? 1 + state->delayed[0] / PROGRESS_TICKS : state->steps;
}

// ---- Checking

static bool turns_over(const tl_game *game, const tl_wire *wire) {
    const tl_entity *source = tl_entity_of(game, wire->source);
    return (source->type == &tl_type_switch || source->type == &tl_type_sensor) &&
           ((const tl_latch_settings *)source->settings)->seconds == 0;
}

static const char *lint(const tl_game *game, tl_actor_id self) {
    const tl_relay_settings *own = settings_of(game, self);
    const tl_wire *when = tl_entity_of(game, self)->when;
    if (own->mode == TL_RELAY_ORDER && own->count == 0)
        return "this relay has no \"order\", so it can never signal; list the ids whose signals must come on in turn";
    if (!when && own->mode != TL_RELAY_ORDER && own->mode != TL_RELAY_DELAY)
        return "nothing drives this relay; give it a \"when\"";
    if (when && when->source && own->reset_wire && own->reset_wire->source == when->source)
        return "the signal that drives this relay also resets it, so it can never signal; change one of them";

    bool misses = (own->mode == TL_RELAY_TOGGLE || own->mode == TL_RELAY_COUNT) && turns_over(game, when);
    for (int i = 0; own->order_wires && i < own->count; i++)
        if (turns_over(game, &own->order_wires[i]))
            misses = true;
    return misses ? "this relay misses every second press or shot, which turns its switch or sensor off; give that a "
                    "short \"seconds\", such as 0.3"
                  : NULL;
}

static const tl_rules RULES = {.state_size = sizeof(tl_relay_state),
                               .tick = tick,
                               .read_inputs = read_inputs,
                               .noise = noise,
                               .progress = progress,
                               .lint = lint};

const tl_entity_type tl_type_relay = {
    .name = "relay",
    .help = "A box of logic that latches, toggles, delays, counts or demands an order. It signals the result.",
    .features = TL_TYPE_WIRED | TL_TYPE_SIGNALS | TL_TYPE_CONTROL | TL_TYPE_BODILESS,
    .size = {{0.3f, 1.2f, 1}},
    .collision = TL_COLLISION_NONE,
    .mount = TL_MOUNT_WALL,
    TL_SETTINGS(FIELDS, DEFAULTS),
    .build = build,
    .rules = &RULES,
};
