#include "game/pace.h"

#include "game/world.h"

static const double LONGEST_FRAME_SECONDS = 0.25;

// Frame times that should add up to a whole tick may fall short of it by rounding.
static const double ROUNDING = 1e-6;

int tl_pace_advance(tl_pace *p, double seconds) {
    p->owed += (seconds < LONGEST_FRAME_SECONDS ? seconds : LONGEST_FRAME_SECONDS) * TL_TICKS_PER_SECOND;
    const int ticks = (int)(p->owed + ROUNDING);
    p->owed -= ticks;
    return ticks;
}

float tl_pace_alpha(const tl_pace *p) {
    return tl_clamp((float)p->owed, 0, 1);
}
