#include "render/anim_state.h"

#include "game/player/player.h"
#include "portal/portal.h"
#include "render/color.h"

#include <cglm/struct/mat3.h>
#include <stdlib.h>
#include <string.h>

static const float RIGHTING_RATE = 9, TURNING_RATE = 16, OFFSET_RATE = 10; // per second
static const float THREE_QUARTER_VIEW = 22;                                // degrees toward the camera
static const float STRIDE_METRES = 2.6f;
static const float AIMING_RATE = 25, HOLD_AIM_SECONDS = 0.6f;
static const float GAZE_RATE = 12, WATCHING_RATE = 4;
// The robot looks this much toward the camera, so that its face shows wherever the cursor is.
static const float GAZE_AT_CAMERA = 0.9f;
static const tl_vec3 AIM_AT_REST = {{0.92f, -0.34f, -0.2f}};

enum { LONG_AGO = -100000 };

uint32_t portal_color(const tl_game *game, tl_portal_id id) {
    if (id < TL_FIRST_FIXED_PORTAL)
        return id == TL_PORTAL_A ? COLOR_PORTAL_A : id == TL_PORTAL_B ? COLOR_PORTAL_B : COLOR_DANGER;
    for (tl_actor_id actor = TL_FIRST_ENTITY; actor < game->level->actor_count; actor++) {
        const tl_entity *entity = tl_entity_of(game, actor);
        if (entity->portal == id)
            return entity->color;
    }
    return COLOR_SHELL;
}

// ---- Postures

static versors turn_of(tl_axes axes) {
    mat3s matrix;
    memcpy(matrix.raw, &axes, sizeof axes);
    return glms_mat3_quat(matrix);
}

static tl_axes axes_of(versors turn) {
    const mat3s matrix = glms_quat_mat3(turn);
    tl_axes axes;
    memcpy(&axes, matrix.raw, sizeof axes);
    return axes;
}

tl_axes posture_axes(const posture *p, float alpha) {
    return axes_of(glms_quat_nlerp(p->previous_turn, p->turn, alpha));
}

static versors player_upright(const tl_game *game) {
    const tl_player *player = &game->sim->player;
    float yaw = player->facing * (90 + THREE_QUARTER_VIEW);
    if (game->world->won)
        yaw = player->facing * (180 - THREE_QUARTER_VIEW);
    else if (player->step.ticks_left)
        yaw = player->facing * (player->step.velocity > 0 ? THREE_QUARTER_VIEW : 180 - THREE_QUARTER_VIEW);
    return turn_of(tl_axes_from_rotation((tl_rotation){0, yaw, 0}));
}

static tl_vec3 nearest_axis(tl_vec3 v) {
    const tl_vec3 size = tl_abs(v);
    const int axis = size.x >= size.y && size.x >= size.z ? TL_X : size.y >= size.z ? TL_Y : TL_Z;
    return tl_axis(axis, v.raw[axis] < 0 ? -1 : 1);
}

// The nearest rotation that lines up with the world's axes. A cube can rest on any face, so it need turn no further.
static versors nearest_square_turn(versors turn) {
    const tl_axes axes = axes_of(turn);
    const tl_vec3 up = nearest_axis(axes.up), forward = nearest_axis(tl_flatten(axes.forward, up));
    return turn_of((tl_axes){forward, tl_cross(up, forward), up});
}

static versors carried(const tl_portal *entry, const tl_portal *exit, versors turn) {
    const tl_axes axes = axes_of(turn);
    return turn_of(tl_entry_to_exit_axes(entry, exit, &axes));
}

static void carry_posture(posture *p, const tl_game *game, const tl_event *crossing) {
    const tl_portal *entry = &game->portals[crossing->portal];
    if (entry->link == TL_NO_PORTAL)
        return;
    const tl_portal *exit = &game->portals[entry->link];
    p->turn = carried(entry, exit, p->turn);
    p->previous_turn = p->turn;
    p->offset = tl_sub(tl_entry_to_exit_direction(entry, exit, p->offset), crossing->slip);
    p->previous_offset = p->offset;
    if (tl_has_feature(game, crossing->actor, TL_TYPE_SYMMETRIC))
        p->upright = nearest_square_turn(p->turn);
}

