// Watches the files that the running game came from: the level, the files that it names, and the shaders. It says which
// have been saved, and keeps the errors from the last reading of them. reloading.h puts the new versions into effect.
#pragma once

#include "level/level.h"
#include "platform/watch.h"
#include "replay/route.h"

typedef struct watched_group {
    watch files;
    bool changing; // it has changed, and may still be being written
} watched_group;

typedef struct hot_reload {
    watched_group level, named, shaders;
    double seconds_to_poll;
    tl_report report; // on the level's latest text
    tl_route route;   // of its solution, while it is being edited
    tl_text shader_error;
    int revision; // of the editor's text that the report is on
    bool route_is_stale;
    double load_seconds; // that the last reload took
} hot_reload;

void hot_reload_watch(hot_reload *l, const char *path);
// Starts to watch a level, and reads it. NULL, with its errors printed, if it has any.
tl_level *hot_reload_load(hot_reload *l, const char *path);
// Reads the editor's text of the level, and starts to watch the files that it names and its solution. NULL if it has
// errors.
tl_level *hot_reload_read_text(hot_reload *l, const char *path, const tl_text *text);
void hot_reload_free(hot_reload *l);

typedef struct saved_groups {
    bool level, named, shaders;
} saved_groups;

// Call it once a frame. It reports each save once.
saved_groups hot_reload_poll(hot_reload *l, double seconds);
