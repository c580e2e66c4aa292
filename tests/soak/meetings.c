// What must hold where two things meet. Boxes are compared by brute force, with none of the code that finds touches.
#include "game/entities/types.h"
#include "physics/touch.h"
#include "soak/soak.h"

static const float DEPTH = 0.002f;
static const float STILL = 0.03f;       // a body that stays this near to one place is not moving,
static const float SPEED_GAINED = 4.5f; // and may fall no faster by this much
static const float DEBRIS_BOUNCE = 0.35f;
enum { MAX_INSIDE = 3, MAX_HELD = 5 * TL_TICKS_PER_SECOND, QUICK_DEATH = TL_TICKS_PER_SECOND / 4 };

static bool is_live_body(const tl_game *game, tl_actor_id id) {
    return tl_has_trait(game, id, TL_TRAIT_FREE_BODY) && game->actors[id].present &&
           (game->actors[id].flags & TL_COLLIDE_ACTORS) && id != game->sim->player.carried;
}

bool raised(const tl_game *game, tl_event_type type, tl_actor_id actor) {
    for (int i = 0; i < game->events.count; i++)
        if (game->events.items[i].type == type && game->events.items[i].actor == actor)
            return true;
    return false;
}

// A body's own box, or its image's. Only what is in front of `portal` is there.
typedef struct piece {
    tl_bounds box;
    const tl_portal *portal;
} piece;

static int pieces_of(const tl_game *game, tl_actor_id id, piece pieces[2]) {
    const tl_actor *actor = &game->actors[id];
    const tl_portal_id straddled_portal = game->bodies[id].straddled_portal;
    pieces[0] = (piece){tl_bounds_around(actor->position, actor->extent), NULL};
    if (straddled_portal == TL_NO_PORTAL)
        return 1;
    const tl_portal *entry = &game->portals[straddled_portal], *exit = &game->portals[entry->link];
    pieces[0].portal = entry;
    pieces[1] = (piece){
        tl_bounds_around(tl_entry_to_exit_box(entry, exit, actor->position, actor->extent), actor->extent), exit};
    return 2;
}

static bool is_in_front(const tl_portal *portal, tl_vec3 point, float depth) {
    return !portal || tl_portal_point_to_local(portal, point).x > depth;
}

// Whether the middle of what two pieces share is `depth` inside both. A negative depth asks whether they are near.
static bool pieces_meet(piece a, piece b, float depth) {
    const tl_bounds shared = {tl_max_each(a.box.min, b.box.min), tl_min_each(a.box.max, b.box.max)};
    const tl_vec3 middle = tl_bounds_centre(shared);
    return tl_min_component(tl_sub(shared.max, shared.min)) > depth &&
           (depth < 0 || (is_in_front(a.portal, middle, 4 * depth) && is_in_front(b.portal, middle, 4 * depth)));
}

bool actors_meet(const tl_game *game, tl_actor_id a, tl_actor_id b, float depth) {
    piece first[2], second[2];
    const bool images = !tl_has_trait(game, b, TL_TRAIT_VOLUME | TL_TRAIT_NO_IMAGES);
    const int first_count = pieces_of(game, a, first), second_count = pieces_of(game, b, second);
    for (int i = 0; i < (images ? first_count : 1); i++)
        for (int k = 0; k < second_count; k++)
            if (pieces_meet(first[i], second[k], depth))
                return true;
    return false;
}

static const char *check_overlaps(const tl_game *game, tl_actor_id id, watched *w) {
    bool inside = false;
    for (tl_actor_id other = TL_PLAYER; other < id; other++)
        inside |= is_live_body(game, other) &&
                  (game->actors[id].flags & game->actors[other].flags & TL_BLOCK_RIGID_BODY) &&
                  actors_meet(game, id, other, DEPTH);
    w->inside_ticks = inside ? w->inside_ticks + 1 : 0;
    return w->inside_ticks > MAX_INSIDE ? "two bodies stay inside each other" : NULL;
}