static void reset_posture(anim_state *anim, const tl_game *game, tl_actor_id id) {
    const versors upright = id == TL_PLAYER ? player_upright(game) : glms_quat_identity();
    anim->postures[id] =
        (posture){.turn = upright, .previous_turn = upright, .upright = upright, .event_tick = LONG_AGO};
}

static void right_posture(posture *p) {
    const float rate = axes_of(p->turn).up.z > 0.99f ? TURNING_RATE : RIGHTING_RATE;
    p->turn = glms_quat_nlerp(p->turn, p->upright, rate * TL_TICK_SECONDS);
    p->offset = tl_scale(p->offset, 1 - OFFSET_RATE * TL_TICK_SECONDS);
}

// ---- Sparks

typedef struct burst {
    int count;
    uint32_t color;
    float speed, size, seconds;
    float weight; // downward acceleration
} burst;

static void scatter(anim_state *anim, tl_vec3 place, tl_vec3 direction, burst b) {
    for (int i = 0; i < b.count; i++) {
        tl_vec3 random;
        for (int axis = 0; axis < 3; axis++)
            random.raw[axis] = tl_random_between(&anim->random, -1, 1);
        const int life = tl_ticks(b.seconds * tl_random_between(&anim->random, 0.5f, 1));
        anim->sparks[anim->next_spark] = (spark){.position = place,
                                                 .velocity = tl_scale(tl_add(direction, random), b.speed),
                                                 .color = b.color,
                                                 .size = b.size,
                                                 .weight = b.weight,
                                                 .ticks_left = life,
                                                 .life = life};
        anim->next_spark = (anim->next_spark + 1) % MAX_SPARKS;
    }
}

static void scatter_for(anim_state *anim, const tl_game *game, const tl_event *event) {
    const tl_vec3 feet = tl_along(event->place, TL_UP, -game->actors[event->actor].extent.z);
    switch (event->type) {
    case TL_EVENT_FIZZLED:
        scatter(anim, event->place, event->normal,
                (burst){.count = 22,
                        .color = portal_color(game, event->portal),
                        .speed = 3,
                        .size = 0.1f,
                        .seconds = 0.5f,
                        .weight = 12});
        break;
    case TL_EVENT_PORTAL_OPENED:
    case TL_EVENT_PORTAL_CLOSED:
        scatter(
            anim, event->place, tl_scale(event->normal, 0.5f),
            (burst){
                .count = 26, .color = portal_color(game, event->portal), .speed = 4, .size = 0.12f, .seconds = 0.4f});
        break;
    case TL_EVENT_LANDED:
        scatter(
            anim, feet, tl_scale(TL_UP, 0.5f),
            (burst){
                .count = event->speed > 6 ? 10 : 0, .color = 0x4a505a, .speed = 1.4f, .size = 0.2f, .seconds = 0.4f});
        break;
    case TL_EVENT_DIED:
    case TL_EVENT_DESTROYED:
        scatter(anim, event->place, tl_scale(TL_UP, 0.6f),
                (burst){.count = 50, .color = COLOR_ACCENT, .speed = 5, .size = 0.14f, .seconds = 0.7f, .weight = 14});
        break;
    case TL_EVENT_EXPLODED:
        scatter(anim, event->place, TL_ZERO,
                (burst){.count = 70, .color = 0xff7a2a, .speed = 7, .size = 0.6f, .seconds = 0.45f, .weight = -4});
        break;
    case TL_EVENT_SPAWNED:
    case TL_EVENT_WON:
        scatter(anim, event->place, tl_scale(TL_UP, 0.5f),
                (burst){.count = 40, .color = COLOR_ON, .speed = 2.5f, .size = 0.12f, .seconds = 0.9f, .weight = -1});
        break;
    default: break;
    }
}

