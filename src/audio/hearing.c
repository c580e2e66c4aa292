#include "audio/hearing.h"
#include <float.h>

static const float WIDEST_PAN = 0.75f;
static const float PORTAL_REACH = 16;   // the metres from a portal at which a sound no longer gets through it
static const float PORTAL_GAIN = 0.8f;  // for one that is right at it
static const float BEHIND_SLACK = 0.5f; // a body that is crossing, or a shot that hits the wall, is not yet behind it

static float distance_to_portal(const tl_game *game, tl_portal_id id) {
    return tl_distance(game->actors[TL_PLAYER].position, game->portals[id].position);
}

listener listener_of(const tl_game *game) {
    listener l = {.game = game};
    for (tl_portal_id id = 0; id < game->level->portal_count; id++) {
        if (!game->portals[id].present || game->portals[id].link == TL_NO_PORTAL)
            continue;
        if (l.portal_count < MAX_HEARD_PORTALS) {
            l.portals[l.portal_count] = id;
            l.portal_count++;
            continue;
        }
        int farthest = 0;
        for (int i = 1; i < l.portal_count; i++)
            if (distance_to_portal(game, l.portals[i]) > distance_to_portal(game, l.portals[farthest]))
                farthest = i;
        if (distance_to_portal(game, id) < distance_to_portal(game, l.portals[farthest]))
            l.portals[farthest] = id;
    }
    return l;
}

// How far a place is from the other end of a portal, or FLT_MAX if it is behind that.
static float distance_beyond(const tl_game *game, tl_portal_id id, tl_vec3 place) {
    const tl_portal *far = &game->portals[game->portals[id].link];
    return tl_portal_point_to_local(far, place).x < -BEHIND_SLACK ? FLT_MAX : tl_distance(place, far->position);
}

// It fades over a frame's width beyond the edge.
static heard_sound hear_directly(const tl_view *view, tl_vec3 place, float gain) {
    const tl_snap snap = tl_snap_point(view, place);
    const tl_vec3 edge = tl_world_to_view(view, snap.point), beyond = tl_sub(tl_world_to_view(view, place), edge);
    const float frame_width = 2 * view->half_width * tl_max(edge.z, 1);
    gain *= tl_max(1 - tl_distance(place, snap.point) / frame_width, 0);
    const float pan = snap.screen.x * WIDEST_PAN;
    const tl_vec3 way = tl_unit(tl_v3(beyond.x, -beyond.y, 0));
    return (heard_sound){.level = {gain * sqrtf((1 - pan) / 2), gain * sqrtf((1 + pan) / 2)},
                         .from = {.off_screen = !snap.on_screen, .direction = {{way.x, way.y}}}};
}

static float power(loudness level) {
    return level.left * level.left + level.right * level.right;
}

heard_sound listener_hear(const listener *l, tl_vec3 place, float gain) {
    const tl_view *view = &l->game->sim->camera.view;
    heard_sound best = hear_directly(view, place, gain);
    for (int i = 0; i < l->portal_count && best.from.off_screen; i++) {
        const float distance = distance_beyond(l->game, l->portals[i], place);
        if (distance >= PORTAL_REACH)
            continue;
        const tl_vec3 opening = l->game->portals[l->portals[i]].position;
        heard_sound through = hear_directly(view, opening, gain * PORTAL_GAIN * (1 - distance / PORTAL_REACH));
        through.from.through_portal = true;
        if (power(through.level) > power(best.level))
            best = through;
    }
    return best;
}

float listener_distance(const listener *l, tl_vec3 place) {
    float least = tl_distance(l->game->actors[TL_PLAYER].position, place);
    for (int i = 0; i < l->portal_count; i++) {
        const float beyond = distance_beyond(l->game, l->portals[i], place);
        if (beyond < least)
            least = tl_min(least, beyond + distance_to_portal(l->game, l->portals[i]));
    }
    return least;
}
