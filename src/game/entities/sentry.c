#include "game/entities/sentry.h"

#include "game/entities/cube.h"
#include "game/entities/types.h"
#include "physics/move.h"
#include "physics/movement_assist.h"
#include "portal/nearby.h"
#include "portal/portal.h"

static const float EYE_HEIGHT = 0.3f;
static const float FUSE_SECONDS = 0.9f;
static const float FATAL_LANDING_SPEED = 12;
static const float BLAST_RADIUS = 3, BLAST_SPEED = 10;

enum { SIGHT_PORTALS = 2 };

typedef enum facing { FACING_LEFT, FACING_RIGHT } facing;
static const char *const FACINGS[] = {"left", "right", NULL};

typedef struct settings {
    facing facing;
    float range, seconds;
} settings;

static const tl_field FIELDS[] = {
    {TL_FIELD(settings, facing, CHOICE), "It sees only to this side.", .choices = FACINGS},
    {TL_FIELD(settings, range, FLOAT), "How far it sees, in metres.", .low = 1, .high = 200},
    {TL_FIELD(settings, seconds, FLOAT), "How long it takes to aim.", .low = 0.05f, .high = 60},
};
static const settings DEFAULTS = {.facing = FACING_LEFT, .range = 14, .seconds = 1};

static const settings *settings_of(const tl_game *game, tl_actor_id self) {
    return tl_entity_of(game, self)->settings;
}

static tl_sentry_state *state_of(const tl_game *game, tl_actor_id self) {
    return game->states[self];
}

static tl_vec3 eye_of(const tl_game *game, tl_actor_id self) {
    const tl_vec3 eye = tl_along(game->actors[self].position, TL_UP, EYE_HEIGHT);
    return game->actors[self].split ? game->actors[self].position : eye;
}

// ---- Sight

static tl_query line_from(const tl_game *game, tl_actor_id self, tl_vec3 direction, tl_traits passed) {
    const tl_vec3 eye = eye_of(game, self);
    return (tl_query){.from = eye,
                      .to = tl_along(eye, direction, settings_of(game, self)->range),
                      .options = TL_TRACE_BULLET,
                      .filter = {.ignore = self, .without = passed}};
}

static tl_ray look_along(const tl_game *game, tl_actor_id self, tl_vec3 direction, tl_traits passed) {
    return tl_ray_trace(game->scene, tl_game_portals(game), line_from(game, self, direction, passed), SIGHT_PORTALS);
}

tl_ray tl_sentry_sight(const tl_game *game, tl_actor_id sentry, tl_vec3 direction) {
    return tl_ray_begin(line_from(game, sentry, direction, TL_TRAIT_SEE_THROUGH), SIGHT_PORTALS);
}

// Whether the sentry sees the player where a point appears to be: through `entry`, or with NULL straight ahead.
static bool sees_player_at(const tl_game *game, tl_actor_id self, tl_vec3 point, const tl_portal *entry) {
    const tl_vec3 eye = eye_of(game, self), offset = tl_sub(point, eye);
    float crossed_at;
    if (offset.y * state_of(game, self)->facing <= 0 || tl_length(offset) >= settings_of(game, self)->range ||
        (entry && !tl_portal_crossed(entry, eye, point, &crossed_at)))
        return false;
    return look_along(game, self, tl_unit(offset), TL_TRAIT_SEE_THROUGH).hit.actor == TL_PLAYER;
}

// Looks at a point, and then at where it appears through each portal that is in range of it.
static bool glance(const tl_game *game, tl_actor_id self, tl_vec3 point, const tl_portal *entry, int portals_left,
                   tl_vec3 *direction) {
    if (sees_player_at(game, self, point, entry)) {
        *direction = tl_unit(tl_sub(point, eye_of(game, self)));
        return true;
    }
    if (!portals_left)
        return false;
    const float range = settings_of(game, self)->range;
    tl_nearby_portals near;
    tl_find_portals(&near, game->scene, tl_game_portals(game), point, point, range + tl_portal_span(game->scene));
    for (tl_portal_id id = TL_NO_PORTAL; tl_next_portal(&near, &id);) {
        const tl_portal *exit = &game->portals[id];
        const tl_vec3 local = tl_portal_point_to_local(exit, point);
        if (exit->link == TL_NO_PORTAL || local.x <= 0 || tl_length(local) > range + exit->half_length)
            continue;
        const tl_portal *next = &game->portals[exit->link];
        if (glance(game, self, tl_entry_to_exit_point(exit, next, point), next, portals_left - 1, direction))
            return true;
    }
    return false;
}

