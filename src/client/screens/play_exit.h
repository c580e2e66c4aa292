// What follows a win: the record, the exit card, and the choice between going on and another take.
#pragma once

#include "client/session.h"

// Call it once, as the level is won.
void play_exit_begin(session *s);

// These are for as long as it stays won. The first is true if the card took the event.
bool play_exit_event(session *s, const window_event *event);
void play_exit_update(session *s);
void play_exit_draw(session *s, canvas *c);
