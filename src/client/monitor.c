#include "client/monitor.h"

#include "client/touch.h"

static const float REST_SECONDS = 0.25f, CROSSING_SECONDS = 0.6f;
static const float REST_RADIUS = 0.011f; // in frame heights, as are the next four
static const float MAX_WIDTH = 0.74f, MAX_HEIGHT = 0.58f, GAP = 0.012f, MARGIN = 0.025f;
static const float MIN_ASPECT = 0.8f, MAX_ASPECT = 2;
static const float MIN_ZOOM = 1.35f; // a portal that is nearly as large as the monitor needs none
static const float RIM_METRES = 0.24f, ROBOT_CLEARANCE_METRES = 0.5f;

// What it costs to hide one sample of the frame. Plain scenery is free.
static const float COST_OF_PANEL = 1, COST_OF_ENTITY = 2, COST_OF_PORTAL = 6, COST_OF_BUTTON = 12;

enum { SIZES = 3, PLACES = 12, SAMPLES_ACROSS = 7, PATH_STEPS = 16 };

// ---- Rectangles, in cursor space

static tl_vec2 size_of(tl_rect r) {
    return (tl_vec2){{r.max.x - r.min.x, r.max.y - r.min.y}};
}

static bool rects_meet(tl_rect a, tl_rect b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

static tl_rect rect_mix(tl_rect a, tl_rect b, float t) {
    return (tl_rect){{{tl_mix(a.min.x, b.min.x, t), tl_mix(a.min.y, b.min.y, t)}},
                     {{tl_mix(a.max.x, b.max.x, t), tl_mix(a.max.y, b.max.y, t)}}};
}

static tl_rect rect_including(tl_rect r, tl_vec2 point) {
    return (tl_rect){{{tl_min(r.min.x, point.x), tl_min(r.min.y, point.y)}},
                     {{tl_max(r.max.x, point.x), tl_max(r.max.y, point.y)}}};
}

// A rectangle of some size, as near to `min` as leaves it `margin` inside the frame.
static tl_rect rect_within_frame(tl_vec2 min, tl_vec2 size, tl_vec2 margin) {
    for (int axis = 0; axis < 2; axis++)
        min.raw[axis] = tl_clamp(min.raw[axis], margin.raw[axis], 1 - margin.raw[axis] - size.raw[axis]);
    return (tl_rect){min, {{min.x + size.x, min.y + size.y}}};
}

static tl_rect portal_rect(const render_frame *frame, tl_portal_id id) {
    tl_portal portal = frame->game->portals[id];
    portal.half_width += RIM_METRES;
    portal.half_length += RIM_METRES;
    tl_rect rect = {{{1, 1}}, {{0, 0}}};
    for (int i = 0; i < 4; i++)
        rect = rect_including(rect, tl_cursor_at(&frame->camera, tl_portal_corner(&portal, i)));
    return rect;
}

static tl_rect robot_rect(const render_frame *frame, float clearance) {
    const tl_actor *player = &frame->game->actors[TL_PLAYER];
    const tl_bounds box = tl_bounds_around(player->position, tl_add(player->extent, tl_v3(0, clearance, clearance)));
    tl_rect rect = {{{1, 1}}, {{0, 0}}};
    for (int i = 0; i < 8; i++)
        rect = rect_including(rect, tl_cursor_at(&frame->camera, tl_bounds_corner(box, i)));
    return rect;
}

// The least part of the frame that holds a portal and has the picture's shape.
static tl_rect source_for(tl_rect portal, tl_rect picture) {
    const tl_vec2 needed = size_of(portal), shape = size_of(picture);
    const float scale = tl_min(tl_max(needed.x / shape.x, needed.y / shape.y), 1);
    const tl_vec2 size = {{shape.x * scale, shape.y * scale}};
    const tl_vec2 min = {{portal.min.x + (needed.x - size.x) / 2, portal.min.y + (needed.y - size.y) / 2}};
    return rect_within_frame(min, size, (tl_vec2){0});
}

// ---- Placing it

static float cost_of_point(const render_frame *frame, const monitor_input *input, tl_vec2 cursor) {
    if (input->touch && touch_is_on_button(frame->game, cursor, input->size.x / input->size.y))
        return COST_OF_BUTTON;
    const tl_pick pick = tl_pick_at(frame->game, &frame->camera, cursor, TL_NO_PORTAL);
    if (pick.portals > 0)
        return COST_OF_PORTAL;
    if (pick.hit.hit && pick.hit.surface.portalable)
        return COST_OF_PANEL;
    return pick.hit.actor != TL_NOBODY ? COST_OF_ENTITY : 0;
}

static float cost_of_hiding(const render_frame *frame, const monitor_input *input, tl_rect casing) {
    const tl_rect grid = {{{-0.5f, -0.5f}}, {{SAMPLES_ACROSS - 0.5f, SAMPLES_ACROSS - 0.5f}}};
    float cost = 0;
    for (int y = 0; y < SAMPLES_ACROSS; y++)
        for (int x = 0; x < SAMPLES_ACROSS; x++)
            cost += cost_of_point(frame, input, rect_map(grid, casing, (tl_vec2){{(float)x, (float)y}}));
    return cost;
}

// One of twelve places round the portal: on each of its sides, either centred on it or flush with one of its ends.
static inset inset_at(int place, tl_rect portal, tl_vec2 picture_pixels, const monitor_input *input) {
    static const float ALIGNMENTS[] = {0.5f, 1, 0};
    const tl_vec2 frame = input->size, height = {{frame.y / frame.x, 1}};
    const float side = roundf(CASING_SIDE * input->unit), top = roundf(CASING_TOP * input->unit);
    const tl_vec2 size = {{(picture_pixels.x + 2 * side) / frame.x,
                           (picture_pixels.y + top + roundf(CASING_BOTTOM * input->unit)) / frame.y}};
    const int axis = place / 6, other = 1 - axis;
    const tl_rect source =
        source_for(portal, (tl_rect){.max = {{picture_pixels.x / frame.x, picture_pixels.y / frame.y}}});
    const float gap = GAP * height.raw[axis];
    tl_vec2 min;
    min.raw[axis] = place % 2 ? source.min.raw[axis] - gap - size.raw[axis] : source.max.raw[axis] + gap;
    min.raw[other] = tl_mix(source.min.raw[other], source.max.raw[other] - size.raw[other], ALIGNMENTS[place / 2 % 3]);
    min = rect_within_frame(min, size, (tl_vec2){{MARGIN * height.x, MARGIN}}).min;

    const tl_vec2 corner = {{roundf(min.x * frame.x), roundf(min.y * frame.y)}};
    min = (tl_vec2){{corner.x / frame.x, corner.y / frame.y}};
    return (inset){
        .source = source,
        .picture = {{{(corner.x + side) / frame.x, (corner.y + top) / frame.y}},
                    {{(corner.x + side + picture_pixels.x) / frame.x, (corner.y + top + picture_pixels.y) / frame.y}}},
        .casing = {min, {{min.x + size.x, min.y + size.y}}}};
}

// The best place for a picture of one size, or no inset if each would hide the robot or the portal.
static inset best_place(const render_frame *frame, const monitor_input *input, tl_rect portal, tl_vec2 pixels) {
    const tl_rect robot = robot_rect(frame, ROBOT_CLEARANCE_METRES);
    inset best = {0};
    float least = FLT_MAX;
    for (int place = 0; place < PLACES; place++) {
        const inset i = inset_at(place, portal, pixels, input);
        if (rects_meet(i.casing, robot) || rects_meet(i.casing, i.source) || i.casing.min.x < 0 || i.casing.min.y < 0 ||
            size_of(i.picture).x < MIN_ZOOM * size_of(i.source).x)
            continue;
        const float cost = cost_of_hiding(frame, input, i.casing);
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

static inset place_beside(const render_frame *frame, const monitor_input *input, tl_portal_id id) {
    const tl_rect portal = portal_rect(frame, id);
    const tl_vec2 seen = {{size_of(portal).x * input->size.x, size_of(portal).y * input->size.y}};
    const float aspect = tl_clamp(seen.x / tl_max(seen.y, 1), MIN_ASPECT, MAX_ASPECT);
    inset best = {0};
    for (int smaller = 0; smaller < SIZES && !inset_is_shown(&best); smaller++) {
        const float height = tl_min(MAX_HEIGHT, MAX_WIDTH / aspect) * input->size.y * (1 - 0.18f * (float)smaller);
        best = best_place(frame, input, portal, (tl_vec2){{roundf(height * aspect), roundf(height)}});
    }
    return best;
}

// ---- Opening and closing

static void wait_for_rest(monitor *m, const render_frame *frame, const monitor_input *input) {
    const tl_portal_id under = tl_pick_at(frame->game, &frame->camera, input->pointer, TL_NO_PORTAL).first_portal;
    const float moved = hypotf((input->pointer.x - m->resting_at.x) * input->size.x / input->size.y,
                               input->pointer.y - m->resting_at.y);
    m->seconds += input->seconds;
    if (under == TL_NO_PORTAL || moved > REST_RADIUS)
        *m = (monitor){.resting_at = input->pointer, .arrived = under != TL_NO_PORTAL};
    if (under != TL_NO_PORTAL && (input->held || (m->arrived && m->seconds >= REST_SECONDS)))
        *m = (monitor){.view = {.inset = place_beside(frame, input, under), .portal = under},
                       .resting_at = input->pointer};
}

// Whether the pointer is on a straight line from some point of the portal to some point of the monitor.
static bool is_on_the_way(const inset *i, tl_vec2 pointer) {
    for (int step = 1; step < PATH_STEPS; step++)
        if (rect_holds(rect_mix(i->source, i->casing, (float)step / PATH_STEPS), pointer))
            return true;
    return false;
}

// The picture follows the portal as the camera moves. False if the monitor should close.
static bool follow(monitor *m, const render_frame *frame, const monitor_input *input) {
    const tl_portal *portal = &frame->game->portals[m->view.portal];
    const tl_rect seen = portal_rect(frame, m->view.portal);
    inset *i = &m->view.inset;
    if (portal->link == TL_NO_PORTAL || tl_portal_point_to_local(portal, frame->camera.eye).x <= 0 ||
        size_of(seen).x <= 0 || size_of(seen).y <= 0 || rects_meet(i->casing, robot_rect(frame, 0)))
        return false;
    i->source = source_for(seen, i->picture);
    m->view.seconds_open += input->seconds;
    m->seconds += input->seconds;
    if (input->held || rect_holds(i->source, input->pointer) || rect_holds(i->casing, input->pointer)) {
        m->seconds = 0;
        return true;
    }
    return m->seconds < CROSSING_SECONDS && is_on_the_way(i, input->pointer);
}

void monitor_update(monitor *m, const render_frame *frame, const monitor_input *input) {
    if (!inset_is_shown(&m->view.inset))
        wait_for_rest(m, frame, input);
    else if (m->view.portal >= frame->game->level->portal_count || !follow(m, frame, input))
        *m = (monitor){.resting_at = input->pointer};
}
