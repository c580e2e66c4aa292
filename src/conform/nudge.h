// A correct port rounds in its own way. So a question is fair only if its answer holds when it is changed a little.
#pragma once

#include "conform/message.h"

// In metres, and so on. It is several times the rounding that a body gathers in a second's ticks in floats.
#define RANDOM_NUDGE 1e-4f

// Whether the answer stays within the tolerance when the question's places, angles and speeds move by `size`.
bool is_steady(const message *question, const message *expected, float size);
