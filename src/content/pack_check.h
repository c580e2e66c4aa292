// The checks of a pack that opening it does not need: its materials and themes, and levels that no chapter lists.
#pragma once

#include "content/pack.h"

// False if its levels could not load, whatever is in them.
bool pack_check(const pack *p, tl_report *report);
