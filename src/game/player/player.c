#include "game/player/player.h"

#include "game/entity.h"
#include "game/player/carry.h"
#include "game/player/depth_step.h"
#include "game/player/use.h"
#include "level/loader.h"
#include "physics/movement_assist.h"
#include "physics/walk.h"
#include "portal/portal.h"

// ---- The feel

static const float GROUND_ACCELERATION = 65; // m/s^2: the run speed in 0.1 s
static const float AIR_ACCELERATION = 45;
static const float AIR_BRAKING = 30;
static const float JUMP_SPEED = 8.2f;     // 1.4 m at the usual gravity
static const float JUMP_CUT = 0.45f;      // the share of the rise that is kept when the button is let go
static const float COYOTE_SECONDS = 0.1f; // a jump still works this long after leaving the ground
static const float BUFFER_SECONDS = 0.1f; // a press waits this long for its chance
static const float CORNER_CORRECTION = 0.25f;
static const float FUNNEL_WAIT_SECONDS = 0.3f; // after steering
static const float PUSH_SPEED = 3;
static const float WIND_SECONDS = 0.25f; // the player is carried at the speed that the wind gives in this time
static const float KICK_REACH = 0.42f;
static const float POINTS_BACK = 0.3f; // a direction with this much of it against an exit's normal leads back in

enum { LEDGE_TICKS = 4 }; // a ledge that is caught twice within this many is the same one

static tl_player *player_of(tl_game *game) {
    return &game->sim->player;
}

static tl_body *body_of(tl_game *game) {
    return &game->bodies[TL_PLAYER];
}

// ---- Input

static void count_down(int32_t *ticks) {
    if (*ticks > 0)
        *ticks -= 1;
}

static void read_input(tl_game *game) {
    const tl_input *input = &game->world->input, *before = &game->world->previous_input;
    tl_player *player = player_of(game);
    if (tl_sign(input->move) != player->reversed)
        player->reversed = 0;
    player->move = player->reversed != 0 ? -input->move : input->move;
    player->unsteered_ticks = player->move != 0 ? 0 : tl_min_int(player->unsteered_ticks + 1, TL_TICKS_PER_SECOND);
    if (player->move != 0) {
        player->facing = tl_sign(player->move);
        player->coasting = false;
    }
    count_down(&player->coyote_ticks);
    count_down(&player->steep_ticks);
    count_down(&player->ledge_ticks);
    count_down(&player->jump_buffer_ticks);
    count_down(&player->depth_buffer_ticks);
    if (input->jump && !before->jump)
        player->jump_buffer_ticks = tl_ticks(BUFFER_SECONDS);
    if (input->depth && input->depth != before->depth) {
        player->depth_wanted = input->depth;
        player->depth_buffer_ticks = tl_ticks(BUFFER_SECONDS);
    }
}

// ---- Running and jumping

// In the air, speed above the run speed is left alone unless the player pushes against it. Flings depend on that.
static void run(tl_game *game) {
    const tl_player *player = player_of(game);
    tl_body *body = body_of(game);
    const float wanted = player->move * TL_RUN_SPEED + tl_body_medium(&game->physics, TL_PLAYER)->wind.y * WIND_SECONDS;
    const bool too_fast = fabsf(body->velocity.y) > TL_RUN_SPEED, resisting = player->move * body->velocity.y < 0;
    const bool climbing =
        player->steep_ticks && player->move * player->uphill > 0; // steering must not lift it up a cliff
    if (!body->grounded && ((too_fast && !resisting) || player->coasting || climbing))
        return;
    const float rate = body->grounded      ? GROUND_ACCELERATION * body->grip
                       : player->move != 0 ? AIR_ACCELERATION
                                           : AIR_BRAKING;
    body->velocity.y = tl_approach(body->velocity.y, wanted, rate * TL_TICK_SECONDS);
}

void tl_player_support(tl_game *game) {
    player_of(game)->coyote_ticks = tl_ticks(COYOTE_SECONDS) + 1;
}