static void move_sparks(anim_state *anim) {
    for (spark *p = anim->sparks; p < anim->sparks + MAX_SPARKS; p++) {
        if (!p->ticks_left)
            continue;
        p->ticks_left--;
        p->velocity = tl_along(tl_scale(p->velocity, 1 - 2.5f * TL_TICK_SECONDS), TL_UP, -p->weight * TL_TICK_SECONDS);
        p->position = tl_along(p->position, p->velocity, TL_TICK_SECONDS);
    }
}

// ---- The tick

static void ease(float *value, float goal, float rate) {
    *value = tl_mix(*value, goal, rate * TL_TICK_SECONDS);
}

// The bottom of the frame may be a floor, though the body never counts as grounded on it.
static bool is_standing(const tl_game *game) {
    return game->bodies[TL_PLAYER].grounded || game->sim->camera.correction.z > 0 || game->world->won;
}

static void move_legs(anim_state *anim, const tl_game *game) {
    const tl_body *body = &game->bodies[TL_PLAYER];
    const float speed = game->world->won ? 0 : tl_length(tl_v3(body->velocity.x, body->velocity.y, 0));
    if (anim->gait.stride > 2 * GLM_PIf)
        anim->gait.stride -= 2 * GLM_PIf;
    anim->previous_gait = anim->gait;
    anim->gait.stride += tl_min(speed, TL_RUN_SPEED) * TL_TICK_SECONDS * 2 * GLM_PIf / STRIDE_METRES;
    ease(&anim->gait.run, tl_min(2 * speed / TL_RUN_SPEED, 1), 18);
    if (game->sim->camera.correction.z > 0 && anim->gait.air > 0.9f) // a landing that raises no event
        anim->gait.squash = tl_max(anim->gait.fall, 0);
    ease(&anim->gait.air, !is_standing(game), is_standing(game) ? 30 : 16);
    ease(&anim->gait.fall, tl_clamp(-body->velocity.z / 10, -1, 1), 12);
    ease(&anim->gait.cheer, game->world->won, 12);
    const float velocity = game->world->won ? 0 : tl_clamp(body->velocity.y / TL_RUN_SPEED, -1, 1);
    ease(&anim->momentum, velocity, 6);
    ease(&anim->gait.lean, tl_clamp((velocity - anim->momentum) * game->sim->player.facing, -1, 1), 20);
    ease(&anim->gait.carry, game->sim->player.carried != TL_NOBODY, 14);
    ease(&anim->gait.squash, 0, 7);
    ease(&anim->gait.recoil, 0, 12);
}

// With no cursor to follow, the robot holds its last aim for a moment and then points ahead.
static void move_gun(anim_state *anim, const tl_game *game) {
    const posture *p = &anim->postures[TL_PLAYER];
    const tl_axes axes = axes_of(p->turn);
    tl_vec3 goal = tl_axes_to_local(&axes, tl_is_zero(anim->cursor_aim) ? game->sim->player.aim : anim->cursor_aim);
    if (tl_is_zero(anim->cursor_aim) && anim->ticks - p->event_tick > tl_ticks(HOLD_AIM_SECONDS))
        goal = AIM_AT_REST;
    anim->gait.aim = tl_lerp(anim->gait.aim, goal, AIMING_RATE * TL_TICK_SECONDS);
}

// The head turns to where the cursor is in the picture, or else the way that the robot faces.
static void move_gaze(anim_state *anim, const tl_game *game) {
    const tl_axes axes = axes_of(anim->postures[TL_PLAYER].turn);
    tl_vec3 across = tl_v3(0, anim->cursor_aim.y, anim->cursor_aim.z);
    if (tl_length(across) < 0.01f)
        across = tl_v3(0, game->sim->player.facing, 0);
    const tl_vec3 goal = tl_along(tl_v3(-GAZE_AT_CAMERA, 0, 0), tl_unit(across), 1 - anim->gait.cheer);
    anim->gait.gaze = tl_lerp(anim->gait.gaze, tl_axes_to_local(&axes, tl_unit(goal)), GAZE_RATE * TL_TICK_SECONDS);
}

