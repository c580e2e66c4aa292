// The card that ends a level: a clapperboard with the take, the time, the shots, the par and the reel, and two buttons
// under it.
#pragma once

#include "game/reels.h"
#include "ui/key_prompt.h"

typedef enum exit_choice { EXIT_CHOICE_RETAKE, EXIT_CHOICE_GO_ON, EXIT_CHOICE_COUNT } exit_choice;

typedef struct exit_card {
    const tl_level *level;
    int scene; // the level's number in its pack, or 0
    int take, ticks, shots;
    bool best_time, best_shots; // better than in any earlier win
    bool assisted;              // so it is not held against the par
    tl_reel_count reels;
    bool had_reel; // from an earlier win

    key_prompt choices[EXIT_CHOICE_COUNT]; // one with NULL words has no button
    float waited;                          // the share of the wait before the game goes on by itself
    float seconds;                         // since the win
    bool calm;
    tl_vec2 cursor;
} exit_card;

// Where the buttons were drawn, in a cursor's coordinates. One that was not drawn is all zeros.
typedef struct exit_buttons {
    tl_rect rects[EXIT_CHOICE_COUNT];
} exit_buttons;

exit_buttons exit_card_draw(canvas *c, const exit_card *card);

// EXIT_CHOICE_COUNT if there is no button under the cursor.
exit_choice exit_button_at(const exit_buttons *buttons, tl_vec2 cursor);
