// Changes the selection's keys, by typing, by choosing from a list, or by clicking the terms of a condition. The keys
// come from the loader's field tables, so a new key needs no editor code. inspector.h draws them.
#pragma once
#include "editor/edit_command.h"
#include "editor/editor_state.h"

// The keys to show. Of several objects, those that they all have and could sensibly share; of cells, their material.
tl_keys fields_keys(editor *e);

typedef enum shown_value { VALUE_DEFAULT, VALUE_GIVEN, VALUE_MIXED } shown_value;
// Sets `out` to a key's value as it would be typed, or to nothing if the selection's differ.
shown_value fields_show(editor *e, const tl_key *k, tl_text *out);

void fields_open(editor *e, int index);
void fields_choose(editor *e, int index);
// Shows a choice in the level without committing it. An index of -1 shows none.
void fields_preview(editor *e, int index);
// False if what was typed is refused, and so is still being typed.
bool fields_commit(editor *e);
// True if the event is a shortcut, such as Control S, that the caller should now run.
bool fields_event(editor *e, const window_event *event);

// The caller commits the document after these.
void fields_add_lane(editor *e);
void fields_begin_wiring(editor *e, int index);
void fields_change_term(editor *e, edit_command command, int offset);
