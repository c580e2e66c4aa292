#include "audio/cues.h"

#include "game/rules.h"

static const float SOFTEST_IMPACT = 2.5f, HARDEST_IMPACT = 14; // m/s
static const float RUSH_FROM = 12, RUSH_FULL = 45;
static const float HUM_REACH = 7;
static const float GROUND_PROBE = 0.25f; // metres below the feet

enum { STEP_TICKS = 24 };

static void hear(cues *c, const listener *ears, sound s, tl_vec3 place, float gain) {
    if (s == SOUND_NONE || gain <= 0)
        return;
    const heard_sound heard = listener_hear(ears, place, gain);
    if (heard.level.left + heard.level.right > c->levels[s].left + c->levels[s].right) {
        c->levels[s] = heard.level;
        c->origins[s] = heard.from;
    }
}

// What is made of none of the level's materials, such as a cube or a grating, has no grip of its own.
static tl_footsteps ground_under(const tl_game *game, tl_actor_id id) {
    const tl_actor *actor = &game->actors[id];
    const tl_query down = {.from = actor->position,
                           .to = tl_sub(actor->position, tl_v3(0, 0, GROUND_PROBE)),
                           .extent = actor->extent,
                           .options = TL_TRACE_LEAVE_SOLIDS | TL_TRACE_LEAVE_ACTORS,
                           .filter = {.ignore = id}};
    const tl_hit hit = tl_trace(game->scene, &down);
    // Only solids have a top of another material. An entity has one look all over.
    if (hit.hit && hit.actor == TL_NOBODY)
        return tl_level_look(game->level, tl_level_face_material(game->level, hit.surface.material, hit.normal))
            .footsteps;
    if (hit.hit && hit.surface.grip > 0)
        return tl_level_look(game->level, hit.surface.material).footsteps;
    return hit.hit && hit.surface.physical == TL_PHYSICAL_GLASS ? TL_FOOTSTEPS_GLASS : TL_FOOTSTEPS_METAL;
}

static void hear_step(cues *c, const listener *ears, tl_actor_id id) {
    const tl_game *game = ears->game;
    const bool right_foot = game->world->tick / STEP_TICKS % 2;
    hear(c, ears, sound_of_step(ground_under(game, id), right_foot), game->actors[id].position, 1);
}

static sound sound_of_signal(const tl_game *game, tl_actor_id id) {
    if (tl_has_feature(game, id, TL_TYPE_COLLECTIBLE))
        return game->wiring[id].signal ? SOUND_REEL : SOUND_NONE;
    if (tl_has_trait(game, id, TL_TRAIT_MOVER))
        return game->wiring[id].signal ? SOUND_KNOCK : SOUND_NONE;
    if (tl_has_trait(game, id, TL_TRAIT_PAWN | TL_TRAIT_HIDDEN))
        return SOUND_NONE;
    return game->wiring[id].signal ? SOUND_ON : SOUND_OFF;
}

static sound sound_of(const tl_game *game, const tl_event *event) {
    const bool player = event->actor == TL_PLAYER;
    switch (event->type) {
    case TL_EVENT_LANDED: return player ? SOUND_LAND : SOUND_KNOCK;
    case TL_EVENT_HIT_WALL:
    case TL_EVENT_BUMP: return event->falling ? SOUND_KNOCK : SOUND_NONE;
    case TL_EVENT_PHYSICS_VOLUME_CHANGE:
        return game->physics.media[event->other]->water && event->velocity.z < -SOFTEST_IMPACT ? SOUND_SPLASH
                                                                                               : SOUND_NONE;
    case TL_EVENT_TELEPORT: return SOUND_CROSS;
    case TL_EVENT_FIRED: return !player ? SOUND_GUNFIRE : event->portal == TL_PORTAL_A ? SOUND_FIRE_A : SOUND_FIRE_B;
    case TL_EVENT_FIZZLED: return SOUND_FIZZLE;
    case TL_EVENT_PORTAL_OPENED: return SOUND_OPEN;
    case TL_EVENT_PORTAL_CLOSED: return SOUND_CLOSE;
    case TL_EVENT_JUMPED: return SOUND_JUMP;
    case TL_EVENT_LAUNCHED: return event->other == TL_PLAYER ? SOUND_KNOCK : SOUND_LAUNCH;
    case TL_EVENT_USED: return event->actor == game->sim->player.carried ? SOUND_LIFT : SOUND_CLICK;
    case TL_EVENT_DROPPED: return SOUND_DROP;
    case TL_EVENT_EXPLODED: return SOUND_BLAST;
    case TL_EVENT_SIGNAL_CHANGED: return sound_of_signal(game, event->actor);
    case TL_EVENT_DESTROYED: return SOUND_BREAK;
    case TL_EVENT_SPAWNED: return SOUND_SPAWN;
    case TL_EVENT_DIED: return SOUND_DEATH;
    case TL_EVENT_WON: return SOUND_WIN;
    default: return SOUND_NONE;
    }
}

static float gain_of(const tl_event *event) {
    const bool impact =
        event->type == TL_EVENT_LANDED || event->type == TL_EVENT_HIT_WALL || event->type == TL_EVENT_BUMP;
    if (!impact)
        return 1;
    return event->speed < SOFTEST_IMPACT ? 0 : tl_min(event->speed / HARDEST_IMPACT, 1);
}

// An entity's continuing sounds: motors, footsteps, and whatever its type's rules ask for.
static void hear_entity(cues *c, const listener *ears, tl_actor_id id) {
    const tl_game *game = ears->game;
    const tl_rules *rules = tl_rules_of(game, id);
    const tl_body *body = &game->bodies[id];
    const tl_vec3 place = game->actors[id].position;
    const int tick = game->world->tick;
    if (tl_has_trait(game, id, TL_TRAIT_MOVING))
        hear(c, ears, SOUND_MOTOR, place, 1);
    if (tl_has_trait(game, id, TL_TRAIT_PAWN) && body->grounded && tl_length(body->velocity) > 1 &&
        tick % STEP_TICKS == 0)
        hear_step(c, ears, id);
    switch (rules->noise ? rules->noise(game, id) : TL_NOISE_NONE) {
    case TL_NOISE_HUM: hear(c, ears, SOUND_HUM, place, 1 - listener_distance(ears, place) / HUM_REACH); break;
    case TL_NOISE_TICK: hear(c, ears, SOUND_TICK, place, 1); break;
    case TL_NOISE_ALARM: hear(c, ears, SOUND_ALARM, place, 1); break;
    case TL_NOISE_NONE: break;
    }
}

cues cues_for_tick(const tl_game *game) {
    const listener ears = listener_of(game);
    cues c = {0};
    for (const tl_event *event = game->events.items; event < game->events.items + game->events.count; event++) {
        hear(&c, &ears, sound_of(game, event), event->place, gain_of(event));
        if (event->type == TL_EVENT_LANDED && event->actor == TL_PLAYER && gain_of(event) > 0)
            hear_step(&c, &ears, TL_PLAYER);
    }
    if (game->world->won)
        return c;
    for (tl_actor_id id = TL_PLAYER; id < game->level->actor_count; id++)
        if (game->actors[id].present && !tl_has_trait(game, id, TL_TRAIT_HIDDEN))
            hear_entity(&c, &ears, id);
    const float speed = tl_length(game->bodies[TL_PLAYER].velocity);
    hear(&c, &ears, SOUND_RUSH, game->actors[TL_PLAYER].position,
         tl_ease((speed - RUSH_FROM) / (RUSH_FULL - RUSH_FROM)));
    return c;
}