// It aims at the first limb that it can see, so a player half behind a cube is hit on the half that shows.
static bool find_player(const tl_game *game, tl_actor_id self, tl_vec3 *direction) {
    const tl_actor *player = &game->actors[TL_PLAYER];
    for (int i = 0; i < player->component_count && game->sim->player.alive; i++) {
        const tl_component *limb = tl_actor_component(game->scene, TL_PLAYER, i);
        if (limb->limb && glance(game, self, tl_add(player->position, limb->offset), NULL, SIGHT_PORTALS, direction))
            return true;
    }
    return false;
}

static void fire(tl_game *game, tl_actor_id self) {
    const tl_vec3 direction = state_of(game, self)->gun_direction;
    tl_ray bullet = look_along(game, self, direction, 0);
    tl_raise(game, (tl_event){.type = TL_EVENT_FIRED,
                              .actor = self,
                              .place = eye_of(game, self),
                              .normal = direction,
                              .portal = TL_NO_PORTAL});
    if (!bullet.hit.actor)
        return;
    // The bullet's last leg, carried on through the body, names the limb.
    tl_hit limb = bullet.hit;
    bullet.leg.to = tl_add(bullet.leg.to, bullet.rest);
    tl_trace_parts(game->scene, &bullet.leg, bullet.hit.actor, &limb, 1);
    tl_raise(game, (tl_event){.type = TL_EVENT_SHOT,
                              .actor = bullet.hit.actor,
                              .other = self,
                              .part = limb.part,
                              .place = limb.position,
                              .normal = tl_unit(bullet.rest),
                              .portal = TL_NO_PORTAL});
}

static void watch(tl_game *game, tl_actor_id self) {
    tl_sentry_state *state = game->states[self];
    const bool awake =
        game->wiring[self].powered && tl_snap_point(&game->sim->camera.view, game->actors[self].position).on_screen;
    if (!awake)
        state->mode = TL_SENTRY_ASLEEP;
    else if (find_player(game, self, &state->gun_direction))
        state->mode = TL_SENTRY_AIMING;
    else
        state->mode = TL_SENTRY_WATCHING;
    state->charge =
        state->mode == TL_SENTRY_AIMING ? state->charge + TL_TICK_SECONDS / settings_of(game, self)->seconds : 0;
    if (state->charge >= 1) {
        fire(game, self);
        state->charge = 0;
    }
}

// ---- Going down

static void knock_out(tl_game *game, tl_actor_id self) {
    tl_sentry_state *state = game->states[self];
    if (state->mode == TL_SENTRY_DOWN)
        return;
    state->mode = TL_SENTRY_DOWN;
    state->charge = 0;
}

static void explode(tl_game *game, tl_actor_id self) {
    const tl_vec3 centre = game->actors[self].position;
    const tl_sphere_query blast = {
        .centre = centre,
        .radius = BLAST_RADIUS,
        .by_overlap = true,
        .filter = {.ignore = self, .with = TL_TRAIT_FREE_BODY, .without = TL_TRAIT_HIDDEN},
        .sight = TL_SIGHT_PAST_ACTORS,
    };
    tl_actors caught = {0};
    tl_colliding_actors(game->scene, &blast, &caught);
    tl_raise(game, (tl_event){.type = TL_EVENT_EXPLODED, .actor = self, .place = centre});
    for (tl_actor_id id = TL_NOBODY; tl_actors_next(&caught, &id);) {
        const tl_vec3 offset = tl_sub(game->actors[id].position, centre);
        const float strength = 1 - tl_min(tl_length(offset) / BLAST_RADIUS, 1) / 2;
        tl_raise(game, (tl_event){.type = TL_EVENT_BLASTED,
                                  .actor = id,
                                  .other = self,
                                  .place = centre,
                                  .normal = tl_unit(tl_v3(0, offset.y, offset.z + 1)),
                                  .speed = BLAST_SPEED * strength});
    }
    tl_actor_destroy(game, self, self);
}

