// The editor's modal dialogs. They ask whether to save, overwrite, recover unsaved work, store a solution or widen the
// barriers, and for a snippet's name.
#pragma once

#include "editor/editor_state.h"

void dialogs_answer(editor *e, int index);
void dialogs_key(editor *e, const window_event *event);
void dialogs_draw(editor *e);
