// The editor's commands that go through a clip: copy, cut, paste and duplicate, and saving and placing snippets. Each
// is one step of undo, and says what it did.
#pragma once
#include "editor/editor_state.h"

// Asks the owner to put the selection on the clipboard. False if there is nothing to copy.
bool clipboard_copy(editor *e);
void clipboard_cut(editor *e);
// At the pointer.
void clipboard_paste(editor *e, const char *text);
// To the right of the selection. The clipboard is left alone.
void clipboard_duplicate(editor *e);

// False if the name will not do.
bool clipboard_save_snippet(editor *e, const char *name);
// Reads the list of snippets again, and chooses the one of a name, or else the first.
void clipboard_list_snippets(editor *e, const char *name);
void clipboard_choose_snippet(editor *e, int index);
void clipboard_remove_snippet(editor *e);
// How far the chosen snippet would be moved, if it were placed at the pointer.
tl_vec3 clipboard_snippet_move(editor *e);
void clipboard_place_snippet(editor *e);