static void jump(tl_game *game) {
    tl_player *player = player_of(game);
    tl_body *body = body_of(game);
    if (body->grounded || tl_body_medium(&game->physics, TL_PLAYER)->water)
        tl_player_support(game);
    if (player->jump_buffer_ticks && player->coyote_ticks) {
        const float lift = tl_max(game->bodies[body->base].velocity.z, 0);
        tl_body_launch(&game->physics, TL_PLAYER, tl_v3(body->velocity.x, body->velocity.y, JUMP_SPEED + lift));
        player->jump_buffer_ticks = 0;
        player->coyote_ticks = 0;
        player->jumping = true;
        tl_raise(game,
                 (tl_event){.type = TL_EVENT_JUMPED, .actor = TL_PLAYER, .place = game->actors[TL_PLAYER].position});
    } else if (player->jumping && (!game->world->input.jump || body->velocity.z <= 0)) {
        if (body->velocity.z > 0)
            body->velocity.z *= JUMP_CUT;
        player->jumping = false;
    }
}

// A quick test that spares the search below, since there is seldom any debris near.
static bool may_reach_debris(const tl_game *game, tl_vec3 foot) {
    const tl_bounds reach = tl_bounds_around(foot, tl_splat(KICK_REACH + 2 * TL_SKIN));
    tl_broadphase_search search = tl_broadphase_find_in(game->scene->broadphase, &reach);
    for (int proxy; (proxy = tl_broadphase_next(&search)) >= 0;)
        if (game->actors[tl_proxy_actor(proxy)].flags & TL_KICKABLE)
            return true;
    return false;
}

// `foot` is the player's own, or its image's beyond a portal, and `speed` is along Y there.
static void kick_debris_at(tl_game *game, tl_vec3 foot, float speed) {
    if (fabsf(speed) <= 1 || !may_reach_debris(game, foot))
        return;
    tl_actors found = {0};
    tl_overlapping_actors(game->scene, foot, KICK_REACH, (tl_filter){.with = TL_TRAIT_RIGID, .flags = TL_KICKABLE},
                          &found);
    for (tl_actor_id id = TL_NOBODY; tl_actors_next(&found, &id);) {
        if (!game->bodies[id].grounded)
            continue;
        const float variety = (float)(id % 3); // so that a heap scatters
        tl_body_launch(&game->physics, id, tl_v3(0, speed * (1.2f + 0.15f * variety), 3 + variety));
        tl_raise(game, (tl_event){.type = TL_EVENT_LAUNCHED, .actor = id, .other = TL_PLAYER, .place = foot});
    }
}

static void kick_debris(tl_game *game) {
    const tl_actor *actor = &game->actors[TL_PLAYER];
    const tl_body *body = body_of(game);
    const tl_vec3 to_foot = tl_v3(0, 0, KICK_REACH / 2 - actor->extent.z);
    kick_debris_at(game, tl_add(actor->position, to_foot), body->velocity.y);
    if (body->straddled_portal == TL_NO_PORTAL)
        return;
    const tl_portal *entry = &game->portals[body->straddled_portal], *exit = &game->portals[entry->link];
    kick_debris_at(game, tl_add(tl_entry_to_exit_box(entry, exit, actor->position, actor->extent), to_foot),
                   tl_entry_to_exit_direction(entry, exit, body->velocity).y);
}

static void tick(tl_game *game, tl_actor_id self) {
    tl_player *player = player_of(game);
    if (!player->alive)
        return;
    read_input(game);
    if (game->world->input.use && !game->world->previous_input.use)
        tl_use(game);
    if (player->depth_buffer_ticks && !player->step.ticks_left) {
        if (tl_depth_step_begin(game, player->depth_wanted))
            player->depth_buffer_ticks = 0;
    }

    tl_drive drive;
    if (player->step.ticks_left) {
        drive = tl_depth_step_drive(game);
    } else {
        run(game);
        jump(game);
        drive = (tl_drive){.drift = tl_lane_drift(&game->physics, self)};
        if (player->unsteered_ticks >= tl_ticks(FUNNEL_WAIT_SECONDS))
            drive.drift = tl_add(drive.drift, tl_funnel_drift(&game->physics, self));
    }
    tl_body_move(&game->physics, self, drive);
    tl_deliver_events(game);
    tl_depth_step_check(game);
    kick_debris(game);
    if (body_of(game)->grounded) {
        player->flung = false;
        player->coasting = false;
    }
}

