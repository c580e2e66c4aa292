// soak [--ticks N] [--seed N] [--failures N] [--out FOLDER]
//
// Each failure is written as a level and a short replay that shows it.
#include "physics/rest.h"
#include "replay/playback.h"
#include "soak/soak.h"
#include "solve/search.h"
#include "solve/tidy.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TICKS_PER_ROOM = 6000, ROOMS_PER_SEARCH = 4, SEARCH_TICKS = 10000, ROOMS_PER_TWIN = 5, TICKS_PER_HASH = 16 };

static const char RESTING_MATTERS[] = "the game differs from one in which nothing rests";

typedef struct totals {
    long long ticks, crossings, player_crossings, portals, drops, deaths;
    int rooms, failures;
} totals;

// Ticks a game in which nothing is ever at rest, or knows of any open floor.
static bool twin_agrees(tl_game *twin, const tl_game *game, const tl_input *input) {
    for (tl_actor_id id = TL_PLAYER; id < twin->level->actor_count; id++)
        twin->physics.rests[id] = (tl_rest){.ever_ridden = true};
    tl_wake_all(&twin->physics);
    tl_game_tick(twin, input);
    return twin->events.count == game->events.count &&
           (game->world->tick % TICKS_PER_HASH || tl_game_hash(twin) == tl_game_hash(game));
}

// Plays a replay up to its first violation. If that is the one wanted, the replay is cut off there.
static bool still_shows(const tl_level *level, const room *r, tl_replay *replay, const char *wanted) {
    tl_playback playback = tl_playback_begin(replay);
    tl_game *game = tl_game_create(level, playback.input.aspect);
    tl_game *twin = wanted == RESTING_MATTERS ? tl_game_create(level, playback.input.aspect) : NULL;
    const char *broken = NULL;
    watch w = {0};
    while (!broken && !tl_playback_done(&playback)) {
        const int step = playback.step, ticks_into_step = playback.ticks_into_step;
        const tl_input input = tl_playback_next(&playback, game);
        tl_actor_id culprit;
        tl_game_tick(game, &input);
        broken = twin && !twin_agrees(twin, game, &input) ? RESTING_MATTERS : find_violation(game, r, &w, &culprit);
        if (broken == wanted) {
            replay->steps.count = step + 1;
            replay->steps.items[step].ticks = ticks_into_step + 1;
            replay->ticks = game->world->tick;
        }
    }
    tl_game_free(game);
    tl_game_free(twin);
    return broken == wanted;
}

// Drops runs of steps, long ones first, for as long as the same promise is still broken.
static void shorten(const tl_level *level, const room *r, tl_replay *replay, const char *wanted) {
    tl_step *kept = malloc((size_t)replay->steps.count * sizeof *kept), *steps = replay->steps.items;
    for (int i = 0; i < replay->steps.count; i++)
        steps[i].moves_cursor = true;
    for (int run = replay->steps.count / 2; run > 0; run /= 2) {
        for (int first = 0; first + run < replay->steps.count;) {
            const int count = replay->steps.count;
            memcpy(kept, steps, (size_t)count * sizeof *kept);
            memmove(&steps[first], &steps[first + run], (size_t)(count - first - run) * sizeof *kept);
            replay->steps.count -= run;
            if (still_shows(level, r, replay, wanted))
                continue;
            memcpy(steps, kept, (size_t)count * sizeof *kept);
            replay->steps.count = count;
            first += run;
        }
    }
    free(kept);
}

static void write_file(const char *folder, int room_number, const char *ending, const char *text) {
    char path[512];
    snprintf(path, sizeof path, "%s/soak-%d%s", folder, room_number, ending);
    FILE *file = fopen(path, "w");
    const bool written = file && fputs(text, file) != EOF;
    printf(file && fclose(file) == 0 && written ? "  wrote %s\n" : "  could not write %s\n", path);
}

static void count_events(const tl_game *game, totals *t) {
    for (const tl_event *event = game->events.items; event < game->events.items + game->events.count; event++) {
        t->crossings += event->type == TL_EVENT_TELEPORT;
        t->player_crossings += event->type == TL_EVENT_TELEPORT && event->actor == TL_PLAYER;
        t->portals += event->type == TL_EVENT_PORTAL_OPENED;
        t->drops += event->type == TL_EVENT_DROPPED;
        t->deaths += event->type == TL_EVENT_DIED;
    }
    t->ticks++;
}

