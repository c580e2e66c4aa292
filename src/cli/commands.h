// The list of the program's commands, in the order of --help. The row X(name) stands for `command_name` in name.c.
#pragma once

#include "cli/command.h"

// A page has no other programs to talk to, and no files but those that are dropped on it.
#ifdef __EMSCRIPTEN__
#define DESKTOP_ONLY(row)
#else
#define DESKTOP_ONLY(row) row
#endif

// clang-format off
#define COMMAND_ROWS(X) \
    X(play) \
    X(new) \
    X(edit) \
    X(check) \
    X(solve) \
    X(map) \
    X(share) \
    DESKTOP_ONLY(X(import)) \
    X(run) \
    X(query) \
    X(dump) \
    X(shot) \
    X(bench) \
    DESKTOP_ONLY(X(conform))
// clang-format on

#define DECLARE_COMMAND(name) extern const command command_##name;
COMMAND_ROWS(DECLARE_COMMAND)