// ---- The controller

// A jump that clips a ceiling's corner is moved round it.
static bool slip_past_ceiling(tl_game *game, const tl_event *event) {
    enum { TRIES_EACH_WAY = 5 };
    const tl_spot spot = tl_body_spot(&game->physics, TL_PLAYER);
    for (int i = 2; i < 2 * (TRIES_EACH_WAY + 1); i++) {
        const int steps = i % 2 ? -(i / 2) : i / 2;
        const tl_vec3 aside = tl_v3(0, CORNER_CORRECTION * (float)steps / TRIES_EACH_WAY, 0);
        if (aside.y * player_of(game)->move < 0)
            continue;
        const tl_portal_sweep shift = tl_body_probe(&game->physics, TL_PLAYER, spot, aside);
        const tl_portal_sweep rise =
            tl_body_probe(&game->physics, TL_PLAYER, tl_portal_sweep_end(&shift), tl_v3(0, 0, 4 * TL_SKIN));
        if (tl_portal_sweep_is_clear(&shift) && !rise.hit.hit) {
            tl_body_advance(&game->physics, TL_PLAYER, &shift);
            body_of(game)->velocity.z = event->velocity.z;
            return true;
        }
    }
    return false;
}

// One that only just misses a ledge is lifted level with it. If that was not enough, because the fall is too steep,
// the player is put on it: to be lifted again on every tick would gather speed while going nowhere.
static bool catch_ledge(tl_game *game, const tl_event *event) {
    const tl_vec3 toward = tl_v3(0, -event->normal.y * TL_SKIN, 0);
    const bool again = player_of(game)->ledge_ticks > 0;
    const bool caught = again ? tl_body_step_onto(&game->physics, TL_PLAYER, toward, CORNER_CORRECTION)
                              : tl_body_step_up(&game->physics, TL_PLAYER, toward, CORNER_CORRECTION);
    if (!caught)
        return false;
    player_of(game)->ledge_ticks = LEDGE_TICKS;
    body_of(game)->velocity.y = event->velocity.y;
    return true;
}

const tl_event *tl_player_crossing(const tl_game *game, int first) {
    for (int i = game->events.count - 1; i >= first; i--)
        if (game->events.items[i].type == TL_EVENT_TELEPORT && game->events.items[i].actor == TL_PLAYER)
            return &game->events.items[i];
    return NULL;
}

static bool notify_falling_hit_wall(tl_game *game, const tl_event *event) {
    if (event->speed <= 0 || body_of(game)->grounded || tl_player_crossing(game, 0))
        return false;
    if (event->normal.z > 0.01f) {
        player_of(game)->steep_ticks = tl_ticks(BUFFER_SECONDS);
        player_of(game)->uphill = -tl_sign(event->normal.y);
    }
    if (event->normal.z < -0.99f)
        return slip_past_ceiling(game, event);
    if (fabsf(event->normal.y) > 0.99f && event->velocity.z < JUMP_SPEED / 4)
        return catch_ledge(game, event);
    return false;
}

// Leaning on a cube, the player keeps a pushing pace rather than stopping dead on every tick.
static bool notify_bump(tl_game *game, const tl_event *event) {
    const bool pushing = !event->falling && tl_has_trait(game, event->other, TL_TRAIT_RIGID) &&
                         player_of(game)->move * event->normal.y < 0;
    if (pushing && event->velocity.y != 0 && !tl_player_crossing(game, 0))
        body_of(game)->velocity.y = tl_clamp(event->velocity.y, -PUSH_SPEED, PUSH_SPEED);
    return pushing;
}

// ---- Events

