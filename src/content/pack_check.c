#include "content/pack_check.h"

#include "content/content_file.h"
#include "content/level_folder.h"
#include "content/load.h"
#include "content/solution.h"
#include "level/read_catalog.h"
#include "platform/paths.h"

#include <string.h>

static bool is_level(const char *path) {
    tl_arena arena = {0};
    tl_report report = {0};
    tl_reader reader;
    tl_file file;
    const tl_json *root = NULL;
    if (read_input(path, &arena, &file, &report))
        root = tl_reader_open(&reader, &arena, &file, &report);
    const bool has_player = tl_json_get(root, "player") != NULL;
    tl_report_free(&report);
    tl_arena_free(&arena);
    return has_player;
}

static void warn_of_unlisted(const pack *p, const char *folder, const tl_source *manifest, tl_report *report) {
    tl_arena arena = {0};
    tl_text path = {0};
    const char **names = NULL;
    const int count = content_list(folder, &arena, &names);
    for (int i = 0; i < count; i++) {
        tl_text_clear(&path);
        tl_text_format(&path, "%s%s", folder, names[i]);
        const char *whole = tl_text_string(&path);
        if (!path_ends_with(whole, ".json") || is_replay_path(whole) || pack_find(p, whole) >= 0 ||
            check_inside(whole, p->folder))
            continue;
        if (is_level(whole))
            tl_report_add(
                report, TL_WARNING, manifest, 0,
                "the level \"%s\" is in no chapter, so players will not find it; add it to a chapter's \"levels\"",
                whole + strlen(p->folder));
    }
    tl_text_free(&path);
    tl_arena_free(&arena);
}

// It looks beside pack.json and beside each listed level.
static void check_listing(const pack *p, const tl_source *manifest, tl_report *report) {
    warn_of_unlisted(p, p->folder, manifest, report);
    for (int i = 0; i < p->count; i++) {
        tl_text folder = {0};
        path_folder(p->levels[i].path, &folder);
        bool seen = strcmp(tl_text_string(&folder), p->folder) == 0;
        for (int k = 0; k < i && !seen; k++)
            seen = path_file_name(p->levels[k].path) - p->levels[k].path == folder.bytes.count &&
                   strncmp(p->levels[k].path, tl_text_string(&folder), (size_t)folder.bytes.count) == 0;
        if (!seen)
            warn_of_unlisted(p, tl_text_string(&folder), manifest, report);
        tl_text_free(&folder);
    }
}

bool pack_check(const pack *p, tl_report *report) {
    if (!p->count)
        return false;
    tl_text path = {0};
    tl_text_format(&path, "%spack.json", p->folder);
    if (!report->errors)
        check_listing(p, &(tl_source){tl_text_string(&path), "", 0}, report);
    level_folder folder = level_folder_open(tl_text_string(&path), NULL);
    tl_catalog catalog;
    const bool loaded = tl_catalog_load(&catalog, &folder.arena, &folder.files, report);
    level_folder_close(&folder);
    tl_text_free(&path);
    return loaded;
}
