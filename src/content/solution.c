#include "content/solution.h"

#include "content/content_file.h"
#include "content/level_folder.h"
#include "content/load.h"
#include "game/lint/review.h"
#include "platform/paths.h"

#include <string.h>

bool is_replay_path(const char *path) {
    const char *name = path_file_name(path);
    return path_ends_with(name, ".solution.json") || strstr(name, ".must-fail") || strstr(name, ".found-");
}

void level_stem_of(const char *level_path, tl_text *out) {
    const size_t stem = strlen(level_path) - (path_ends_with(level_path, ".json") ? strlen(".json") : 0);
    tl_text_add_bytes(out, level_path, (int)stem);
}

void solution_path_of(const char *level_path, tl_text *out) {
    level_stem_of(level_path, out);
    tl_text_add(out, ".solution.json");
}

// A pack is a stranger's, so its replays too must be its own files.
static bool may_read(const char *replay_path) {
    tl_text root = {0};
    bool allowed = content_is_in_zip(replay_path) ? content_exists(replay_path) : file_is_plain(replay_path);
    if (allowed && pack_folder_of(replay_path, &root))
        allowed = !check_inside(replay_path, tl_text_string(&root));
    tl_text_free(&root);
    return allowed;
}

bool solution_exists(const char *level_path) {
    tl_text path = {0};
    solution_path_of(level_path, &path);
    const bool exists = may_read(tl_text_string(&path));
    tl_text_free(&path);
    return exists;
}

static void warn_of_loss(const tl_level *level, const char *name, const tl_route *route, tl_report *report) {
    const int tick = route->death_tick ? route->death_tick : route->ticks;
    tl_design_warn(level, report, 0, route->end,
                   "the solution %s no longer wins: the player %s at [%.1f, %.1f, %.1f] after %.1f s; record it again",
                   name, route->death_tick ? "dies" : "stops", (double)route->end.x, (double)route->end.y,
                   (double)route->end.z, (double)tick / TL_TICKS_PER_SECOND);
}

void solution_check(const tl_level *level, const char *level_path, tl_route *route, tl_report *report) {
    tl_text path = {0};
    tl_report own = {0};
    tl_replay replay = {0};
    *route = (tl_route){0};
    solution_path_of(level_path, &path);
    const char *name = path_file_name(tl_text_string(&path));
    bool played = solution_exists(level_path);
    if (played)
        played = read_replay_file(tl_text_string(&path), &replay, &own);
    if (played)
        played = tl_route_trace(route, level, &replay);
    if (played && !route->won)
        warn_of_loss(level, name, route, report);
    if (own.findings.count)
        tl_report_add(report, TL_WARNING, &level->source, 0, "the solution cannot be read: %s:%d:%d: %s", name,
                      own.findings.items[0].line, own.findings.items[0].column,
                      tl_text_string(&own.findings.items[0].message));
    tl_replay_free(&replay);
    tl_report_free(&own);
    tl_text_free(&path);
}

static void check_one_must_fail(const tl_level *level, const char *path, tl_report *report) {
    tl_replay replay;
    tl_route route = {0};
    bool played = read_replay_file(path, &replay, report);
    if (played)
        played = tl_route_trace(&route, level, &replay);
    if (played && route.won)
        tl_report_add(report, TL_ERROR, &level->source, 0,
                      "%s wins after %.1f s, so its shortcut is open again; close it, or delete that file",
                      path_file_name(path), (double)route.ticks / TL_TICKS_PER_SECOND);
    tl_route_free(&route);
    tl_replay_free(&replay);
}

void must_fail_check(const tl_level *level, const char *level_path, tl_report *report) {
    tl_arena arena = {0};
    tl_text prefix = {0}, folder = {0}, path = {0};
    level_stem_of(path_file_name(level_path), &prefix);
    tl_text_add(&prefix, ".must-fail");
    path_folder(level_path, &folder);
    const char **names = NULL;
    const int count = content_list(tl_text_string(&folder), &arena, &names);
    for (int i = 0; i < count; i++) {
        if (strncmp(names[i], tl_text_string(&prefix), (size_t)prefix.bytes.count) != 0 ||
            !path_ends_with(names[i], ".json"))
            continue;
        tl_text_clear(&path);
        tl_text_format(&path, "%s%s", tl_text_string(&folder), names[i]);
        if (may_read(tl_text_string(&path)))
            check_one_must_fail(level, tl_text_string(&path), report);
    }
    tl_text_free(&prefix);
    tl_text_free(&folder);
    tl_text_free(&path);
    tl_arena_free(&arena);
}
