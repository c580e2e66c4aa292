#include "content/pack.h"

#include "content/content_file.h"
#include "content/level_folder.h"
#include "content/load.h"
#include "content/text_file.h"
#include "game/entities/table.h"
#include "level/catalog.h"
#include "platform/assets.h"
#include "platform/paths.h"

#include <limits.h>
#include <string.h>

typedef struct manifest {
    const char *title, *author, *subtitle, *ending;
    const tl_json *chapters, *credits, *unread;
} manifest;

static const tl_field FIELDS[] = {
    {"version", TL_FIELD_ANYTHING, offsetof(manifest, unread), "The format's version.", .holds = "version"},
    {TL_FIELD(manifest, title, TEXT), "Its name in the menus.", .required = true},
    {TL_FIELD(manifest, author, TEXT), "Who made it."},
    {TL_FIELD(manifest, subtitle, TEXT), "A line under the title, in place of the author's name."},
    {TL_FIELD(manifest, ending, TEXT), "A line that is shown after the last level."},
    {TL_FIELD(manifest, credits, LIST), "They roll after the last level.", .holds = "credits"},
    {TL_FIELD(manifest, chapters, LIST), "Each has a title and a list of levels.", .required = true,
     .holds = "chapters"},
    {"materials", TL_FIELD_ANYTHING, offsetof(manifest, unread), "Its own materials, by name.", .holds = "materials"},
    {"themes", TL_FIELD_ANYTHING, offsetof(manifest, unread), "Its own themes, by name.", .holds = "themes"},
    {"meta", TL_FIELD_ANYTHING, offsetof(manifest, unread), "Anything; ignored."},
    {"$schema", TL_FIELD_ANYTHING, offsetof(manifest, unread), "For text editors; ignored."},
};

typedef struct chapter {
    const char *title;
    const tl_json *levels;
} chapter;

static const tl_field CHAPTER_FIELDS[] = {
    {TL_FIELD(chapter, title, TEXT), "Shown above its levels in the menu."},
    {TL_FIELD(chapter, levels, LIST), "The levels' files, in the order of play.", .required = true, .holds = "files"},
};

tl_keys pack_keys(void) {
    tl_keys keys = {0};
    TL_ADD_KEYS(&keys, FIELDS, NULL);
    return keys;
}

tl_keys pack_chapter_keys(void) {
    tl_keys keys = {0};
    TL_ADD_KEYS(&keys, CHAPTER_FIELDS, NULL);
    return keys;
}

// ---- Paths

static bool is_manifest_path(const char *path) {
    return strcmp(path_file_name(path), "pack.json") == 0;
}

bool is_pack_path(const char *path) {
    return content_is_zip(path) || is_manifest_path(path) || file_is_folder(path);
}

void campaign_path(tl_text *out) {
    asset_path("assets/levels/", out);
}

// Frees the text.
static const char *keep(pack *p, tl_text *text) {
    const char *kept = tl_arena_string(&p->arena, tl_text_string(text), (size_t)text->bytes.count);
    if (text->exhausted)
        p->arena.exhausted = true;
    tl_text_free(text);
    return kept ? kept : "";
}

static const char *folder_of_pack(pack *p, const char *path) {
    tl_text folder = {0};
    if (is_manifest_path(path))
        path_folder(path, &folder);
    else
        tl_text_format(&folder, "%s%s", path, *path_file_name(path) ? "/" : "");
    return keep(p, &folder);
}

static const char *path_in(pack *p, const char *name) {
    tl_text path = {0};
    tl_text_format(&path, "%s%s", p->folder, name);
    return keep(p, &path);
}

// Progress goes by title and author, so it lasts when a pack is updated, zipped or moved. The campaign's keys are bare
// names, as they have always been saved.
static const char *key_prefix(pack *p) {
    tl_text campaign = {0}, prefix = {0};
    campaign_path(&campaign);
    tl_text_add(&campaign, "pack.json");
    if (!file_same(tl_text_string(&campaign), path_in(p, "pack.json")))
        tl_text_format(&prefix, "%s%s%s/", p->title, *p->author ? " by " : "", p->author);
    tl_text_free(&campaign);
    return keep(p, &prefix);
}

