// What relays, triggers, spotlights and bridges promise. Shapes are compared by brute force, with no traces.
#include "game/entities/bridge.h"
#include "game/entities/relay.h"
#include "game/entities/spotlight.h"
#include "game/entities/trigger.h"
#include "game/entities/types.h"
#include "portal/portal.h"
#include "soak/soak.h"

static const float DEPTH = 0.002f;
static const float MARGIN = 0.05f; // nearer to an edge than this, either answer will do

static void note_input(watched *w, bool input, bool restart) {
    w->steady_ticks = input == w->input && !restart ? w->steady_ticks + 1 : 0;
    w->input = input;
}

// ---- Relays

// By the signals as the last tick left them.
static bool held(const watch *w, const tl_wire *wire) {
    int holding = 0;
    for (int i = 0; i < wire->input_count; i++)
        holding += held(w, &wire->inputs[i]);
    switch (wire->kind) {
    case TL_WIRE_SIGNAL: return w->actors[wire->source].signal;
    case TL_WIRE_ALL: return holding == wire->input_count;
    case TL_WIRE_ANY: return holding > 0;
    default: return holding == 0;
    }
}

static const char *check_relay(const tl_game *game, tl_actor_id id, watch *all) {
    const tl_entity *entity = tl_entity_of(game, id);
    const tl_relay_settings *own = entity->settings;
    watched *w = &all->actors[id];
    const bool input = !entity->when || held(all, entity->when), reset = own->reset_wire && held(all, own->reset_wire);
    const bool unknown = game->world->tick == 1 || raised(game, TL_EVENT_SPAWNED, TL_PLAYER);
    const bool on = game->wiring[id].signal, rose = input && !game->wiring[id].was_powered;
    note_input(w, input, unknown || reset);
    if (unknown)
        return NULL;
    if (reset)
        return on ? "a relay signals while it is being reset" : NULL;
    if (own->mode == TL_RELAY_DELAY)
        return w->steady_ticks > tl_ticks(own->seconds) && on != input ? "a delay has not caught up" : NULL;
    if (on && !w->signal && !(own->mode == TL_RELAY_LATCH || own->mode == TL_RELAY_ORDER ? input : rose))
        return "a relay came on with no cause";
    if (own->mode == TL_RELAY_LATCH && input && !on)
        return "a latch is off while its condition holds";
    const bool turned = own->mode == TL_RELAY_TOGGLE && rose;
    if (own->seconds == 0 && (turned ? on == w->signal : w->signal && !on))
        return "a relay has not kept its state";
    return NULL;
}

// ---- Triggers

static bool is_wanted(const tl_game *game, tl_trigger_by by, tl_actor_id id) {
    const tl_entity_type *type = tl_entity_of(game, id)->type;
    const bool kinds[] = {[TL_BY_PLAYER] = id == TL_PLAYER,
                          [TL_BY_CUBE] = type == &tl_type_cube,
                          [TL_BY_ENEMY] = type == &tl_type_walker || type == &tl_type_sentry};
    const bool wanted = by == TL_BY_ANY ? kinds[TL_BY_PLAYER] || kinds[TL_BY_CUBE] || kinds[TL_BY_ENEMY] : kinds[by];
    return wanted && game->actors[id].present && (id != TL_PLAYER || game->sim->player.alive);
}

// A body finds its touches as it moves, and the trigger hears of them in its own turn, so it may lag by two ticks.
static const char *check_trigger(const tl_game *game, tl_actor_id id, watched *w) {
    const tl_trigger_settings *own = tl_entity_of(game, id)->settings;
    bool inside = false, near = false;
    for (tl_actor_id body = TL_PLAYER; body < game->level->actor_count; body++) {
        if (!is_wanted(game, own->by, body))
            continue;
        inside |= actors_meet(game, body, id, MARGIN);
        near |= actors_meet(game, body, id, -MARGIN);
    }
    note_input(w, inside,
               inside != near || raised(game, TL_EVENT_TOUCH, id) || raised(game, TL_EVENT_SPAWNED, TL_PLAYER));
    return w->steady_ticks > 2 && game->wiring[id].signal != inside ? "a trigger is wrong about what is in it" : NULL;
}

// ---- Spotlights

// Narrows the part of a line, from `span.x` to `span.y`, to what is behind a plane.
static tl_vec2 clip_line(tl_vec2 span, tl_plane plane, tl_vec3 from, tl_vec3 to, float margin) {
    const float start = tl_plane_height(plane, from) - margin, end = tl_plane_height(plane, to) - margin;
    if (start > 0 && end > 0)
        return (tl_vec2){{1, 0}};
    if (start > 0)
        span.x = tl_max(span.x, start / (start - end));
    if (end > 0)
        span.y = tl_min(span.y, start / (start - end));
    return span;
}

static bool line_meets(const tl_convex *shape, tl_vec3 from, tl_vec3 to, float margin) {
    tl_vec2 span = {{0, 1}};
    for (int i = 0; i < tl_convex_face_count(shape); i++)
        span = clip_line(span, tl_convex_face(shape, i), from, to, margin);
    return span.x < span.y;
}

static bool solid_on_line(const tl_game *game, tl_vec3 from, tl_vec3 to, float margin) {
    for (int i = 0; i < game->level->solids.count; i++)
        if (!game->level->solid_info[i].cutaway && line_meets(&game->level->solids.shapes[i], from, to, margin))
            return true;
    return false;
}

