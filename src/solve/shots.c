#include "solve/shots.h"

#include "game/camera/frame.h"
#include "game/player/aim.h"

static const float AIM_STEPS_PER_METRE = 100; // aims are rounded, so that a replay is pleasant to read
static const float SIGHT = 45, SAME_PLACE = 1;
static const float ABOVE_BRIDGE = 0.9f; // a portal centred here leaves room to walk through on it

enum { PANEL_TRIES = 20, SCREEN_TRIES = 8, WINDOW_TRIES = 40, MAX_LOOKS = 400 };

typedef struct hunt {
    const tl_game *game;
    tl_view view;
    tl_portal_id portal;
    const tl_bans *bans;
    tl_random *random;
    tl_clicks *found;
} hunt;

static bool is_known(const tl_clicks *found, const tl_click *click) {
    for (const tl_click *other = found->items; other < found->items + found->count; other++)
        if (tl_distance(other->placed.position, click->placed.position) < SAME_PLACE)
            return true;
    return false;
}

// The pick is tried first, since it costs much less than placing a portal.
static void try_point(const hunt *h, tl_vec3 point) {
    const tl_game *game = h->game;
    for (int axis = 0; axis < 3; axis++)
        point.raw[axis] = roundf(point.raw[axis] * AIM_STEPS_PER_METRE) / AIM_STEPS_PER_METRE;
    const tl_vec2 cursor = tl_cursor_at(&h->view, point);
    const tl_pick pick = tl_pick_at(game, &h->view, cursor, h->portal);
    if (h->found->count == TL_MAX_CLICKS || !pick.hit.hit || (pick.portals && h->bans->techniques[TL_USES_WINDOW]))
        return;
    const bool at_target = tl_has_trait(game, pick.hit.actor, TL_TRAIT_TARGET);
    if (!at_target && !pick.hit.surface.portalable && pick.portals)
        return;
    tl_click click = {.aim = point, .placed.position = pick.hit.position, .through_window = pick.portals > 0};
    if (!at_target) {
        const tl_placement placement = tl_check_aim(game, &h->view, cursor, h->portal).placement;
        if (placement.result != TL_PLACED)
            return;
        click.placed = placement.portal;
        click.placed.present = true;
    }
    if (is_known(h->found, &click))
        return;
    h->found->items[h->found->count] = click;
    h->found->count++;
}

static tl_vec3 random_point_in(const hunt *h, tl_bounds box) {
    tl_vec3 point;
    for (int axis = 0; axis < 3; axis++)
        point.raw[axis] = tl_random_between(h->random, box.min.raw[axis], box.max.raw[axis]);
    return point;
}

// A point on one of a box's faces that are turned toward the gun.
static tl_vec3 random_point_facing_gun(const hunt *h, tl_bounds box) {
    const tl_vec3 gun = tl_gun_position(h->game);
    tl_vec3 point = random_point_in(h, box);
    const int first = tl_random_below(h->random, 3);
    for (int i = 0; i < 3; i++) {
        const int axis = (first + i) % 3;
        const float nearest = tl_clamp(gun.raw[axis], box.min.raw[axis], box.max.raw[axis]);
        if (nearest != gun.raw[axis]) {
            point.raw[axis] = nearest;
            break;
        }
    }
    return point;
}

static void try_panels(const hunt *h) {
    const tl_solids *solids = &h->game->level->solids;
    const tl_bounds sight = tl_bounds_around(h->game->actors[TL_PLAYER].position, tl_splat(SIGHT));
    int tried = 0;
    for (int looks = 0; looks < MAX_LOOKS && tried < PANEL_TRIES && solids->count; looks++) {
        const int solid = tl_random_below(h->random, solids->count);
        if (!solids->surfaces[solid].portalable)
            continue;
        const tl_bounds whole = solids->shapes[solid].bounds;
        const tl_bounds near = {tl_bounds_nearest(whole, sight.min), tl_bounds_nearest(whole, sight.max)};
        const tl_vec3 point = random_point_facing_gun(h, near);
        if (tl_snap_point(&h->view, point).on_screen) {
            try_point(h, point);
            tried++;
        }
    }
}

// This finds what the others do not: panels that move, and any in a level too large to sample.
static void try_screen(const hunt *h) {
    for (int i = 0; i < SCREEN_TRIES; i++) {
        const float x = tl_random_between(h->random, 0, 1), y = tl_random_between(h->random, 0, 1);
        const tl_pick pick = tl_pick_at(h->game, &h->view, (tl_vec2){{x, y}}, h->portal);
        if (pick.hit.surface.portalable)
            try_point(h, pick.first_point);
    }
}

static void try_targets(const hunt *h) {
    const tl_game *game = h->game;
    for (tl_actor_id id = TL_FIRST_ENTITY; id < game->level->actor_count; id++)
        if (tl_has_trait(game, id, TL_TRAIT_TARGET) && tl_snap_point(&h->view, game->actors[id].position).on_screen)
            try_point(h, game->actors[id].position);
}

// A portal where a bridge ends takes it on.
static void try_bridge_ends(const hunt *h) {
    const tl_game *game = h->game;
    for (tl_actor_id id = TL_FIRST_ENTITY; id < game->level->actor_count; id++) {
        if (!tl_has_trait(game, id, TL_TRAIT_PROJECTED))
            continue;
        for (int i = 1; i < game->actors[id].component_count; i++) {
            const tl_turned_box *span = tl_live_box(game->scene, id, i);
            const tl_vec3 end = tl_along(span->centre, span->axes.forward, span->half.x);
            try_point(h, tl_along(end, span->axes.up, ABOVE_BRIDGE));
        }
    }
}

static void try_windows(const hunt *h) {
    const tl_game *game = h->game;
    for (tl_portal_id id = 0; id < game->level->portal_count; id++) {
        const tl_portal *window = &game->portals[id];
        if (id == h->portal || window->link == TL_NO_PORTAL || !tl_snap_point(&h->view, window->position).on_screen)
            continue;
        for (int i = 0; i < WINDOW_TRIES; i++) {
            const tl_vec3 half = tl_v3(0, window->half_width, window->half_length);
            try_point(h, tl_portal_point_to_world(window, random_point_in(h, tl_bounds_around(TL_ZERO, half))));
        }
    }
}

void tl_find_clicks(const tl_game *game, tl_portal_id portal, const tl_bans *bans, tl_random *random,
                    tl_clicks *found) {
    found->count = 0;
    if (bans->techniques[TL_USES_GUN] || !tl_gun_has(game, portal))
        return;
    const hunt h = {.game = game,
                    .view = tl_camera_view_for(game, TL_DEFAULT_ASPECT),
                    .portal = portal,
                    .bans = bans,
                    .random = random,
                    .found = found};
    try_targets(&h);
    try_bridge_ends(&h);
    try_windows(&h);
    try_panels(&h);
    try_screen(&h);
}