// ---- Reading

static const char *fault_of_level(const pack *p, const char *name, const char *path) {
    int depth = 0;
    for (const char *at = strchr(name, '/'); at; at = strchr(at + 1, '/'))
        depth++;
    if (!tl_name_stays_in_folder(name))
        return "write its path from pack.json's folder, with / and no ..";
    if (depth > MAX_PACK_DEPTH)
        return "a level may be at most three folders below pack.json";
    if (!content_exists(path))
        return "there is no such file in the pack; check its spelling and its capital letters";
    const char *outside = check_inside(path, p->folder);
    if (outside)
        return outside;
    for (int i = 0; i < p->count; i++)
        if (strcmp(p->levels[i].path, path) == 0)
            return "it is listed twice; keep one";
    return p->count == MAX_PACK_LEVELS ? "a pack can have 1,000 levels, and this is one too many" : NULL;
}

static void read_level_name(pack *p, const tl_reader *reader, const tl_json *name, const char *prefix) {
    if (!tl_read_kind(reader, name, TL_JSON_STRING))
        return;
    const char *path = path_in(p, name->string), *fault = fault_of_level(p, name->string, path);
    if (fault) {
        tl_read_error(reader, name, "cannot use the level \"%.200s\": %s", name->string, fault);
        return;
    }
    tl_text key = {0};
    tl_text_format(&key, "%s%s", prefix, name->string);
    p->levels[p->count] = (pack_level){.path = path,
                                       .key = keep(p, &key),
                                       .name = path_file_name(path),
                                       .chapter = p->chapter_count,
                                       .par = {TL_NO_PAR, TL_NO_PAR}};
    p->count++;
}

static void read_chapters(pack *p, const tl_reader *reader, const tl_json *list) {
    p->chapters = TL_NEW(&p->arena, const char *, list->count);
    p->levels = TL_NEW(&p->arena, pack_level, MAX_PACK_LEVELS);
    const char *prefix = key_prefix(p);
    const int errors_before = reader->report->errors;
    for (const tl_json *item = list->first; item && !p->arena.exhausted; item = item->next) {
        chapter read = {.title = ""};
        tl_read_form(reader, &p->arena, item, "a chapter", TL_FORM(CHAPTER_FIELDS, &read));
        for (const tl_json *name = tl_json_first(read.levels); name; name = name->next)
            if (reader->report->errors < TL_MAX_FINDINGS)
                read_level_name(p, reader, name, prefix);
        p->chapters[p->chapter_count] = read.title;
        p->chapter_count++;
    }
    if (!p->count && reader->report->errors == errors_before)
        tl_read_error(reader, list,
                      "the pack has no levels; list one, as in [{\"title\": \"One\", \"levels\": [\"a.json\"]}]");
}

static void read_manifest(pack *p, const tl_reader *reader, const tl_json *root) {
    enum { MAX_NAME_BYTES = 200 };
    if (!tl_read_version(reader, root, "pack", TL_PACK_VERSION))
        return;
    manifest read = {.title = "", .author = "", .ending = "Thank you for playing"};
    tl_read_form(reader, &p->arena, root, "a pack", TL_FORM(FIELDS, &read));
    if (p->arena.exhausted)
        return;
    const tl_json *title = tl_json_get(root, "title");
    if (title && title->kind == TL_JSON_STRING && tl_same_word(read.title, ""))
        tl_read_error(reader, title, "the title is empty; players find the pack, and their progress, by it");
    if (strlen(read.title) > MAX_NAME_BYTES || strlen(read.author) > MAX_NAME_BYTES) {
        tl_read_error(reader, strlen(read.title) > MAX_NAME_BYTES ? title : tl_json_get(root, "author"),
                      "this is longer than %d bytes, which is the limit", MAX_NAME_BYTES);
        return;
    }
    p->title = read.title;
    p->author = read.author;
    p->ending = read.ending;
    tl_text byline = {0};
    tl_text_format(&byline, "%s%s", *p->author ? "by " : "", p->author);
    const char *by = keep(p, &byline);
    p->subtitle = read.subtitle ? read.subtitle : by;
    if (read.credits)
        p->credits = credits_read(reader, &p->arena, read.credits);
    if (read.chapters)
        read_chapters(p, reader, read.chapters);
}

