#include "client/aim_assist.h"

#include "core/trig.h"
#include "game/player/aim.h"

// Distances are in frame heights.
static const float RING_SPACING = 0.02f;
static const float MARGIN = 0.006f; // past a panel's edge, so that the shot still lands if the robot moves a little
static const int RINGS[] = {[ASSIST_OFF] = 0, [ASSIST_LIGHT] = 2, [ASSIST_STRONG] = 5};

enum { DIRECTIONS = 16, HALVINGS = 4 };

typedef struct search {
    const tl_game *game;
    const tl_view *view;
    tl_vec2 cursor;
    tl_portal_id window; // that the cursor is in, or TL_NO_PORTAL
} search;

static tl_vec2 moved(const search *s, float degrees, float distance) {
    const float across = distance * s->view->half_height / s->view->half_width;
    return (tl_vec2){{tl_clamp(s->cursor.x + tl_cos(degrees) * across, 0, 1),
                      tl_clamp(s->cursor.y + tl_sin(degrees) * distance, 0, 1)}};
}

static bool opens_a_portal(const search *s, tl_vec2 cursor) {
    for (tl_portal_id id = TL_PORTAL_A; id <= TL_PORTAL_B; id++) {
        if (!tl_gun_has(s->game, id))
            continue;
        const tl_aim_check check = tl_check_aim(s->game, s->view, cursor, id);
        if (check.placement.result == TL_PLACED && !check.blocked)
            return true;
    }
    return false;
}

static bool hits(const search *s, float degrees, float distance) {
    const tl_vec2 cursor = moved(s, degrees, distance);
    return opens_a_portal(s, cursor) && tl_pick_at(s->game, s->view, cursor, TL_NO_PORTAL).first_portal == s->window;
}

// The distance at which a direction begins to hit, given that it does at `radius` and not one ring nearer.
static float edge_along(const search *s, float degrees, float radius) {
    float miss = radius - RING_SPACING, hit = radius;
    for (int i = 0; i < HALVINGS; i++) {
        const float middle = (miss + hit) / 2;
        if (hits(s, degrees, middle))
            hit = middle;
        else
            miss = middle;
    }
    return hit;
}

// Finds the nearest hit within a ring. False if the ring has none.
static bool search_ring(const search *s, float radius, tl_vec2 *found) {
    float nearest = FLT_MAX, way = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
        const int quarter = i % 4, between = i / 4; // a tie goes to straight across or straight down
        const float degrees = 90 * (float)quarter + 360.0f / DIRECTIONS * (float)between;
        const float distance = hits(s, degrees, radius) ? edge_along(s, degrees, radius) : FLT_MAX;
        if (distance < nearest) {
            nearest = distance;
            way = degrees;
        }
    }
    if (nearest > radius)
        return false;
    *found = moved(s, way, hits(s, way, nearest + MARGIN) ? nearest + MARGIN : nearest);
    return true;
}

tl_vec2 aim_assist_cursor(const tl_game *game, const tl_view *view, tl_vec2 cursor, aim_assist strength) {
    if (strength == ASSIST_OFF)
        return cursor;
    const search s = {.game = game,
                      .view = view,
                      .cursor = cursor,
                      .window = tl_pick_at(game, view, cursor, TL_NO_PORTAL).first_portal};
    if (opens_a_portal(&s, cursor))
        return cursor;
    for (int ring = 1; ring <= RINGS[strength]; ring++)
        if (search_ring(&s, RING_SPACING * (float)ring, &cursor))
            break;
    return cursor;
}
