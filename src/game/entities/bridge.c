#include "game/entities/bridge.h"

#include "game/entities/types.h"
#include "level/loader.h"
#include "physics/make_room.h"
#include "physics/rest.h"
#include "portal/portal.h"
#include "portal/ray.h"

#include <string.h>

static const float THICKNESS = 0.1f;
static const float SHORTEST_SPAN = 0.01f;

typedef struct settings {
    tl_vec3 direction;
    float width, length;
} settings;

static const tl_field FIELDS[] = {
    {TL_FIELD(settings, direction, VEC3), "The way that it shines. Straight up or down, it is a wall.", TL_ANY_POINT},
    {TL_FIELD(settings, width, FLOAT), "In metres. It is 0.1 thick, and its position is in the middle of that.",
     .low = 0.2f, .high = 20},
    {TL_FIELD(settings, length, FLOAT), "The farthest that it reaches, counting every side of the portals.",
     .low = 0.1f, .high = 400},
};
static const settings DEFAULTS = {.direction = {{0, 1, 0}}, .width = 1.4f, .length = 200};

// It lies as a portal on its emitter would, so that it keeps level between portals in walls.
tl_turned_box tl_bridge_source(const tl_entity *bridge) {
    const settings *own = bridge->settings;
    const tl_portal face = tl_portal_make(bridge->actor.position, own->direction, TL_ZERO, 1, 1);
    return (tl_turned_box){face.position, {face.normal, face.right, face.up}, tl_v3(0, own->width / 2, THICKNESS / 2)};
}

static void build(tl_loader *loader, tl_entity *entity) {
    if (tl_length(((const settings *)entity->settings)->direction) < TL_COPLANAR)
        tl_read_error(&loader->reader, tl_load_place(loader, entity, "direction"),
                      "\"direction\" has no direction; write the way that the bridge goes, such as [0, 1, 0]");
    tl_load_add_component(
        loader, entity,
        (tl_component){.name = "emitter", .extent = tl_scale(entity->size, 0.5f), .flags_off = TL_COLLIDE_ACTORS});
    for (int i = 0; i < TL_MAX_SPANS; i++)
        tl_load_add_component(loader, entity,
                              (tl_component){.name = "span", .surface.physical = TL_PHYSICAL_GLASS, .live = true});
    entity->actor.component_count = 1; // the others count while they are lit
}

static const tl_turned_box *live_boxes(const tl_game *game, tl_actor_id self) {
    return ((const tl_bridge_state *)game->states[self])->spans;
}

static void set_span_count(tl_game *game, tl_actor_id self, int count) {
    tl_bridge_state *state = game->states[self];
    state->span_count = count;
    game->actors[self].component_count = 1 + count;
    tl_actor_refile(&game->physics, self);
}

// `start` is where the span begins, and has no length.
static tl_turned_box stretched(tl_turned_box start, float length) {
    start.centre = tl_along(start.centre, start.axes.forward, length / 2);
    start.half.x = length / 2;
    return start;
}

// False if the light ends before the span's length is out, at a body that could not be moved out of its way.
static bool lay_span(tl_game *game, tl_actor_id self, tl_turned_box start, float length) {
    tl_bridge_state *state = game->states[self];
    const int index = state->span_count;
    if (length < SHORTEST_SPAN)
        return true;
    const tl_turned_box whole = stretched(start, length);
    const float lost = tl_make_room(&game->physics, &whole);
    if (length - lost >= SHORTEST_SPAN) {
        state->spans[index] = stretched(start, length - lost);
        set_span_count(game, self, index + 1);
    }
    return lost == 0;
}

// Like a body, it is moved over to fit the opening.
static tl_vec3 fit_opening(const tl_portal *portal, const tl_turned_box *start, tl_vec3 point) {
    const tl_vec3 local = tl_portal_point_to_local(portal, point);
    const float right = portal->half_width - tl_reach(start->half, tl_axes_to_local(&start->axes, portal->right));
    const float up = portal->half_length - tl_reach(start->half, tl_axes_to_local(&start->axes, portal->up));
    const tl_vec3 room = tl_v3(0, tl_max(right, 0), tl_max(up, 0));
    return tl_portal_point_to_world(portal, tl_bounds_nearest(tl_bounds_around(TL_ZERO, room), local));
}

// What stops a laser stops the middle of the bridge, except for bodies.
static tl_query light_of(const tl_entity *entity) {
    const tl_turned_box source = tl_bridge_source(entity);
    return (tl_query){
        .from = source.centre,
        .to = tl_along(source.centre, source.axes.forward, ((const settings *)entity->settings)->length),
        .options = TL_TRACE_BULLET | TL_TRACE_LEAVE_SOLIDS, // it may be set into a wall
        .filter.without = TL_TRAIT_SEE_THROUGH | TL_TRAIT_FREE_BODY,
    };
}

