#include "solve/survey.h"

#include <stdlib.h>

static const tl_bans NO_BANS;

bool tl_survey_begin(tl_survey *survey, const tl_level *level) {
    *survey = (tl_survey){.game = tl_game_create(level, TL_DEFAULT_ASPECT)};
    const tl_search_options options = {.goal = TL_GOAL_EXPLORE, .seed = 1, .max_ticks = TL_SURVEY_MAX_TICKS};
    if (survey->game)
        survey->search = tl_search_create(survey->game, &options);
    return survey->search != NULL;
}

void tl_survey_free(tl_survey *survey) {
    tl_arena_free(&survey->tidier.arena);
    tl_search_free(survey->search);
    tl_game_free(survey->game);
    free(survey->plan.items);
    tl_replay_free(&survey->solution);
    tl_route_free(&survey->route);
    *survey = (tl_survey){0};
}

static void begin_tidying(tl_survey *survey) {
    tl_game_restore(survey->game, tl_search_archive(survey->search)->nodes.items[0].world);
    if (tl_search_plan(survey->search, &survey->plan))
        tl_tidier_begin(&survey->tidier, &survey->plan, survey->game, &NO_BANS, 1);
    else
        survey->finished = true;
}

static void end_tidying(tl_survey *survey) {
    tl_tidier_end(&survey->tidier);
    survey->solved = tl_record_plan(&survey->plan, survey->game, &NO_BANS, &survey->solution);
    survey->shots = survey->game->world->shots_fired;
    if (survey->solved)
        tl_route_trace(&survey->route, survey->game->level, &survey->solution);
    else
        survey->finished = true;
}

static void begin_next_round(tl_survey *survey) {
    const tl_search_progress now = tl_search_progress_of(survey->search);
    if (now.won && !survey->solved) {
        begin_tidying(survey);
        return;
    }
    survey->next_burst = 0;
    survey->burst_count = now.won && now.ticks >= TL_SURVEY_MIN_TICKS ? 0 : tl_search_begin_round(survey->search);
    survey->finished = survey->burst_count == 0;
}

bool tl_survey_step(tl_survey *survey) {
    if (survey->finished)
        return false;
    if (survey->tidier.plan) {
        if (!tl_tidier_step(&survey->tidier))
            end_tidying(survey);
    } else if (survey->next_burst < survey->burst_count) {
        tl_search_play(survey->search, survey->next_burst, survey->game);
        survey->next_burst++;
        if (survey->next_burst == survey->burst_count)
            tl_search_end_round(survey->search);
    } else {
        begin_next_round(survey);
    }
    return true;
}
