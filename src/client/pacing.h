// Times the session's frames for automatic quality, and shares each between drawing and baking a new level's light.
#pragma once

#include "client/session.h"

// Whether the picture is moving, in play or behind a menu.
bool pacing_is_playing(const session *s);

// A frame calls these in order, and the last two only if it draws. `seconds` is the time since the last frame began.
void pacing_begin_frame(session *s, double seconds);
double pacing_seconds_for_baking(const session *s);
void pacing_begin_work(session *s);
void pacing_begin_drawing(session *s);
void pacing_end_drawing(session *s);
