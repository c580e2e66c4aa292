// The Select tool. A click selects an object or a cell. A drag moves the selection, resizes an object by a handle,
// moves a wall of the grid, or selects all that is in a box. tools.h starts and ends its drags.
#pragma once
#include "editor/editor_state.h"

// What a press at the pointer would take hold of.
typedef struct grip {
    drag_kind kind;
    const placed_object *object; // or NULL
    tl_vec3 sides;               // of a resize
    wall wall;
} grip;

grip select_tool_grip(editor *e);

drag_kind select_tool_press(editor *e);
// The box that the drag stands for, with the pointer at a point.
tl_bounds select_tool_outcome(editor *e, tl_vec3 to);
// Brings the document and the selection to the drag's result. False if the grid cannot grow that far.
bool select_tool_apply(editor *e);
// For a press that has ended where it began.
void select_tool_click(editor *e);

// The pixel of one of a box's resize handles, which are numbered from 0 to 7.
tl_vec2 select_tool_handle(const editor *e, tl_bounds box, int index);
enum { HANDLE_COUNT = 8 };
// The object that has handles, or NULL.
const placed_object *select_tool_resizable(const editor *e);
