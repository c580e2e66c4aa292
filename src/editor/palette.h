// Draws the list at the left of what the current tool can make: materials, brushes, entity types or snippets.
#pragma once

#include "editor/editor_state.h"

void palette_draw(editor *e);
