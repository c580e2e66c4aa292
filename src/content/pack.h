// A pack: a folder or a zip with a pack.json, which lists its levels in chapters. The campaign is one.
#pragma once

#include "content/credits.h"
#include "level/keys.h"
#include "level/level.h"

enum { MAX_PACK_LEVELS = 1000 };

typedef struct pack_level {
    const char *path;
    const char *key;  // names it in the player's progress
    const char *name; // its file's name, until pack_read_names
    int chapter;
    tl_par par;    // none, until pack_read_names
    bool has_reel; // false, until pack_read_names
} pack_level;

// All zeros is no pack.
typedef struct pack {
    const char *folder; // it ends with a separator, unless it is ""
    const char *title, *author, *subtitle, *ending;
    credit_list credits;
    const char **chapters; // their titles
    pack_level *levels;
    int chapter_count, count;
    tl_arena arena;
} pack;

// Whether a path is meant as a pack: a zip, a folder, or a pack.json.
bool is_pack_path(const char *path);
// Adds the campaign's path.
void campaign_path(tl_text *out);

// Reads pack.json, but no level. False if the report gained an error. Free the pack either way.
bool pack_read(const char *path, pack *p, tl_report *report);
// The same for the pack that lists a level. False, with nothing to report, if there is none.
bool pack_read_around(const char *level_path, pack *p);
// Reads each level's title and par, and whether it has a reel. A broken level keeps its file's name; its mistakes are
// reported when it is entered.
void pack_read_names(pack *p);
void pack_free(pack *p);

// A level's index, or -1.
int pack_find(const pack *p, const char *level_path);

tl_keys pack_keys(void);
tl_keys pack_chapter_keys(void);
