#include "audio/captions.h"

static const float CAPTION_SECONDS = 2.5f;
static const float FAINTEST = 0.08f; // in both ears together

typedef struct wording {
    const char *words;
    bool only_off_screen; // in view, it is plain to see
} wording;

// The robot's own moves and shots have none.
static const wording WORDINGS[SOUND_COUNT] = {
    [SOUND_ALARM] = {"Alarm"},
    [SOUND_GUNFIRE] = {"Gunfire"},
    [SOUND_BLAST] = {"Explosion"},
    [SOUND_BREAK] = {"Something breaks"},
    [SOUND_ON] = {"Signal turns on"},
    [SOUND_OFF] = {"Signal turns off"},
    [SOUND_REEL] = {"Film reel chimes"},
    [SOUND_TICK] = {"Ticking"},
    [SOUND_FIZZLE] = {"Shot fizzles"},
    [SOUND_CLOSE] = {"Portal closes", true},
    [SOUND_OPEN] = {"Portal opens", true},
    [SOUND_CROSS] = {"Something crosses a portal", true},
    [SOUND_KNOCK] = {"Thud", true},
    [SOUND_LAUNCH] = {"Jump pad fires", true},
    [SOUND_SPLASH] = {"Splash", true},
    [SOUND_SPAWN] = {"Something appears", true},
    [SOUND_MOTOR] = {"Motor runs", true},
    [SOUND_HUM] = {"Humming", true},
};
static const wording FOOTSTEPS = {"Footsteps", true};

// The row that has these words already, or else the one that has least time left.
static caption *row_for(captions *c, const char *words) {
    caption *oldest = &c->rows[0];
    for (caption *row = c->rows; row < c->rows + MAX_CAPTIONS; row++) {
        if (row->seconds_left > 0 && row->words == words)
            return row;
        if (row->seconds_left < oldest->seconds_left)
            oldest = row;
    }
    return oldest;
}

void captions_hear(captions *c, const cues *heard) {
    for (int s = 0; s < SOUND_COUNT; s++) {
        const wording *said = s >= SOUND_STEP && s <= SOUND_LAST_STEP ? &FOOTSTEPS : &WORDINGS[s];
        const sound_origin from = heard->origins[s];
        if (!said->words || heard->levels[s].left + heard->levels[s].right < FAINTEST)
            continue;
        if (from.off_screen || from.through_portal || !said->only_off_screen)
            *row_for(c, said->words) = (caption){.words = said->words, .from = from, .seconds_left = CAPTION_SECONDS};
    }
}

void captions_age(captions *c, float seconds) {
    for (int i = 0; i < MAX_CAPTIONS; i++)
        c->rows[i].seconds_left = tl_max(c->rows[i].seconds_left - seconds, 0);
}
