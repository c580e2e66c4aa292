// A loaded level as one line of JSON, as `dump` prints it. The keys of entities and cameras come from the loader's
// own tables, so a new one is printed with no change here.
#pragma once

#include "core/text.h"
#include "level/level.h"

// False if memory ran out.
bool level_json_write(const tl_level *level, tl_text *out);
