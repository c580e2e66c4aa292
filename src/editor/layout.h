// The sizes of the editor's panels, in widget units.
#pragma once

#define BAR_HEIGHT 38.0f
#define ROW_HEIGHT 22.0f
#define INSPECTOR_WIDTH 262.0f
#define GAP 6.0f

// A longer list scrolls, even in a tall window, so that the widgets never run out of hot spots.
enum { MAX_LIST_ROWS = 36 };
