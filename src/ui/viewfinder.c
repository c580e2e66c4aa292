#include "ui/viewfinder.h"

#include "ui/frame_edges.h"
#include "ui/symbols.h"

static const float CONTACT_METRES = 2.5f; // an edge's pad starts to swell when the robot is this near
static const float BRACKET_INSET = 12;    // in units
static const uint32_t HAZARD_YELLOW = 0xffd23c;
static const tint OUTSIDE_FRAME = {COLOR_SHADE, 0.55f};

// An edge on the canvas. pixel_step from `middle` along `inward` gives any point near it.
typedef struct ruler {
    tl_vec2 middle, inward;
    float half_length;
    float robot; // how far along it the robot is
    float unit;
} ruler;

static ruler ruler_of(const canvas *c, const render_frame *frame, const tl_view *camera, frame_side side) {
    static const tl_vec2 INWARD[SIDE_COUNT] = {{{1, 0}}, {{-1, 0}}, {{0, -1}}, {{0, 1}}};
    const tl_view *drawn = &frame->camera;
    const tl_vec2 size = canvas_size(c), centre = {{size.x / 2, size.y / 2}}, level = INWARD[side];
    const float pixels = centre.y / drawn->half_height;
    const tl_vec2 across = {
        {tl_dot(camera->axes.right, drawn->axes.right), -tl_dot(camera->axes.right, drawn->axes.up)}};
    const tl_vec2 in = pixel_step((tl_vec2){0}, across, level.x, level.y);
    const bool upright = level.y == 0;
    const tl_vec2 middle = pixel_step(centre, in, -pixels * (upright ? camera->half_width : camera->half_height), 0);
    const tl_vec2 robot = pixel_at(c, tl_cursor_at(drawn, frame->game->actors[TL_PLAYER].position));
    return (ruler){.middle = middle,
                   .inward = in,
                   .half_length = pixels * (upright ? camera->half_height : camera->half_width),
                   .robot = (robot.y - middle.y) * in.x - (robot.x - middle.x) * in.y,
                   .unit = tl_max(size.y / 720, 0.5f)};
}

// A strip along the edge, from the edge to `depth` inside it. It stops at the corners.
static void draw_band(canvas *c, const ruler *r, float along, float half_length, float depth, tint t) {
    const float from = tl_max(along - half_length, -r->half_length), to = tl_min(along + half_length, r->half_length);
    canvas_turned_box(c, pixel_step(r->middle, r->inward, depth / 2, (from + to) / 2),
                      (tl_vec2){{depth / 2, (to - from) / 2}}, r->inward, 0, t);
}

// The shade above and below reaches past the corners, and that at the sides fills in between.
static void shade_outside(canvas *c, const ruler *r, frame_side side) {
    const float far = canvas_size(c).x; // wider than any gap
    const float half_length = side == SIDE_LEFT || side == SIDE_RIGHT ? r->half_length : far;
    canvas_turned_box(c, pixel_step(r->middle, r->inward, -far / 2, 0), (tl_vec2){{far / 2, half_length}}, r->inward, 0,
                      OUTSIDE_FRAME);
}

// A stroke that lies `inset` inside the edge, with a dark outline so that it shows against a pale wall.
typedef struct stroke {
    float inset, along, half_length, width, opacity;
} stroke;

// A solid edge has one arm of each corner's bracket, a hairline between them, and a tick in the middle. A pad swells on
// the edge itself, beside the robot.
static void draw_solid_edge(canvas *c, const ruler *r, frame_edge edge, bool outline) {
    const float u = r->unit, contact = tl_ease(1 - edge.gap / CONTACT_METRES);
    const float inset = BRACKET_INSET * u, arm = 30 * u, corner = r->half_length - inset;
    const stroke strokes[] = {
        {inset, arm - corner, arm, 4 * u, 1},
        {inset, corner - arm, arm, 4 * u, 1},
        {inset + 1.25f * u, 0, corner - 2 * arm, 1.5f * u, 0.3f},
        {inset - 4 * u, 0, u, 12 * u, 0.8f},
        {0, tl_clamp(r->robot, -corner, corner), 60 * u * contact, 6 * u * contact, contact},
    };
    const float grown = outline ? 1.25f * u : 0;
    for (const stroke *s = strokes; s < strokes + TL_COUNT(strokes); s++) {
        const float opacity = s->opacity * edge.solidity;
        if (opacity > 0)
            canvas_turned_box(c, pixel_step(r->middle, r->inward, s->inset + s->width / 2, s->along),
                              (tl_vec2){{s->width / 2 + grown, s->half_length + grown}}, r->inward, 0,
                              outline ? (tint){COLOR_SHADE, 0.5f * opacity} : (tint){COLOR_INK, opacity});
    }
}

// An edge that lets the robot through has dotted arms, which complete the brackets of the solid edges beside it.
static void draw_open_edge(canvas *c, const ruler *r, float opacity) {
    const float u = r->unit, inset = BRACKET_INSET * u;
    for (int end = -1; end <= 1 && opacity > 0; end += 2)
        for (int i = 1; i <= 4; i++) {
            const float along = (r->half_length - inset - (2 + 14 * (float)i) * u) * (float)end;
            canvas_turned_box(c, pixel_step(r->middle, r->inward, inset + 2 * u, along), (tl_vec2){{2 * u, 3 * u}},
                              r->inward, 0, (tint){COLOR_INK, opacity * (1 - 0.15f * (float)i)});
        }
}

