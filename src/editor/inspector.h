// Draws the panel on the right: the selection's keys, what can be done to it, and help. While a value is being chosen,
// it is the list of choices instead. fields.h makes the changes.
#pragma once

#include "editor/editor_state.h"

void inspector_draw(editor *e);
