// Another program, talked to a line at a time. Its standard error is ours.
#pragma once

#include "core/text.h"

typedef struct child {
    int process, to, from;
    tl_text unread;
} child;

typedef enum child_reply { CHILD_LINE, CHILD_SILENT, CHILD_GONE, CHILD_ENDLESS } child_reply;

// `command` ends with NULL, and its first word is looked for on the PATH. Says so if it fails.
bool child_start(child *c, char *const *command);

// Sends a line, and waits for one that is not blank.
child_reply child_ask(child *c, const char *line, int seconds, tl_text *reply);

// Closes its input, gives it a moment, and then kills it and whatever it started. Adds a few words on how it ended.
void child_stop(child *c, tl_text *ending);
