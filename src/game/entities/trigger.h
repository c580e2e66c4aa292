// A trigger zone's settings, which its look reads.
#pragma once

#include "game/state.h"

typedef enum tl_trigger_by { TL_BY_PLAYER, TL_BY_CUBE, TL_BY_ENEMY, TL_BY_ANY } tl_trigger_by;

typedef struct tl_trigger_settings {
    tl_trigger_by by;
    bool hidden;
} tl_trigger_settings;