// Only of a body that has stayed put in this tick, since one that is shoved after its own move finds out in the next.
static const char *check_touches(const tl_game *game, tl_actor_id id) {
    for (tl_actor_id other = TL_FIRST_ENTITY; other < game->level->actor_count; other++) {
        const tl_actor *actor = &game->actors[other];
        if ((actor->traits & (TL_TRAIT_FREE_BODY | TL_TRAIT_MOVER)) || actor->component_count != 1)
            continue;
        const bool touchable = tl_flags_response(actor->flags, TL_PROBE_BOX) == TL_TOUCH;
        if (tl_is_touching(&game->physics, id, other) && !(touchable && actors_meet(game, id, other, -0.02f)))
            return "a body touches something that is not there";
        if (!tl_is_touching(&game->physics, id, other) && touchable && actors_meet(game, id, other, 0.01f))
            return "a body does not touch what it is in";
    }
    return NULL;
}

static const char *check_speed(const tl_game *game, tl_actor_id id, watched *w) {
    const float speed = -game->bodies[id].velocity.z;
    if (w->speed < 0 && tl_entity_of(game, id)->type == &tl_type_debris && raised(game, TL_EVENT_HIT_WALL, id))
        w->speed *= -DEBRIS_BOUNCE; // it was rising, and a ceiling may send it back in the same place
    if (tl_distance(game->actors[id].position, w->anchor) > STILL || speed < w->speed ||
        raised(game, TL_EVENT_LAUNCHED, id) || raised(game, TL_EVENT_TELEPORT, id) ||
        raised(game, TL_EVENT_BLASTED, id) || raised(game, TL_EVENT_SPAWNED, id) ||
        raised(game, TL_EVENT_DROPPED, id)) {
        w->anchor = game->actors[id].position;
        w->speed = speed;
    }
    return speed > tl_max(w->speed, 0) + SPEED_GAINED ? "a body gains speed without moving" : NULL;
}

static bool waits_for_player(const tl_game *game, tl_actor_id mover) {
    for (const tl_event *e = game->events.items; e < game->events.items + game->events.count; e++)
        if (e->type == TL_EVENT_ENCROACHING_ON && e->actor == mover && e->other == TL_PLAYER)
            return true;
    return false;
}

static const char *check_hold(const tl_game *game, tl_actor_id mover, watched *w) {
    w->held_ticks = waits_for_player(game, mover) ? w->held_ticks + (game->world->input.move != 0) : 0;
    return w->held_ticks > MAX_HELD ? "a mover holds the player fast" : NULL;
}

static const char *check_actor(const tl_game *game, tl_actor_id id, watched *w) {
    const bool signal_changed = game->wiring[id].signal != w->signal;
    w->signal = game->wiring[id].signal;
    if (signal_changed && !raised(game, TL_EVENT_SIGNAL_CHANGED, id) && game->world->tick > 1)
        return "a signal changed without its event";
    if (tl_has_trait(game, id, TL_TRAIT_MOVER))
        return check_hold(game, id, w);
    if (!is_live_body(game, id))
        return NULL;
    const bool stayed = tl_is_zero(tl_sub(game->actors[id].position, game->bodies[id].previous)) && !game->events.count;
    const char *broken = check_overlaps(game, id, w);
    broken = broken ? broken : check_speed(game, id, w);
    return broken || !stayed ? broken : check_touches(game, id);
}

// A room's start may be deadly, but no checkpoint that was saved in play.
static const char *check_returns(const tl_game *game, watch *w) {
    bool saved = false;
    for (tl_actor_id id = TL_FIRST_ENTITY; id < game->level->actor_count; id++)
        saved |= tl_entity_of(game, id)->type == &tl_type_checkpoint && game->wiring[id].signal;
    w->ticks_since_return = raised(game, TL_EVENT_SPAWNED, TL_PLAYER) ? 0 : w->ticks_since_return + 1;
    if (raised(game, TL_EVENT_DIED, TL_PLAYER))
        w->quick_deaths = saved && w->ticks_since_return < QUICK_DEATH ? w->quick_deaths + 1 : 0;
    return w->quick_deaths >= 12 ? "a checkpoint is a death loop" : NULL;
}

const char *find_bad_meeting(const tl_game *game, watch *w, tl_actor_id *culprit) {
    for (*culprit = TL_PLAYER; *culprit < game->level->actor_count; ++*culprit) {
        const char *broken = check_actor(game, *culprit, &w->actors[*culprit]);
        if (broken)
            return broken;
    }
    *culprit = TL_PLAYER;
    return check_returns(game, w);
}
