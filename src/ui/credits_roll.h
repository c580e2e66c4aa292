// A pack's credits, rolling up the frame as they do after a film. With reduced motion they are still pages instead.
#pragma once

#include "content/credits.h"
#include "ui/key_prompt.h"

typedef struct credits_roll {
    credit_list credits;
    float seconds; // since they began
    bool calm;
    key_prompt skip;
} credits_roll;

// How long they last. It goes by how much there is to read, so it is the same at any text size.
float credits_roll_seconds(credit_list credits);

void credits_roll_draw(canvas *c, const credits_roll *roll);