static void after_crossing(tl_game *game, tl_portal_id entry_id) {
    tl_player *player = player_of(game);
    const tl_portal *entry = &game->portals[entry_id];
    if (entry->link == TL_NO_PORTAL)
        return;
    const tl_portal *exit = &game->portals[entry->link];
    player->step = (tl_depth_step){0};
    player->coyote_ticks = 0;
    player->jumping = false;
    player->flung = true;
    player->aim = tl_entry_to_exit_direction(entry, exit, player->aim);
    const float facing = tl_entry_to_exit_direction(entry, exit, tl_v3(0, player->facing, 0)).y;
    if (fabsf(facing) > POINTS_BACK)
        player->facing = tl_sign(facing);
    else if (fabsf(exit->normal.y) > POINTS_BACK)
        player->facing = tl_sign(exit->normal.y);
    if (tl_sign(player->move) * exit->normal.y < -POINTS_BACK) {
        player->move = -player->move;
        player->reversed = player->reversed != 0 ? 0 : tl_sign(game->world->input.move);
    }
    tl_carry_cross(game, entry_id);
}

static void on_event(tl_game *game, const tl_event *event) {
    tl_player *player = player_of(game);
    if (event->type == TL_EVENT_TELEPORT) {
        after_crossing(game, event->portal);
    } else if (event->type == TL_EVENT_LAUNCHED) {
        player->flung = true;
        player->coasting = true;
        player->jumping = false;
        player->coyote_ticks = 0;
        player->step = (tl_depth_step){0};
    } else if (event->type == TL_EVENT_SHOT || event->type == TL_EVENT_BLASTED || tl_is_crushing(game, event)) {
        tl_actor_destroy(game, TL_PLAYER, event->other);
    }
}

static void die(tl_game *game, tl_actor_id self, tl_actor_id by) {
    tl_player *player = player_of(game);
    if (!player->alive || game->world->won)
        return;
    tl_carry_drop(game);
    player->alive = false;
    game->world->deaths++;
    tl_raise(game, (tl_event){.type = TL_EVENT_DIED,
                              .actor = self,
                              .other = by,
                              .place = game->actors[self].position,
                              .velocity = body_of(game)->velocity});
    tl_body_launch(&game->physics, self, TL_ZERO);
    tl_actor_set_flags(&game->physics, self, 0);
}

// ---- The type

static void start(tl_game *game, tl_actor_id self) {
    *player_of(game) = (tl_player){.alive = true,
                                   .facing = 1,
                                   .aim = tl_v3(0, 1, 0),
                                   .arm_portal = TL_NO_PORTAL,
                                   .unsteered_ticks = TL_TICKS_PER_SECOND};
    player_of(game)->flung = !tl_is_zero(game->bodies[self].velocity);
}

static void build(tl_loader *loader, tl_entity *entity) {
    static const tl_component PARTS[] = {
        {.extent = {{0.3f, 0.3f, 0.85f}}},
        {"head", {{0, 0, 0.62f}}, {{0.22f, 0.24f, 0.22f}}, .limb = true},
        {"torso", {{0, 0, 0.12f}}, {{0.19f, 0.18f, 0.28f}}, .limb = true},
        {"near_arm", {{-0.245f, 0, 0.1f}}, {{0.055f, 0.12f, 0.26f}}, .limb = true},
        {"far_arm", {{0.245f, 0, 0.1f}}, {{0.055f, 0.12f, 0.26f}}, .limb = true},
        {"near_leg", {{-0.1f, 0, -0.505f}}, {{0.1f, 0.15f, 0.345f}}, .limb = true},
        {"far_leg", {{0.1f, 0, -0.505f}}, {{0.1f, 0.15f, 0.345f}}, .limb = true},
    };
    for (int i = 0; i < TL_COUNT(PARTS); i++)
        tl_load_add_component(loader, entity, PARTS[i]);
}

static const tl_controller CONTROLLER = {.notify_falling_hit_wall = notify_falling_hit_wall,
                                         .notify_bump = notify_bump};
static const tl_rules RULES = {
    .start = start, .tick = tick, .on_event = on_event, .destroy = die, .controller = &CONTROLLER};

const tl_entity_type tl_type_player = {
    .name = "player",
    .size = {{0.6f, 0.6f, 1.7f}},
    .collision = TL_COLLISION_BLOCK_ALL,
    .traits = TL_TRAIT_PAWN | TL_TRAIT_PLAYER | TL_TRAIT_HEAVY,
    .build = build,
    .rules = &RULES,
};
