// Colours are written as 0xRRGGBB. These are the ones that mean something to the player, or that the interface shares.
//
// Two that must be told apart differ in lightness, which survives colour blindness. What they colour differs in shape
// too: the first portal is round and the second square, and a lamp is filled when on and hollow when off.
#pragma once

#include "core/vec.h"

#include <stdint.h>

enum {
    COLOR_PORTAL_A = 0x48f2ee,
    COLOR_PORTAL_B = 0xec2a84,
    COLOR_ON = 0x9dffa8,  // a signal that is on, or an open exit
    COLOR_OFF = 0xdc7420, // a signal that is off, or a locked exit
    COLOR_HINT = 0xffe98a,
    COLOR_DANGER = 0xff3b30,
    COLOR_SHELL = 0xf1efe8,
    COLOR_STEEL = 0x8d97a6,
    COLOR_DARK = 0x232933,
    COLOR_ACCENT = 0xf2a33c,
    COLOR_INK = 0xf4f6fa,   // text
    COLOR_FAINT = 0x9fb0c6, // secondary text
    COLOR_SHADE = 0x0b0e14, // the background of text
};

typedef struct tint {
    uint32_t color;
    float opacity;
} tint;

// From 0xRRGGBB to three numbers from 0 to 1.
static inline tl_vec3 color_rgb(uint32_t color) {
    return tl_scale(tl_v3((float)(color >> 16 & 255), (float)(color >> 8 & 255), (float)(color & 255)), 1.0f / 255);
}
