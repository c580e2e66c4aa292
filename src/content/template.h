// The level and the pack that `new` and the editor start from.
#pragma once

#include "core/text.h"

// Adds the text of a new level, which is to be saved at `path`. False, with a message, on failure.
bool template_write(const char *path, tl_text *out);
// The same for a pack.json.
bool template_write_pack(const char *path, tl_text *out);
