// The small drawings that the parts of the HUD share. Each is made of strokes with a dark edge, so that it shows
// against any set. Positions are in pixels.
#pragma once

#include "render/canvas.h"

static inline tl_vec2 pixel_at(const canvas *c, tl_vec2 cursor) {
    return (tl_vec2){{cursor.x * canvas_size(c).x, cursor.y * canvas_size(c).y}};
}

// A point ahead of another along a unit direction, and to the side of it.
static inline tl_vec2 pixel_step(tl_vec2 from, tl_vec2 direction, float ahead, float aside) {
    return (tl_vec2){
        {from.x + direction.x * ahead - direction.y * aside, from.y + direction.y * ahead + direction.x * aside}};
}

void symbol_stroke(canvas *c, const tl_vec2 *points, int count, float width, tint t);

// An arrowhead with its tip at a point.
void symbol_chevron(canvas *c, tl_vec2 tip, tl_vec2 direction, float size, tint t);

// An upright outline of a portal, `size` from its middle to its top: square for the player's second, and else round.
void symbol_portal(canvas *c, tl_vec2 centre, float size, bool square, uint32_t color);

// A film reel, turned by some degrees. It is solid and bright once it is found, and until then a hollow outline.
void symbol_reel(canvas *c, tl_vec2 centre, float radius, bool found, float degrees);