static bool anything_on_line(const tl_game *game, tl_vec3 from, tl_vec3 to, tl_actor_id but) {
    for (tl_actor_id id = TL_PLAYER; id < game->level->actor_count; id++) {
        const tl_actor *actor = &game->actors[id];
        const tl_convex box = tl_convex_box(tl_bounds_around(actor->position, actor->extent));
        const bool meets_rays = tl_flags_response(actor->flags, TL_PROBE_RAY) != TL_PASS;
        if (id != but && meets_rays && (actor->split || line_meets(&box, from, to, MARGIN)))
            return true;
    }
    for (const tl_portal *portal = game->portals; portal < game->portals + game->level->portal_count; portal++) {
        const tl_convex box =
            tl_convex_box(tl_bounds_around(portal->position, tl_splat(portal->half_length + portal->half_width)));
        if (portal->link != TL_NO_PORTAL && line_meets(&box, from, to, 0))
            return true;
    }
    return solid_on_line(game, from, to, MARGIN);
}

// Views through portals are compared with picking, in the play tests.
static const char *check_spotlight(const tl_game *game, tl_actor_id id) {
    const tl_view view = tl_view_from_camera(&game->sim->camera.pose, game->sim->camera.aspect);
    const tl_actor_id target = tl_spotlight_target(tl_entity_of(game, id));
    const tl_actor *watched_one = &game->actors[target ? target : id];
    const tl_vec3 in_view = tl_world_to_view(&view, watched_one->position);
    const tl_vec2 screen = tl_view_to_screen(&view, in_view);
    const float out = in_view.z > 0 ? tl_max(fabsf(screen.x), fabsf(screen.y)) - 1 : 1;
    if (!game->wiring[id].signal) {
        const bool plain = watched_one->present && !watched_one->split && out < -DEPTH &&
                           !anything_on_line(game, view.eye, watched_one->position, target);
        return plain ? "a spotlight misses what is in plain view" : NULL;
    }
    bool linked = false;
    for (tl_portal_id portal = 0; portal < game->level->portal_count; portal++)
        linked |= game->portals[portal].link != TL_NO_PORTAL;
    const bool hidden = out > DEPTH || (solid_on_line(game, view.eye, watched_one->position, -MARGIN) &&
                                        !in_solid(game, view.eye, tl_splat(MARGIN)));
    return !watched_one->present || (!target && !linked && hidden) ? "a spotlight sees what is not on screen" : NULL;
}

// ---- Bridges

// By the separating axis theorem.
static bool span_meets(const tl_turned_box *span, const tl_actor *actor) {
    tl_vec3 axes[15] = {span->axes.forward, span->axes.right, span->axes.up,
                        tl_axis(0, 1),      tl_axis(1, 1),    tl_axis(2, 1)};
    for (int i = 0; i < 9; i++)
        axes[6 + i] = tl_cross(axes[i / 3], axes[3 + i % 3]);
    for (int i = 0; i < TL_COUNT(axes); i++) {
        const tl_vec3 axis = tl_unit(axes[i]);
        const float reach = tl_reach(actor->extent, axis) + tl_reach(span->half, tl_axes_to_local(&span->axes, axis));
        if (tl_length(axes[i]) > MARGIN && fabsf(tl_dot(tl_sub(actor->position, span->centre), axis)) > reach - DEPTH)
            return false;
    }
    return true;
}

static bool lies_in_a_portal(const tl_game *game, tl_vec3 point) {
    for (const tl_portal *portal = game->portals; portal < game->portals + game->level->portal_count; portal++) {
        const tl_vec3 local = tl_abs(tl_portal_point_to_local(portal, point));
        if (portal->link != TL_NO_PORTAL && local.x < MARGIN && local.y < portal->half_width + MARGIN &&
            local.z < portal->half_length + MARGIN)
            return true;
    }
    return false;
}

static bool portals_changed(const tl_game *game) {
    return raised(game, TL_EVENT_PORTAL_OPENED, TL_NOBODY) || raised(game, TL_EVENT_PORTAL_CLOSED, TL_NOBODY);
}

static const char *check_bridge(const tl_game *game, tl_actor_id id) {
    const tl_bridge_state *state = game->states[id];
    if (state->span_count && !game->wiring[id].powered)
        return "a bridge is there with no power";
    for (int i = 0; i < state->span_count; i++) {
        const tl_turned_box *span = &state->spans[i];
        const tl_vec3 from = tl_along(span->centre, span->axes.forward, -span->half.x);
        const bool at_emitter = i == 0 && tl_distance(from, game->actors[id].position) < MARGIN;
        if (!at_emitter && !portals_changed(game) && !lies_in_a_portal(game, from))
            return "a span of a bridge comes from nowhere";
        if (solid_on_line(game, from, tl_along(span->centre, span->axes.forward, span->half.x), -MARGIN))
            return "a bridge goes through a solid";
        for (tl_actor_id body = TL_PLAYER; body < game->level->actor_count; body++) {
            const tl_actor *actor = &game->actors[body];
            if ((actor->traits & TL_TRAIT_FREE_BODY) && actor->present && actor->flags && !actor->split &&
                !raised(game, TL_EVENT_SPAWNED, body) && span_meets(span, actor))
                return "a body is in a bridge";
        }
    }
    return NULL;
}

const char *find_bad_logic(const tl_game *game, watch *w, tl_actor_id *culprit) {
    for (*culprit = TL_FIRST_ENTITY; *culprit < game->level->actor_count; ++*culprit) {
        const tl_entity_type *type = tl_entity_of(game, *culprit)->type;
        const char *broken = type == &tl_type_relay       ? check_relay(game, *culprit, w)
                             : type == &tl_type_trigger   ? check_trigger(game, *culprit, &w->actors[*culprit])
                             : type == &tl_type_spotlight ? check_spotlight(game, *culprit)
                             : type == &tl_type_bridge    ? check_bridge(game, *culprit)
                                                          : NULL;
        if (broken)
            return broken;
    }
    return NULL;
}
