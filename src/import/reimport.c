#include "import/reimport.h"

#include "game/game.h"
#include "import/merge.h"
#include "platform/files.h"
#include "json/reader.h"

#include <string.h>

void reimport_write_record(const level_text *made, tl_text *out) {
    tl_text_add(
        out,
        "// The level as its map last made it. With this, importing again can keep your edits. Do not edit it.\n{");
    tl_text_add(out, tl_text_string(&made->keys));
    tl_text_add(out, ",\n\"level\": ");
    tl_text_add(out, tl_text_string(&made->text));
    tl_text_add(out, "}\n");
}

// Its root is NULL if the text is no record.
static version parse_record(import_map *map, const tl_file *file) {
    tl_report report = {0};
    tl_reader reader;
    const tl_json *record = tl_reader_open(&reader, &map->arena, file, &report), *level = tl_json_get(record, "level");
    const bool whole = !report.errors && level && level->kind == TL_JSON_OBJECT;
    tl_report_free(&report);
    return whole ? (version){reader.source, level, record} : (version){0};
}

static version read_record(import_map *map) {
    tl_text path = {0};
    tl_text_format(&path, "%s" IMPORT_RECORD_ENDING, map->request->output);
    const char *kept = import_map_keep(map, &path);
    tl_file file;
    return file_is_plain(kept) && !text_file_read(kept, &map->arena, &file) ? parse_record(map, &file) : (version){0};
}

static bool refuse(const import_map *map, const char *cause, const char *detail) {
    tl_report_add(map->files.report, TL_ERROR, &(tl_source){map->request->output, "", 0}, 0,
                  "%s: %s. It is unchanged; mend that, or replace it with --fresh", cause, detail);
    return false;
}

bool reimport_open(import_map *map, reimport *r) {
    const char *path = map->request->output;
    if (!path || map->request->fresh || !file_is_plain(path))
        return true;
    file_bytes contents = {0};
    const char *failure = file_read(path, TL_MAX_FILE_BYTES, &map->arena, &contents);
    const tl_file old_file = {path, contents.bytes, contents.size};
    tl_file utf8 = old_file;
    if (!failure)
        failure = text_file_to_utf8(&map->arena, &utf8);
    if (failure)
        return refuse(map, "cannot read the level that is there, to keep its edits", failure);
    const char start = utf8.bytes[strspn(utf8.bytes, TL_UTF8_MARK " \t\r\n")];
    if (start != '{' && start != '/') // it was never a level
        return true;
    tl_reader reader;
    const tl_json *root = tl_reader_open(&reader, &map->arena, &utf8, map->files.report);
    if (map->files.report->errors || !root || root->kind != TL_JSON_OBJECT)
        return refuse(map, "cannot keep the edits to this level", "it is not valid JSON");
    r->versions = (versions){
        .base = read_record(map), .edited = {reader.source, root}, .arena = &map->arena, .notes = &map->files.notes};
    r->old_file = old_file;
    r->encoding = text_file_encoding(&old_file);
    return true;
}

static bool is_untouched(const versions *v) {
    const tl_json *base = v->base.root;
    const int length = base ? base->end - base->start : 0;
    return base && v->edited.source.length == length + 1 &&
           memcmp(v->edited.source.text, v->base.source.text + base->start, (size_t)length) == 0;
}

static bool check_merged(const import_map *map, const tl_text *text) {
    tl_report report = {0};
    tl_level *level = tl_game_read_level(&(tl_file){"", tl_text_string(text), (size_t)text->bytes.count},
                                         map->request->meshes, &report);
    const bool loaded = level != NULL;
    const tl_finding *error = tl_report_first_error(&report);
    if (!loaded)
        refuse(map, "with the map's changes, this level would have a mistake",
               error ? tl_text_string(&error->message) : "");
    tl_level_free(level);
    tl_report_free(&report);
    return loaded;
}

bool reimport_merge(import_map *map, reimport *r, const tl_text *record, tl_text *level) {
    versions *v = &r->versions;
    if (!v->edited.root || is_untouched(v))
        return true;
    v->fresh = parse_record(map, &(tl_file){"", tl_text_string(record), (size_t)record->bytes.count});
    if (!v->fresh.root)
        return refuse(map, "cannot keep the edits to this level", "the map makes too large a level");
    document_begin(&v->merged, v->edited.source.text);
    merge_level(v);
    tl_text_set(level, tl_text_string(&v->merged.text));
    document_free(&v->merged);
    return check_merged(map, level);
}
