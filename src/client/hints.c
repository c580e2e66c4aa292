#include "client/hints.h"

#include "content/load.h"
#include "content/solution.h"
#include "game/player/aim.h"

static const float WORDS_SECONDS = 25, GHOST_SECONDS = 60, OFFER_SECONDS = 8;
static const float PIN_DROP_METRES = 1.8f; // from the robot's centre to the label under its feet
static const float CARD_TOP = 0.78f;       // of a card at the bottom of the frame, as a cursor's Y

void hints_free(hints *h) {
    tl_portal_plan_free(&h->plan);
    *h = (hints){0};
}

void hints_prepare(hints *h, const tl_level *level, const char *level_path) {
    if (h->prepared)
        return;
    h->prepared = true;
    if (!solution_exists(level_path))
        return;
    tl_text path = {0};
    tl_replay solution;
    solution_path_of(level_path, &path);
    h->has_solution = load_replay(tl_text_string(&path), &solution);
    if (h->has_solution)
        tl_portal_plan_trace(&h->plan, level, &solution); // one that no longer wins gives no ghosts
    tl_replay_free(&solution);
    tl_text_free(&path);
}

static bool same_advice(const tl_advice *a, const tl_advice *b) {
    return a->kind == b->kind && tl_is_zero(tl_sub(a->next.portal.position, b->next.portal.position));
}

// A player who has got further since the last ghost is shown the next one, and is not offered the solution.
hint_step hints_next(const hints *h, const tl_game *game) {
    const bool has_words = game->level->hint_count > 0;
    if (!h->has_solution)
        return has_words ? HINT_WORDS : HINT_NONE;
    if (h->step == HINT_OFFER)
        return HINT_SOLUTION;
    if (h->words_given < game->level->hint_count)
        return HINT_WORDS;
    const tl_advice advice = tl_portal_plan_advise(&h->plan, game);
    const bool given = h->step == HINT_PORTAL && same_advice(&advice, &h->advice);
    return advice.kind == TL_ADVICE_NO_MORE || given ? HINT_OFFER : HINT_PORTAL;
}

static bool is_under_card(const tl_game *game, tl_vec3 point) {
    return tl_cursor_at(&game->sim->camera.view, point).y > CARD_TOP;
}

// After the last step the first comes again, so that hints can be read twice.
static void start_over(hints *h) {
    h->step = HINT_NONE;
    h->words_given = 0;
    h->seconds_left = 0;
}

hint_step hints_ask(hints *h, const tl_game *game) {
    const hint_step step = hints_next(h, game);
    tl_vec3 place = game->actors[TL_PLAYER].position;
    h->step = step;
    if (step == HINT_WORDS) {
        h->words_given = h->words_given % game->level->hint_count + 1;
        h->seconds_left = WORDS_SECONDS;
        if (game->level->hints[h->words_given - 1].points)
            place = game->level->hints[h->words_given - 1].position;
    } else if (step == HINT_PORTAL) {
        h->advice = tl_portal_plan_advise(&h->plan, game);
        h->seconds_left = h->advice.kind == TL_ADVICE_OPEN ? GHOST_SECONDS : OFFER_SECONDS;
        if (h->advice.kind == TL_ADVICE_OPEN)
            place = h->advice.next.portal.position;
    } else if (step == HINT_OFFER) {
        h->seconds_left = OFFER_SECONDS;
    } else {
        start_over(h);
    }
    h->at_top = is_under_card(game, place) || is_under_card(game, game->actors[TL_PLAYER].position);
    if (hints_ghost(h) && is_under_card(game, tl_along(h->advice.next.shot_from, TL_UP, -PIN_DROP_METRES)))
        h->at_top = true;
    return step;
}

void hints_update(hints *h, const tl_game *game, float seconds) {
    const tl_planned_portal *ghost = hints_ghost(h);
    h->seconds_left = tl_max(h->seconds_left - seconds, 0);
    if (game->world->won || (ghost && tl_portal_in_place(game, &ghost->portal) != TL_NO_PORTAL))
        h->seconds_left = 0;
    if (h->step == HINT_OFFER && h->seconds_left == 0)
        start_over(h);
}

const tl_planned_portal *hints_ghost(const hints *h) {
    const bool shown = h->step == HINT_PORTAL && h->advice.kind == TL_ADVICE_OPEN && h->seconds_left > 0;
    return shown ? &h->advice.next : NULL;
}
