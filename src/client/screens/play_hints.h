// Hints in the session: asking for one, from play or from the pause menu, and showing it over the game.
#pragma once

#include "client/session.h"

void play_hints_ask(session *s);

// What asking would give now, in a few words, or "" if there is nothing to give.
const char *play_hints_next_label(session *s);

// False if no hint is showing. `key_label` names the key that asks.
bool play_hints_draw(session *s, canvas *c, const render_frame *frame, const char *key_label);
