// Draws the editor's fixed panels: the toolbar, and the bottom panel, which lists errors, warnings and shortcut keys.
#pragma once

#include "editor/editor_state.h"

// It sets `bottom_panel_top`, so it comes before the other panels.
void panels_draw(editor *e);
