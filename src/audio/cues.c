#include "audio/cues.h"

#include "game/rules.h"

static const float SOFTEST_IMPACT = 2.5f, HARDEST_IMPACT = 14; // m/s
static const float RUSH_FROM = 12, RUSH_FULL = 45;
static const float HUM_REACH = 7;
static const float WIDEST_PAN = 0.75f;

enum { STEP_TICKS = 24 };

// A sound is panned by its place across the frame, and fades over a frame's width beyond the edge.
static void hear(cues *c, const tl_game *game, sound s, tl_vec3 place, float gain) {
    const tl_view *view = &game->sim->camera.view;
    const tl_snap snap = tl_snap_point(view, place);
    const float frame_width = 2 * view->half_width * tl_max(tl_world_to_view(view, snap.point).z, 1);
    gain *= tl_max(1 - tl_distance(place, snap.point) / frame_width, 0);
    const float pan = snap.screen.x * WIDEST_PAN;
    const loudness level = {gain * sqrtf((1 - pan) / 2), gain * sqrtf((1 + pan) / 2)};
    if (s != SOUND_NONE && level.left + level.right > c->levels[s].left + c->levels[s].right)
        c->levels[s] = level;
}

static sound sound_of_signal(const tl_game *game, tl_actor_id id) {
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
    case TL_EVENT_USED: return event->actor == game->sim->player.carried ? SOUND_LIFT : SOUND_TICK;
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
static void hear_entity(cues *c, const tl_game *game, tl_actor_id id) {
    const tl_rules *rules = tl_rules_of(game, id);
    const tl_body *body = &game->bodies[id];
    const tl_vec3 place = game->actors[id].position;
    const int tick = game->world->tick;
    const float nearness = 1 - tl_distance(place, game->actors[TL_PLAYER].position) / HUM_REACH;
    if (tl_has_trait(game, id, TL_TRAIT_MOVING))
        hear(c, game, SOUND_MOTOR, place, 1);
    if (tl_has_trait(game, id, TL_TRAIT_PAWN) && body->grounded && tl_length(body->velocity) > 1 &&
        tick % STEP_TICKS == 0)
        hear(c, game, SOUND_STEP, place, 1);
    switch (rules->noise ? rules->noise(game, id) : TL_NOISE_NONE) {
    case TL_NOISE_HUM: hear(c, game, SOUND_HUM, place, nearness); break;
    case TL_NOISE_TICK: hear(c, game, SOUND_TICK, place, 1); break;
    case TL_NOISE_ALARM: hear(c, game, SOUND_ALARM, place, 1); break;
    case TL_NOISE_NONE: break;
    }
}

cues cues_for_tick(const tl_game *game) {
    cues c = {0};
    for (const tl_event *event = game->events.items; event < game->events.items + game->events.count; event++)
        hear(&c, game, sound_of(game, event), event->place, gain_of(event));
    if (game->world->won)
        return c;
    for (tl_actor_id id = TL_PLAYER; id < game->level->actor_count; id++)
        if (game->actors[id].present && !tl_has_trait(game, id, TL_TRAIT_HIDDEN))
            hear_entity(&c, game, id);
    const float speed = tl_length(game->bodies[TL_PLAYER].velocity);
    hear(&c, game, SOUND_RUSH, game->actors[TL_PLAYER].position,
         tl_ease((speed - RUSH_FROM) / (RUSH_FULL - RUSH_FROM)));
    return c;
}
