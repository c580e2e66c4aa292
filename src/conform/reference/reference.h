// The right answer to a conformance question, from the library's public functions.
#pragma once

#include "conform/message.h"

// Fills an empty message. False if the question is not one to ask, as when a body starts inside a solid.
bool reference_answer(const tl_json *question, message *out);
