#include "game/portals.h"

#include "game/dispatch.h"
#include "game/player/carry.h"
#include "physics/rest.h"
#include "physics/unstick.h"

static tl_portal_id partner_of(const tl_game *game, tl_portal_id id) {
    return id == TL_PORTAL_A ? TL_PORTAL_B : id == TL_PORTAL_B ? TL_PORTAL_A : game->level->portals[id].link;
}

static void empty_pair(tl_game *game, tl_portal_id id, tl_portal_id partner) {
    const tl_player *player = &game->sim->player;
    if (player->carried && (player->arm_portal == id || player->arm_portal == partner))
        tl_carry_recall(game);
    for (tl_actor_id actor = TL_NOBODY; tl_next_awake(&game->physics, &actor);) { // no body in a portal sleeps
        tl_body *body = &game->bodies[actor];
        if (body->previous_straddled_portal == id || body->previous_straddled_portal == partner)
            body->previous_straddled_portal = TL_NO_PORTAL;
        if (body->straddled_portal == id || body->straddled_portal == partner)
            tl_body_evict(&game->physics, actor);
    }
}

static void replace(tl_game *game, tl_portal_id id, tl_portal portal) {
    const tl_portal_id partner = partner_of(game, id);
    if (game->portals[id].link != TL_NO_PORTAL)
        empty_pair(game, id, partner);
    const bool linked = portal.present && game->portals[partner].present;
    portal.link = linked ? partner : TL_NO_PORTAL;
    game->portals[id] = portal;
    game->portals[partner].link = linked ? id : TL_NO_PORTAL;
    tl_wake_for_portal(&game->physics, &game->portals[id]);
    tl_wake_for_portal(&game->physics, &game->portals[partner]);
}

static void announce(tl_game *game, tl_event_type type, tl_portal_id id) {
    tl_raise(game,
             (tl_event){
                 .type = type, .portal = id, .place = game->portals[id].position, .normal = game->portals[id].normal});
}

void tl_portal_open(tl_game *game, tl_portal_id id, const tl_portal *portal) {
    if (game->portals[id].present)
        announce(game, TL_EVENT_PORTAL_CLOSED, id);
    replace(game, id, *portal);
    announce(game, TL_EVENT_PORTAL_OPENED, id);
}

void tl_portal_close(tl_game *game, tl_portal_id id) {
    tl_portal closed = game->portals[id];
    if (!closed.present)
        return;
    closed.present = false;
    replace(game, id, closed);
    announce(game, TL_EVENT_PORTAL_CLOSED, id);
}

static bool lies_on(const tl_portal *portal, const tl_actor *actor) {
    const tl_vec3 local = tl_portal_point_to_local(portal, actor->position),
                  reach = tl_portal_reach(portal, actor->extent);
    return fabsf(local.x + reach.x) < TL_SKIN && fabsf(local.y) < portal->half_width + reach.y - TL_SKIN &&
           fabsf(local.z) < portal->half_length + reach.z - TL_SKIN;
}

void tl_close_portals_on(tl_game *game, tl_actor_id id) {
    for (tl_portal_id portal = TL_PORTAL_A; portal <= TL_PORTAL_B; portal++)
        if (tl_actor_component(game->scene, id, 0)->surface.portalable &&
            lies_on(&game->portals[portal], &game->actors[id]))
            tl_portal_close(game, portal);
}