bool pack_read(const char *path, pack *p, tl_report *report) {
    const int errors_before = report->errors;
    *p = (pack){.title = "", .author = ""};
    p->folder = folder_of_pack(p, path);
    const char *manifest_path = path_in(p, "pack.json");
    tl_arena scratch = {0};
    tl_reader reader;
    tl_file file;
    const char *failure = "this folder has no pack.json; `throughline new --pack FOLDER` starts a pack";
    if (content_is_in_zip(manifest_path) || file_exists(manifest_path))
        failure = check_inside(manifest_path, p->folder);
    if (!failure)
        failure = text_file_read(manifest_path, &scratch, &file);
    const tl_json *root = failure ? NULL : tl_reader_open(&reader, &scratch, &file, report);
    if (root)
        read_manifest(p, &reader, root);
    if (p->arena.exhausted)
        failure = "there is not enough memory";
    if (failure)
        tl_report_add(report, TL_ERROR, &(tl_source){path, "", 0}, 0, "cannot open the pack: %s", failure);
    tl_arena_free(&scratch);
    return report->errors == errors_before;
}

bool pack_read_around(const char *level_path, pack *p) {
    *p = (pack){0};
    tl_text folder = {0};
    tl_report report = {0};
    bool found = pack_folder_of(level_path, &folder);
    if (found)
        found = pack_read(tl_text_string(&folder), p, &report);
    tl_report_free(&report);
    tl_text_free(&folder);
    return found && pack_find(p, level_path) >= 0;
}

// The level has not been checked, so a figure may be anything.
static tl_par par_in(const tl_json *object) {
    const double seconds = tl_json_number_or(tl_json_get(object, "seconds"), TL_NO_PAR);
    const double shots = tl_json_number_or(tl_json_get(object, "shots"), TL_NO_PAR);
    return (tl_par){.seconds = seconds >= 0 && seconds <= INT_MAX ? (float)seconds : TL_NO_PAR,
                    .shots = shots >= 0 && shots <= INT_MAX ? (int)shots : TL_NO_PAR};
}

static bool has_reel(const tl_json *entities) {
    for (const tl_json *entity = tl_json_first(entities); entity; entity = entity->next) {
        const char *name = tl_json_string_or(tl_json_get(entity, "type"), "");
        for (int i = 0; i < TL_ENTITY_TABLE.count; i++) {
            const tl_entity_type *type = TL_ENTITY_TABLE.types[i];
            if ((type->features & TL_TYPE_COLLECTIBLE) && tl_same_word(type->name, name))
                return true;
        }
    }
    return false;
}

void pack_read_names(pack *p) {
    for (int i = 0; i < p->count; i++) {
        tl_arena scratch = {0};
        tl_report report = {0};
        tl_reader reader;
        tl_file file;
        const tl_json *root = NULL;
        if (read_input(p->levels[i].path, &scratch, &file, &report))
            root = tl_reader_open(&reader, &scratch, &file, &report);
        tl_text name = {0};
        tl_text_add(&name, tl_json_string_or(tl_json_get(root, "name"), ""));
        if (name.bytes.count)
            p->levels[i].name = keep(p, &name);
        p->levels[i].par = par_in(tl_json_get(root, "par"));
        p->levels[i].has_reel = has_reel(tl_json_get(root, "entities"));
        tl_text_free(&name);
        tl_report_free(&report);
        tl_arena_free(&scratch);
    }
}

void pack_free(pack *p) {
    tl_arena_free(&p->arena);
    *p = (pack){0};
}

int pack_find(const pack *p, const char *level_path) {
    for (int i = 0; i < p->count; i++)
        if (strcmp(level_path, p->levels[i].path) == 0 || file_same(level_path, p->levels[i].path))
            return i;
    return -1;
}
