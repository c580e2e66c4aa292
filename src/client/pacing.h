// Times the session's frames for automatic quality, and shares each between drawing and baking a new level's light.
#pragma once

#include "client/session.h"

// Whether the picture is moving, in play or behind a menu.
bool pacing_is_playing(const session *s);

// `seconds` is the time since the last frame began.
void pacing_begin_frame(session *s, double seconds);
double pacing_seconds_for_baking(const session *s);
// Call it when the frame is ready to show.
void pacing_end_work(session *s, double work_start);
