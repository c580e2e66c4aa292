// Runs searches of one level from a terminal: on every core, with a line of progress, until Ctrl C.
#pragma once

#include "cli/arguments.h"
#include "platform/workers.h"
#include "solve/search.h"

typedef struct searcher {
    int max_ticks, seed, workers; // from --ticks, --seed and --threads
    const tl_level *level;
    tl_game *games[MAX_WORKERS];
} searcher;

// The functions that can fail log an error.

bool searcher_read_options(searcher *s, const arguments *args);
// End it either way. It can then begin another level.
bool searcher_begin(searcher *s, const tl_level *level);
void searcher_end(searcher *s);

// Searches from the level's start. `label` begins the line of progress. Free the result, which is NULL on failure.
tl_search *searcher_search(searcher *s, tl_search_goal goal, const tl_bans *bans, const char *label);
// Runs a search that someone else has made.
void searcher_run(searcher *s, tl_search *search, const char *label);

// Whether Ctrl C has stopped a search. Every later one then ends at once.
bool searcher_was_interrupted(void);

typedef struct found_replay {
    tl_replay replay;
    int shots;
    tl_vec3 end; // where the player is left
} found_replay;

// Records a search's win, tidied, or the way to one of its nodes as it is. Free the replay either way.
bool searcher_record_win(const searcher *s, const tl_search *search, const tl_bans *bans, found_replay *out);
bool searcher_record_way(const searcher *s, const tl_search *search, int node, found_replay *out);

bool write_replay_file(const char *path, const tl_replay *replay);
