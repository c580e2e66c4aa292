#include "content/link.h"

#include "content/level_folder.h"
#include "content/link_payload.h"
#include "content/pack.h"
#include "content/solution.h"
#include "content/text_file.h"
#include "content/user_levels.h"
#include "game/game.h"
#include "platform/assets.h"
#include "platform/log.h"
#include "platform/page.h"
#include "platform/paths.h"

#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"

enum { MAX_LINK_BYTES = 1000000 }; // Firefox opens no address much longer

bool is_link(const char *text) {
    return (strstr(text, "://") || *text == '#') && !file_exists(text);
}

// Reads a level as if its file were at `path`.
static tl_level *read_at(const char *text, const char *path, tl_report *report) {
    level_folder folder = level_folder_open(path, NULL);
    tl_level *level = tl_game_read_level(&(tl_file){"", text, strlen(text)}, &folder.files, report);
    level_folder_close(&folder);
    return level;
}

// Reads a level as any game that is sent it would, with no files but the game's own.
static tl_level *read_on_its_own(const char *text, tl_report *report) {
    tl_text path = {0};
    asset_path("assets/shared.json", &path);
    tl_level *level = read_at(text, tl_text_string(&path), report);
    tl_text_free(&path);
    return level;
}

static void log_failure(const tl_report *report, const char *complaint) {
    const tl_finding *error = tl_report_first_error(report);
    if (error)
        log_error("%s: line %d: %s", complaint, error->line, tl_text_string(&error->message));
    else
        log_error("there is not enough memory for the level");
}

// ---- Opening

static bool find_campaign_level(const char *name, tl_text *path) {
    campaign_path(path);
    tl_text_format(path, "%s.json", name);
    if (strpbrk(name, "/\\.:") || is_pack_path(tl_text_string(path)) || !file_exists(tl_text_string(path)))
        return log_error("this link names the level \"%.*s\", which is not in the campaign", tl_utf8_prefix(name, 60),
                         name);
    return true;
}

static bool keep_shared_level(const char *packed, tl_text *path) {
    tl_arena arena = {0};
    link_payload payload;
    tl_level *level = NULL;
    if (link_payload_unpack(packed, &arena, &payload)) {
        tl_report report = {0};
        level = read_on_its_own(payload.level, &report);
        if (!level)
            log_failure(&report, "the level in this link has an error");
        tl_report_free(&report);
    }
    tl_text name = {0};
    bool kept = false;
    if (level) {
        user_levels_safe_name(level->name, &name);
        kept = user_levels_add(tl_text_string(&name), (file_bytes){payload.level, strlen(payload.level)},
                               (file_bytes){payload.solution, strlen(payload.solution)}, path);
    }
    tl_text_free(&name);
    tl_level_free(level);
    tl_arena_free(&arena);
    return kept;
}

// The value of one of the fragment's parts, such as "tick=", or NULL.
static const char *find_part(const char *fragment, const char *name, tl_arena *arena) {
    for (const char *part = fragment; part; part = strchr(part + 1, '&')) {
        if (strncmp(part + 1, name, strlen(name)) != 0)
            continue;
        const char *value = part + 1 + strlen(name);
        size_t length = strcspn(value, "&");
        while (length && strchr(SPACES, value[length - 1]))
            length--;
        return tl_arena_string(arena, value, length);
    }
    return NULL;
}

static bool read_tick(const char *text, int *tick) {
    char *end = NULL;
    const long number = strtol(text, &end, 10);
    if (end == text || *end || number < 0 || number > TL_MAX_TICKS)
        return log_error("this link's tick must be a whole number from 0 to %d", TL_MAX_TICKS);
    *tick = (int)number;
    return true;
}

// Parts that it does not know are passed over, since a site that forwards a link may add its own.
bool link_open(const char *link, link_target *target) {
    tl_arena arena = {0};
    const char *fragment = strchr(link, '#');
    const char *name = find_part(fragment, "level=", &arena);
    const char *packed = find_part(fragment, "shared=", &arena);
    const char *tick = find_part(fragment, "tick=", &arena);
    *target = (link_target){.tick = LINK_NO_TICK, .xray = find_part(fragment, "xray", &arena) != NULL};
    bool opened = tick ? read_tick(tick, &target->tick) : true;
    if (opened && packed)
        opened = keep_shared_level(packed, &target->path);
    else if (opened && name)
        opened = find_campaign_level(name, &target->path);
    else if (opened)
        opened = log_error("this link leads to no level: it has neither #shared= nor #level=");
    tl_arena_free(&arena);
    return opened;
}

// ---- Making

// "" if there is none, and NULL, with an error logged, if it cannot be read.
static const char *read_solution_text(const char *level_path, tl_arena *arena) {
    tl_text path = {0};
    tl_report report = {0};
    tl_source source = {.text = ""};
    solution_path_of(level_path, &path);
    if (solution_exists(level_path)) {
        tl_file file;
        const char *failure = text_file_read(tl_text_string(&path), arena, &file);
        if (!failure && !tl_source_decode(arena, &file, &report, &source))
            failure = "it is not text";
        if (failure) {
            log_error("%s cannot be read: %s", path_file_name(tl_text_string(&path)), failure);
            source.text = NULL;
        }
    }
    tl_report_free(&report);
    tl_text_free(&path);
    return source.text;
}

// Logs why a level does not load on its own: for a mistake, or for want of what is beside it.
static void log_refusal(const char *level_text, const char *level_path) {
    tl_report report = {0};
    tl_text pack_folder = {0};
    tl_level *in_place = read_at(level_text, level_path, &report);
    if (!in_place)
        log_failure(&report, "a link holds only a level with no errors");
    else if (pack_folder_of(level_path, &pack_folder))
        log_error("this level uses its pack's own things, which no link holds; zip the pack and send that");
    else
        log_error("a link holds a level with no meshes, materials or music of its own; send the files");
    tl_level_free(in_place);
    tl_text_free(&pack_folder);
    tl_report_free(&report);
}

bool link_make(const char *site, const char *level_text, const char *level_path, tl_text *out) {
    tl_report ignored = {0};
    tl_level *level = read_on_its_own(level_text, &ignored);
    tl_report_free(&ignored);
    if (!level) {
        log_refusal(level_text, level_path);
        return false;
    }
    tl_level_free(level);
    if (!site && PAGE)
        PAGE->add_address(out);
    else
        tl_text_add(out, site ? site : THROUGHLINE_SITE);
    tl_text_add(out, "#shared=");
    tl_arena arena = {0};
    const link_payload payload = {level_text, read_solution_text(level_path, &arena)};
    const bool made = payload.solution ? link_payload_pack(payload, out) : false;
    tl_arena_free(&arena);
    if (made && (out->exhausted || out->bytes.count > MAX_LINK_BYTES))
        return log_error("this level is too large for a link; send its file instead");
    return made;
}