// What reaches into a span is in its way. What stands on one is TL_SKIN clear of it, and so outside this box.
static tl_bounds space_of(tl_turned_box start, float length) {
    const tl_turned_box span = stretched(start, length);
    return tl_bounds_grow(tl_turned_box_bounds(&span), tl_splat(TL_CONTACT));
}

// False if a body cuts it short.
static bool lay(tl_game *game, tl_actor_id self, tl_beam_path *path) {
    set_span_count(game, self, 0);
    if (!game->wiring[self].powered)
        return true;
    tl_turned_box start = tl_bridge_source(tl_entity_of(game, self));
    tl_ray ray = tl_ray_begin(light_of(tl_entity_of(game, self)), TL_MAX_SPANS - 1);
    while (tl_ray_next_leg(&ray, game->scene, tl_game_portals(game))) {
        const float length = tl_distance(ray.leg.from, ray.leg.to);
        start.centre = ray.leg.from;
        tl_beam_path_add(path, ray.leg.from, ray.leg.to, space_of(start, length));
        if (!lay_span(game, self, start, length))
            return false;
        if (ray.entered == TL_NO_PORTAL)
            break;
        const tl_portal *entry = &game->portals[ray.entered];
        ray.leg.to = fit_opening(entry, &start, ray.leg.to);
        start.axes = tl_entry_to_exit_axes(entry, &game->portals[entry->link], &start.axes);
    }
    return true;
}

// A bridge that comes out as it was wakes nothing that stands on it.
static void tick(tl_game *game, tl_actor_id self) {
    tl_physics *physics = &game->physics;
    if (tl_is_at_rest(physics, self)) {
        tl_actor_sleep(game, self);
        return;
    }
    const tl_bridge_state *state = game->states[self], before = *state;
    const tl_bounds old_bounds = tl_actor_bounds(game->scene, self);
    const uint32_t changes = physics->changes;
    tl_beam_path path = {0};
    const bool whole = lay(game, self, &path);
    const bool moved_nobody = physics->changes == changes;
    // It has no padding, and any change of bits counts.
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c)
    if (memcmp(&before, state, sizeof before) != 0) {
        tl_wake_watchers(physics, old_bounds, self); // laying it has already taken these out of the broad phase
        tl_actor_set_position(physics, self, game->actors[self].position);
    }
    if (whole && moved_nobody)
        tl_rest_beam(physics, self, &path, (tl_filter){0});
}

static int progress(const tl_game *game, tl_actor_id self) {
    return ((const tl_bridge_state *)game->states[self])->span_count;
}

static const char *lint(const tl_game *game, tl_actor_id self) {
    const tl_turned_box source = tl_bridge_source(tl_entity_of(game, self));
    const tl_lanes *lanes = &game->level->lanes;
    if (tl_is_in_solid(game->scene, tl_along(source.centre, source.axes.forward, 1)))
        return "this bridge shines into a solid; turn its \"direction\" round, or move it clear";
    bool meets_a_lane = source.axes.forward.x != 0;
    for (int i = 0; i < lanes->count; i++)
        if (fabsf(lanes->x[i] - source.centre.x) < source.half.y + game->actors[TL_PLAYER].extent.x)
            meets_a_lane = true;
    return meets_a_lane ? NULL : "this bridge runs beside the lanes, where nothing can stand on it; move it into one";
}

static const tl_rules RULES = {.state_size = sizeof(tl_bridge_state),
                               .watches = TL_BEAM_WATCHES,
                               .start = tick,
                               .tick = tick,
                               .noise = tl_hum_while_powered,
                               .live_boxes = live_boxes,
                               .progress = progress,
                               .lint = lint};

const tl_entity_type tl_type_bridge = {
    .name = "bridge",
    .help =
        "The emitter of a bridge of light, which is there while its condition holds. Bodies stand on it, and shots, "
        "lasers and sight pass. It goes through glass, gratings and up to 8 portals.",
    .features = TL_TYPE_WIRED | TL_TYPE_BODILESS,
    .size = {{1.6f, 0.4f, 0.24f}},
    .collision = TL_COLLISION_BLOCK_ALL_BUT_WEAPONS,
    .traits = TL_TRAIT_PROJECTED,
    TL_SETTINGS(FIELDS, DEFAULTS),
    .build = build,
    .rules = &RULES,
};