// ---- Rules

static void start(tl_game *game, tl_actor_id self) {
    state_of(game, self)->facing = settings_of(game, self)->facing == FACING_LEFT ? -1 : 1;
    state_of(game, self)->gun_direction = tl_v3(0, state_of(game, self)->facing, 0);
}

// A player who comes back to a checkpoint gets the whole time that it takes to aim.
static void on_respawn(tl_game *game, tl_actor_id self) {
    if (state_of(game, self)->mode == TL_SENTRY_AIMING)
        state_of(game, self)->charge = 0;
}

static void tick(tl_game *game, tl_actor_id self) {
    tl_sentry_state *state = game->states[self];
    if (game->bodies[self].grounded)
        game->bodies[self].velocity = TL_ZERO;
    tl_body_move(
        &game->physics, self,
        (tl_drive){.drift = tl_add(tl_lane_drift(&game->physics, self), tl_funnel_drift(&game->physics, self))});
    if (!game->actors[self].present)
        return;
    if (state->mode != TL_SENTRY_DOWN) {
        watch(game, self);
        return;
    }
    state->charge += TL_TICK_SECONDS / FUSE_SECONDS;
    if (state->charge >= 1)
        explode(game, self);
}

// Its controller shrugs off a gentle landing or bump. Only the hard ones reach the body.
static bool notify_landed(tl_game *game, const tl_event *event) {
    (void)game;
    return event->speed < FATAL_LANDING_SPEED;
}

static bool notify_bump(tl_game *game, const tl_event *event) {
    return !tl_is_knockout_blow(game, event);
}

static void on_event(tl_game *game, const tl_event *event) {
    if (event->type == TL_EVENT_LANDED || event->type == TL_EVENT_BUMP || event->type == TL_EVENT_BLASTED)
        knock_out(game, event->actor);
    else if (tl_is_crushing(game, event))
        tl_actor_destroy(game, event->actor, event->other);
}

// It beeps faster when it is about to fire or explode.
static tl_noise noise(const tl_game *game, tl_actor_id self) {
    const tl_sentry_state *state = game->states[self];
    const bool alarmed = state->mode == TL_SENTRY_AIMING || state->mode == TL_SENTRY_DOWN;
    const int period = state->charge < 0.6f ? 24 : 12;
    return alarmed && game->world->tick % period == 0 ? TL_NOISE_ALARM : TL_NOISE_NONE;
}

static const tl_controller CONTROLLER = {.notify_landed = notify_landed, .notify_bump = notify_bump};
static const tl_rules RULES = {.state_size = sizeof(tl_sentry_state),
                               .start = start,
                               .tick = tick,
                               .on_respawn = on_respawn,
                               .on_event = on_event,
                               .controller = &CONTROLLER,
                               .noise = noise};

const tl_entity_type tl_type_sentry = {
    .name = "sentry",
    .help = "A turret that is awake while it is on screen and its condition holds. It shoots a player whom it can see, "
            "through portals too. A falling cube, a long drop or a blast knocks it out, and then it explodes. It "
            "signals once it is gone.",
    .features = TL_TYPE_WIRED | TL_TYPE_SIGNALS,
    .size = {{0.6f, 0.6f, 1.1f}},
    .collision = TL_COLLISION_BLOCK_ALL,
    .traits = TL_TRAIT_PAWN | TL_TRAIT_HEAVY,
    TL_SETTINGS(FIELDS, DEFAULTS),
    .rules = &RULES,
};
