// Puts a new version of a level, a file that it names, or a shader into the running game, whether it was saved to disk
// or changed in the editor. A version with errors leaves the last good one running.
#pragma once

#include "client/session.h"

// Reloads whatever has been saved. Call it once a frame.
void reload_saved_files(session *s, double seconds);
// Loads the editor's text, if it has changed.
void reload_edits(session *s);
// Loads the level again from its file, or from the editor if that is open.
void reload_level(session *s);
