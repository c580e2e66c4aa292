#include "ui/viewfinder.h"

#include "ui/frame_edges.h"
#include "ui/symbols.h"

static const float CONTACT_METRES = 2.5f; // an edge starts to thicken when the robot is this near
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

static void draw_solid_edge(canvas *c, const ruler *r, frame_edge edge) {
    const float u = r->unit, contact = tl_ease(1 - edge.gap / CONTACT_METRES);
    const struct {
        float along, half_length, depth;
    } bands[] = {
        {0, r->half_length, 2.5f * u},
        {-r->half_length, 64 * u, 7 * u},
        {r->half_length, 64 * u, 7 * u},
        {0, 1.5f * u, 14 * u},
        {r->robot, 70 * u * contact, 9 * u * contact},
    };
    const int count = TL_COUNT(bands) - (contact > 0 ? 0 : 1);
    for (int i = 0; i < count; i++)
        draw_band(c, r, bands[i].along, bands[i].half_length + 1.5f * u, bands[i].depth + 1.5f * u,
                  (tint){COLOR_SHADE, 0.7f * edge.solidity});
    for (int i = 0; i < count; i++)
        draw_band(c, r, bands[i].along, bands[i].half_length, bands[i].depth, (tint){COLOR_INK, edge.solidity});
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
        if (edges[side].solidity > 0)
            draw_solid_edge(c, &rulers[side], edges[side]);
    }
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
