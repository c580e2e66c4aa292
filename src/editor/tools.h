// The mouse tools: select, solid, paint, place, wire and snippet. Each time the pointer moves, a drag rolls the
// document back and applies itself again, so the whole drag is one step of undo.
#pragma once

#include "editor/editor_state.h"

void tools_press(editor *e, const window_event *press);
void tools_drag(editor *e);
void tools_release(editor *e);
void tools_cancel(editor *e);
// The box where the Place tool would put its entity.
tl_bounds tools_placing(const editor *e);
