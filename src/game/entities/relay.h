// Relays: the wiring's memory. A relay turns a condition that comes and goes into a signal that lasts, alternates,
// comes late, or waits for a count or an order.
#pragma once

#include "game/rules.h"

enum { TL_MAX_ORDER = 16, TL_MAX_DELAYED = 16 };

typedef enum tl_relay_mode {
    TL_RELAY_LATCH,
    TL_RELAY_TOGGLE,
    TL_RELAY_DELAY,
    TL_RELAY_COUNT,
    TL_RELAY_ORDER
} tl_relay_mode;

typedef struct tl_relay_settings {
    tl_relay_mode mode;
    float seconds;
    int count; // of the steps that turn it on: 1 for a latch or a toggle, and the length of an order
    bool hidden;
    const tl_json *reset, *order; // only while the level is being read
    // These are the entity's `inputs`.
    const tl_wire *order_wires;
    const tl_wire *reset_wire; // or NULL
} tl_relay_settings;

typedef struct tl_relay_state {
    int32_t steps;      // of its count or order that are done
    int32_t ticks_left; // until it resets itself, or 0
    // Its inputs as the tick began. An order has a bit for each of its steps.
    int32_t resetting;
    uint32_t order_bits, previous_order_bits;
    // For a delay: the ticks until each change that it has yet to pass on, soonest first.
    int32_t delayed[TL_MAX_DELAYED];
    int32_t delayed_count;
    tl_noise noise; // of this tick
} tl_relay_state;