static void watch_robot(anim_state *anim, const tl_game *game, float share) {
    anim->previous_watched = anim->watched;
    anim->watched = tl_lerp(anim->watched, game->actors[TL_PLAYER].position, share);
}

static void react(anim_state *anim, const tl_game *game, const tl_event *event) {
    if (event->type == TL_EVENT_TELEPORT)
        carry_posture(&anim->postures[event->actor], game, event);
    if (event->type == TL_EVENT_SPAWNED)
        for (tl_actor_id id = TL_PLAYER; id < game->level->actor_count; id++)
            if (id == event->actor || event->actor == TL_PLAYER)
                reset_posture(anim, game, id);
    if (event->type == TL_EVENT_LAUNCHED)
        anim->postures[event->other].event_tick = anim->ticks;
    if (event->type == TL_EVENT_FIRED)
        anim->postures[event->actor].event_tick = anim->ticks;
    if (event->type == TL_EVENT_PORTAL_OPENED && event->portal < TL_FIRST_FIXED_PORTAL)
        anim->opened_tick[event->portal] = anim->ticks;
    if (event->type == TL_EVENT_LANDED && event->actor == TL_PLAYER)
        anim->gait.squash = tl_min(event->speed / 12, 1);
    if (event->type == TL_EVENT_FIRED && event->actor == TL_PLAYER) {
        anim->gait.recoil = 1;
        anim->last_fired = event->portal;
    }
    scatter_for(anim, game, event);
}

void anim_state_tick(anim_state *anim, const tl_game *game) {
    anim->ticks++;
    for (posture *p = anim->postures; p < anim->postures + game->level->actor_count; p++) {
        p->previous_turn = p->turn;
        p->previous_offset = p->offset;
    }
    move_legs(anim, game);
    move_sparks(anim);
    seen_panels_tick(&anim->panels, game);
    for (int i = 0; i < game->events.count; i++)
        react(anim, game, &game->events.items[i]);
    move_gun(anim, game);
    move_gaze(anim, game);
    watch_robot(anim, game, WATCHING_RATE * TL_TICK_SECONDS);
    anim->postures[TL_PLAYER].upright = player_upright(game);
    for (tl_actor_id id = TL_PLAYER; id < game->level->actor_count; id++)
        if (tl_has_trait(game, id, TL_TRAIT_FREE_BODY))
            right_posture(&anim->postures[id]);
}

void anim_state_rewind(anim_state *anim, const tl_game *game) {
    anim->gait.cheer = 0;
    watch_robot(anim, game, 1);
    move_legs(anim, game);
    for (tl_actor_id id = TL_PLAYER; id < game->level->actor_count; id++)
        reset_posture(anim, game, id);
    for (int i = 0; i < MAX_SPARKS; i++)
        anim->sparks[i].ticks_left = 0;
}

bool anim_state_init(anim_state *anim, const tl_game *game) {
    *anim = (anim_state){.opened_tick = {LONG_AGO, LONG_AGO},
                         .last_fired = game->level->gun == TL_GUN_B ? TL_PORTAL_B : TL_PORTAL_A};
    anim->gait.aim = AIM_AT_REST;
    anim->gait.gaze = AIM_AT_REST;
    anim->previous_gait = anim->gait;
    anim->watched = game->actors[TL_PLAYER].position;
    anim->previous_watched = anim->watched;
    anim->postures = calloc((size_t)game->level->actor_count, sizeof(posture));
    if (!anim->postures)
        return false;
    for (tl_actor_id id = 0; id < game->level->actor_count; id++)
        reset_posture(anim, game, id);
    return true;
}

void anim_state_free(anim_state *anim) {
    free(anim->postures);
    anim->postures = NULL;
}
