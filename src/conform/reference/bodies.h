// The right answers to the questions about a box in a room. Each adds the answer's keys.
#pragma once

#include "core/text.h"
#include "json/json.h"

#include <throughline/room.h>

bool answer_sweep(const tl_json *q, tl_room *room, tl_text *out);

// For `move` and `ride`. False if the body starts inside a solid, or is lost.
bool answer_move(const tl_json *q, tl_room *room, tl_text *out);