// The way to the last new thing that a short search finds. Random play seldom gets that far.
static tl_replay way_from_search(const tl_level *level, uint64_t seed) {
    tl_game *game = tl_game_create(level, TL_DEFAULT_ASPECT);
    tl_search *search =
        tl_search_create(game, &(tl_search_options){.goal = TL_GOAL_EXPLORE, .seed = seed, .max_ticks = SEARCH_TICKS});
    for (int count = tl_search_begin_round(search); count > 0; count = tl_search_begin_round(search)) {
        for (int i = 0; i < count; i++)
            tl_search_play(search, i, game);
        tl_search_end_round(search);
    }
    const tl_archive *archive = tl_search_archive(search);
    tl_plan plan = {0};
    tl_replay way = {0};
    tl_archive_plan(archive, archive->nodes.count - 1, &plan);
    tl_game_restore(game, archive->nodes.items[0].world);
    tl_record_plan(&plan, game, &(tl_bans){0}, &way);
    free(plan.items);
    tl_search_free(search);
    tl_game_free(game);
    return way;
}

static void play_room(const tl_level *level, const room *r, monkey *m, long long most_ticks, const char *folder,
                      totals *t) {
    tl_game *game = tl_game_create(level, m->input.aspect);
    tl_game *twin = t->rooms % ROOMS_PER_TWIN == 0 ? tl_game_create(level, m->input.aspect) : NULL;
    tl_replay replay = {0}, way = {0};
    if (t->rooms % ROOMS_PER_SEARCH == 0)
        way = way_from_search(level, (uint64_t)t->rooms);
    tl_playback lead = tl_playback_begin(&way);
    const char *broken = NULL;
    tl_actor_id culprit = TL_PLAYER;
    watch w = {0};
    while (!broken && !game->world->won && game->world->tick < TICKS_PER_ROOM && t->ticks < most_ticks) {
        const tl_input input = tl_playback_done(&lead) ? monkey_next(m, game, r) : tl_playback_next(&lead, game);
        tl_replay_record(&replay, &input);
        tl_game_tick(game, &input);
        count_events(game, t);
        broken = twin && !twin_agrees(twin, game, &input) ? RESTING_MATTERS : find_violation(game, r, &w, &culprit);
    }
    if (broken) {
        tl_text text = {0};
        shorten(level, r, &replay, broken);
        printf("room %d: %s (%s %s), shown in %d ticks\n", t->rooms, broken, level->entities[culprit].type->name,
               level->entities[culprit].id, replay.ticks);
        tl_replay_write(&replay, &text);
        write_file(folder, t->rooms, ".json", tl_text_string(&r->json));
        write_file(folder, t->rooms, ".replay.json", tl_text_string(&text));
        write_file(folder, 0, ".obj", ROOM_MESH);
        tl_text_free(&text);
        t->failures++;
    }
    tl_replay_free(&replay);
    tl_replay_free(&way);
    tl_game_free(game);
    tl_game_free(twin);
}

static const char *option(int argc, char **argv, const char *name, const char *fallback) {
    for (int i = 1; i + 1 < argc; i++)
        if (strcmp(argv[i], name) == 0)
            return argv[i + 1];
    return fallback;
}

int main(int argc, char **argv) {
    const long long ticks = strtoll(option(argc, argv, "--ticks", "10000000"), NULL, 10);
    const long long most_failures = strtoll(option(argc, argv, "--failures", "1"), NULL, 10);
    tl_random seeds = {strtoull(option(argc, argv, "--seed", "1"), NULL, 10)};
    room r = {0};
    totals t = {0};
    for (; t.ticks < ticks && t.failures < most_failures; t.rooms++) {
        monkey m = {.random.state = (uint64_t)tl_random_bits(&seeds) << 20, .input = tl_input_idle()};
        tl_report report = {0};
        room_generate(&r, &m.random);
        tl_level *level = tl_game_read_level(&(tl_file){"room", r.json.bytes.items, (size_t)r.json.bytes.count},
                                             &ROOM_FILES, &report);
        if (level) {
            play_room(level, &r, &m, ticks, option(argc, argv, "--out", "."), &t);
        } else {
            printf("room %d does not load: %s\n", t.rooms,
                   tl_text_string(&report.findings.items[report.findings.count - 1].message));
            t.failures++;
        }
        tl_report_free(&report);
        tl_level_free(level);
    }
    tl_text_free(&r.json);
    printf(
        "%lld ticks in %d rooms: %lld crossings (%lld by the player), %lld portals opened, %lld drops, %lld deaths, %d "
        "violations\n",
        t.ticks, t.rooms, t.crossings, t.player_crossings, t.portals, t.drops, t.deaths, t.failures);
    return t.failures || !t.crossings ? EXIT_FAILURE : EXIT_SUCCESS;
}
