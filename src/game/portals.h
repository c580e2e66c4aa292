// Opening, moving and closing the world's portals.
#pragma once

#include "game/rules.h"

// Whatever is partly through the portal, or through its partner, is pushed out first.
void tl_portal_open(tl_game *game, tl_portal_id id, const tl_portal *portal);
void tl_portal_close(tl_game *game, tl_portal_id id);

// Closes the player's portals if the surface under them has moved or gone.
void tl_close_unsupported_portals(tl_game *game);