// A red dot and its word, inside the top right bracket.
static void draw_recording_mark(canvas *c, const ruler *top, const ruler *right, float opacity) {
    const float u = top->unit;
    const tl_vec2 below = pixel_step(top->middle, top->inward, 38 * u, 0);
    const tl_vec2 word = pixel_step(below, right->inward, 50 * u - top->half_length, 0),
                  dot = {{word.x - 28 * u, word.y}};
    canvas_box(c, (tl_vec2){{word.x - 9 * u, word.y}}, (tl_vec2){{32 * u, 11 * u}}, 5 * u,
               (tint){COLOR_SHADE, 0.45f * opacity});
    canvas_box(c, dot, (tl_vec2){{5.5f * u, 5.5f * u}}, 5.5f * u, (tint){COLOR_DANGER, opacity});
    canvas_text(c, word, "REC", 16 * u, (tint){COLOR_INK, opacity});
}

// The stripes and arrows are put so that they leave the robot in sight.
static void draw_warning(canvas *c, const ruler *r, float danger, float seconds) {
    const float u = r->unit, opacity = tl_min(6 * danger, 1), depth = (9 + 9 * danger) * u;
    const tint stripe = {danger > 0.6f ? COLOR_DANGER : HAZARD_YELLOW, opacity};
    draw_band(c, r, 0, r->half_length, depth + 7 * u, (tint){COLOR_SHADE, opacity});
    canvas_turned_box(c, pixel_step(r->middle, r->inward, depth / 2 + 2 * u, 0),
                      (tl_vec2){{r->half_length, depth / 2 + 2 * u}}, (tl_vec2){{-r->inward.y, r->inward.x}}, 17 * u,
                      stripe);
    const float beat = fmodf(2 * seconds, 1);
    for (int side = -1; side <= 1; side += 2)
        for (int i = 0; i < 3; i++)
            symbol_chevron(c,
                           pixel_step(r->middle, r->inward, depth + (30 + 19 * ((float)i + beat)) * u,
                                      r->robot + 105 * u * (float)side),
                           r->inward, 13 * u, (tint){stripe.color, opacity * tl_min(3 - (float)i - beat, 1)});
}

static void draw_edges(canvas *c, const render_frame *frame, const tl_view *camera, const frame_edge *edges) {
    ruler rulers[SIDE_COUNT];
    for (frame_side side = 0; side < SIDE_COUNT; side++) {
        rulers[side] = ruler_of(c, frame, camera, side);
        if (frame->camera.half_height > camera->half_height)
            shade_outside(c, &rulers[side], side);
    }
    for (int layer = 0; layer < 2; layer++) // every outline first, so that the arms of a bracket join
        for (frame_side side = 0; side < SIDE_COUNT; side++)
            draw_solid_edge(c, &rulers[side], edges[side], layer == 0);
    draw_open_edge(c, &rulers[SIDE_BOTTOM],
                   tl_min(edges[SIDE_LEFT].solidity, edges[SIDE_RIGHT].solidity) - edges[SIDE_BOTTOM].solidity);
    const float corner_solidity = tl_min(edges[SIDE_TOP].solidity, edges[SIDE_RIGHT].solidity);
    if (corner_solidity > 0)
        draw_recording_mark(c, &rulers[SIDE_TOP], &rulers[SIDE_RIGHT], corner_solidity);
    for (frame_side side = 0; side < SIDE_COUNT; side++)
        if (edges[side].danger > 0)
            draw_warning(c, &rulers[side], edges[side].danger, render_frame_ambient_seconds(frame));
}

void viewfinder_draw(canvas *c, const render_frame *frame, const tl_view *camera, tl_rect spared) {
    frame_edge edges[SIDE_COUNT];
    for (frame_side side = 0; side < SIDE_COUNT; side++)
        edges[side] = frame_edge_of(frame->game, side);
    // The canvas clips only to the inside of a rectangle, so this draws in each of the four round the spared one.
    const tl_vec2 low = spared.min, high = spared.max;
    const tl_rect parts[] = {{{{0, 0}}, {{1, low.y}}},
                             {{{0, high.y}}, {{1, 1}}},
                             {{{0, low.y}}, {{low.x, high.y}}},
                             {{{high.x, low.y}}, {{1, high.y}}}};
    for (int i = 0; i < TL_COUNT(parts); i++) {
        const tl_vec2 min = pixel_at(c, parts[i].min), max = pixel_at(c, parts[i].max);
        const tl_vec2 half = {{(roundf(max.x) - roundf(min.x)) / 2, (roundf(max.y) - roundf(min.y)) / 2}};
        if (half.x <= 0 || half.y <= 0)
            continue;
        canvas_clip(c, (tl_vec2){{roundf(min.x) + half.x, roundf(min.y) + half.y}}, half);
        draw_edges(c, frame, camera, edges);
    }
    canvas_clip(c, (tl_vec2){0}, (tl_vec2){0});
}
