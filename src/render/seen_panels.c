#include "render/seen_panels.h"

#include "game/player/aim.h"

static void remember(seen_panels *seen, int solid) {
    for (int i = 0; i < seen->count; i++)
        if (seen->items[i].solid == solid)
            return;
    if (seen->count == MAX_SEEN_PANELS)
        return;
    seen->items[seen->count].solid = solid;
    seen->items[seen->count].tick = seen->ticks;
    seen->count++;
}

void seen_panels_tick(seen_panels *seen, const tl_game *game) {
    seen->ticks++;
    const tl_portal *portal = &game->portals[seen->ticks % game->level->portal_count];
    if (portal->link == TL_NO_PORTAL)
        return;
    const float right = tl_random_between(&seen->random, -portal->half_width, portal->half_width);
    const float up = tl_random_between(&seen->random, -portal->half_length, portal->half_length);
    const tl_view *view = &game->sim->camera.view;
    const tl_snap spot = tl_snap_point(view, tl_portal_point_to_world(portal, tl_v3(0, right, up)));
    if (!spot.on_screen)
        return;
    const tl_hit hit = tl_pick_at(game, view, tl_screen_to_cursor(spot.screen), TL_NO_PORTAL).hit;
    if (hit.hit && hit.actor == TL_NOBODY && hit.tree == TL_TREE_CUTAWAY && hit.surface.portalable &&
        hit.normal.x > TL_FACES_X)
        remember(seen, hit.item);
}
