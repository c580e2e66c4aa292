// Cases are written in a short form of the questions that a port gets:
//
//   a string                         stands for the part of that name in cases/parts.def. In a list, a part that is a
//                                    list stands for its items
//   a portal with no "size"          is 1.8 by 2.6
//   a solid with "points"            gets the "min", "max" and "planes" of their hull
//   a solid with "profile" and "x"   is a hull too: an outline of [y, z] corners, stretched between two values of X
#pragma once

#include "conform/message.h"

// Adds one of the message's values in full.
void shorthand_expand(const message *m, const char *key, const tl_json *value, tl_text *out);
