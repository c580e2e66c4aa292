// Opens a level or a pack while the game is running: one that is dropped, pasted, chosen or linked to. If it cannot be
// opened, the game says why and goes on as it was.
#pragma once

#include "client/session.h"
#include "content/link.h"

// A level's or a pack's path, or a link.
void opening_open(session *s, const char *path_or_link);

// A level with errors goes to the editor even if `edit` is false.
void opening_open_level(session *s, const char *path, bool edit);

// Goes to the pack's title.
void opening_open_pack(session *s, const char *path);

// Does what a link asks beyond its level, which has just begun.
void opening_follow_link(session *s, const link_target *target);
