// The game in a window, from its opening to its close. The commands `play` and `edit` call client_run. Tests call the
// three steps themselves, so that they can choose how much time each frame takes.
#pragma once

#include "client/session.h"
#include "content/link.h"
#include "platform/main_loop.h"

typedef struct client_options {
    const char *level_path, *replay_path, *record_path; // with none of them, it starts at the title
    const char *pack_path;                              // NULL for the campaign
    const link_target *link;                            // that led to the level, or NULL
    int width, height;
    bool edit, trim;
} client_options;

// Returns when the player quits. False, with an error logged, on failure.
bool client_run(const client_options *options);

// False, with an error logged, on failure. Close the session either way.
bool client_open(session *s, const client_options *options);
// Takes in events, runs the ticks that are due, and draws if the picture has changed.
frame_result client_frame(session *s, double seconds);
void client_close(session *s);
