// A question or an answer: one line of JSON, with its parsed form.
#pragma once

#include "json/write.h"

// All zeros is empty. Write the text, and then parse it.
typedef struct message {
    tl_text text;
    tl_arena arena;
    const tl_json *root;
} message;

// False, with no root, unless the text is a JSON object.
bool message_parse(message *m);

// Adds one of the message's values as it is spelt there, so that no number is rounded.
void message_put(const message *m, const char *key, const tl_json *value, tl_text *out);

// Leaves it empty.
void message_free(message *m);
