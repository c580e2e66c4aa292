#include "game/entities/common/rigid.h"

#include "game/entity.h"
#include "physics/move.h"
#include "physics/movement_assist.h"
#include "physics/rest.h"

static const float FRICTION = 22;         // m/s^2, on ordinary ground
static const float MAX_PUSH_SPEED = 3.3f; // a little above the player's pushing pace
static const float PASSED_ON = 0.9f;      // the share of its speed that one rigid body gives to the next
static const float SLIP_OFF_SPEED = 2.5f; // nothing stays on a pawn's head

void tl_rigid_tick(tl_game *game, tl_actor_id self) {
    tl_body *body = &game->bodies[self];
    const bool still = body->grounded && tl_is_zero(body->velocity);
    if (body->held)
        return;
    if (still && tl_is_at_rest(&game->physics, self)) {
        tl_actor_sleep(game, self);
        return;
    }
    tl_drive drive = {.drift = tl_add(tl_lane_drift(&game->physics, self), tl_funnel_drift(&game->physics, self))};
    if (body->grounded) {
        const float blown = body->velocity.y + tl_body_medium(&game->physics, self)->wind.y * TL_TICK_SECONDS;
        body->velocity = tl_v3(0, tl_approach(blown, 0, FRICTION * body->grip * TL_TICK_SECONDS), body->velocity.z);
    }
    if (tl_has_trait(game, body->base, TL_TRAIT_PAWN))
        drive.drift.y +=
            game->actors[self].position.y < game->actors[body->base].position.y ? -SLIP_OFF_SPEED : SLIP_OFF_SPEED;
    tl_body_move(&game->physics, self, drive);
    if (!still) // the wind or its lane may yet set it off again
        tl_wake(&game->physics, self);
}

static void take_push(tl_game *game, const tl_event *bump) {
    tl_body *body = &game->bodies[bump->actor];
    const bool struck = tl_is_zero(bump->velocity) && fabsf(bump->normal.y) > 0.7f;
    if (!struck || !tl_has_trait(game, bump->other, TL_TRAIT_HEAVY))
        return;
    const float speed =
        tl_has_trait(game, bump->other, TL_TRAIT_RIGID) ? bump->speed * PASSED_ON : tl_min(bump->speed, MAX_PUSH_SPEED);
    const float direction = tl_sign(bump->normal.y);
    body->velocity.y = direction * tl_max(speed, direction * body->velocity.y);
}

void tl_rigid_on_event(tl_game *game, const tl_event *event) {
    if (event->type == TL_EVENT_BUMP)
        take_push(game, event);
    else if (tl_is_crushing(game, event))
        tl_actor_destroy(game, event->actor, event->other);
    else if (event->type == TL_EVENT_BLASTED && game->sim->player.carried != event->actor)
        tl_body_launch(&game->physics, event->actor, tl_scale(event->normal, event->speed));
}
