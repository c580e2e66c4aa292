// Prompts: each control is taught when it is first needed, and never again once it has been used.
#pragma once

#include "client/controls.h"
#include "game/game.h"

// The action to teach now, or ACTION_COUNT. Running comes back while the first step into a portal needs lining up.
action prompt_needed(const tl_game *game, const bool learned[ACTION_COUNT]);

// What follows the name of its key.
// `toggles` is whether the player has made the action a toggle.
const char *prompt_words(action a, bool toggles, const bool learned[ACTION_COUNT]);

// Notes what the last tick shows that the player can do.
void prompts_learn(const tl_game *game, bool learned[ACTION_COUNT]);
