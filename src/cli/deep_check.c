#include "cli/deep_check.h"

#include "content/load.h"
#include "content/solution.h"
#include "game/lint/review.h"
#include "platform/paths.h"
#include "solve/traps.h"
#include <string.h>

typedef struct deep {
    searcher *searcher;
    const tl_level *level;
    const char *path;
    tl_report *report;
    tl_text *notes;
} deep;

// Writes NAME.found-KIND-NUMBER.json, and sets `path` to it.
static bool keep_find(const deep *d, const char *kind, int number, const found_replay *found, tl_text *path) {
    level_stem_of(d->path, path);
    tl_text_format(path, ".found-%s-%d.json", kind, number);
    return write_replay_file(tl_text_string(path), &found->replay);
}

static bool report_shortcut(const deep *d, const tl_search *search, const tl_bans *bans, int index) {
    found_replay win;
    tl_text path = {0};
    bool done = searcher_record_win(d->searcher, search, bans, &win);
    if (done)
        done = keep_find(d, "shortcut", index + 1, &win, &path);
    if (done)
        tl_report_add(d->report, TL_WARNING, &d->level->source, d->level->needs[index].source_offset,
                      "the level can be won without \"%s\"; %s shows how", d->level->needs[index].word,
                      path_file_name(tl_text_string(&path)));
    tl_replay_free(&win.replay);
    tl_text_free(&path);
    return done;
}

static bool look_for_shortcut(const deep *d, int index) {
    const char *word = d->level->needs[index].word;
    tl_bans bans = {0};
    tl_bans_add(&bans, d->level, word);
    tl_search *search = searcher_search(d->searcher, TL_GOAL_WIN, &bans, "Looking for a shortcut");
    if (!search)
        return false;
    const tl_search_progress end = tl_search_progress_of(search);
    const bool done = end.won ? report_shortcut(d, search, &bans, index) : true;
    if (!end.won) {
        tl_text_add(d->notes, "no win without \"");
        tl_text_add_printable(d->notes, word, word + strlen(word));
        tl_text_format(d->notes, "\" was found in %d ticks, which is no proof that there is none\n", end.ticks);
    }
    tl_search_free(search);
    return done;
}

static bool report_trap(const deep *d, const tl_search *explored, int node, int number) {
    found_replay way;
    tl_text path = {0};
    bool done = searcher_record_way(d->searcher, explored, node, &way);
    if (done)
        done = keep_find(d, "trap", number, &way, &path);
    if (done)
        tl_design_warn(d->level, d->report, 0, way.end,
                       "the player may be trapped at [%.1f, %.1f, %.1f]: from there no win or death was found in %d "
                       "ticks; %s leads there",
                       (double)way.end.x, (double)way.end.y, (double)way.end.z, TL_ESCAPE_TICKS,
                       path_file_name(tl_text_string(&path)));
    tl_replay_free(&way.replay);
    tl_text_free(&path);
    return done;
}

static bool look_for_traps(const deep *d, const tl_search *explored, tl_trap_hunt *hunt) {
    for (;;) {
        tl_search *escape = tl_trap_hunt_next(hunt, d->searcher->games[0]);
        if (!escape)
            break;
        searcher_run(d->searcher, escape, "Looking for a way out");
        tl_trap_hunt_judge(hunt);
    }
    bool done = true;
    for (int i = 0; i < hunt->trap_count && done; i++)
        done = report_trap(d, explored, hunt->traps[i], i + 1);
    const tl_search_progress end = tl_search_progress_of(explored);
    tl_text_format(d->notes,
                   "no %strap was found in %lld ticks, among %s%d places, which is no proof that there is none\n",
                   hunt->trap_count ? "other " : "", (long long)end.ticks + hunt->ticks,
                   hunt->complete ? "" : "some of ", end.places);
    return done;
}

// False if the level has no solution that wins. Plain `check` has said what is wrong with it.
static bool trust_solution(const deep *d, tl_trap_hunt *hunt) {
    tl_text path = {0};
    tl_report unused = {0};
    tl_replay solution = {0};
    solution_path_of(d->path, &path);
    bool wins = solution_exists(d->path) ? read_replay_file(tl_text_string(&path), &solution, &unused) : false;
    if (wins)
        wins = tl_trap_hunt_trust(hunt, d->level, &solution);
    tl_replay_free(&solution);
    tl_report_free(&unused);
    tl_text_free(&path);
    return wins;
}

// With no win at all, every place would look like a trap.
static bool explore(const deep *d) {
    tl_search *search = searcher_search(d->searcher, TL_GOAL_EXPLORE, &(tl_bans){0}, "Exploring");
    if (!search)
        return false;
    const tl_search_progress end = tl_search_progress_of(search);
    tl_trap_hunt hunt;
    tl_trap_hunt_begin(&hunt, search, d->searcher->max_ticks);
    const bool trusted = trust_solution(d, &hunt), can_be_won = trusted || end.won;
    if (!can_be_won)
        tl_report_add(d->report, TL_WARNING, &d->level->source, 0,
                      "no win was found in %d ticks, so traps were not looked for; the level may only be hard, so try "
                      "more --ticks, or record a solution",
                      end.ticks);
    const bool done = can_be_won ? look_for_traps(d, search, &hunt) : true;
    tl_trap_hunt_free(&hunt);
    tl_search_free(search);
    return done;
}

bool deep_check(searcher *s, const tl_level *level, const char *path, tl_report *report, tl_text *notes) {
    const deep d = {.searcher = s, .level = level, .path = path, .report = report, .notes = notes};
    bool done = searcher_begin(s, level);
    for (int i = 0; i < level->need_count && done; i++)
        done = look_for_shortcut(&d, i);
    if (done)
        done = explore(&d);
    searcher_end(s);
    return done;
}
