#include "import/import.h"

#include "import/brushes.h"
#include "import/layers.h"
#include "import/ldtk.h"
#include "import/legend.h"
#include "import/links.h"
#include "import/reimport.h"
#include "import/tiled.h"
#include "platform/files.h"
#include "platform/paths.h"

#include <string.h>

static bool open_map(import_map *map) {
    const char *name = path_file_name(map->request->path), *dot = strrchr(name, '.');
    map->name = tl_arena_string(&map->arena, name, dot ? (size_t)(dot - name) : strlen(name));
    map->root = map_files_open(&map->files, map->request->path);
    return map->name && map->root.json;
}

static bool has(const import_map *map, const char *key) {
    return node_peek(map->root, key).json;
}

static bool read_map(import_map *map) {
    const bool ldtk = has(map, "jsonVersion") || has(map, "layerInstances") || has(map, "defs");
    if (!ldtk && !has(map, "layers"))
        return node_error(map->root,
                          "this is neither a Tiled map, which has layers, nor an LDtk project, which has \"defs\"");
    materials_learn(map);
    if (!brushes_check_flags(map))
        return false;
    const tiled_types types = ldtk ? (tiled_types){0} : tiled_types_find(map);
    if (!(ldtk ? ldtk_read(map) : tiled_read(&types)))
        return false;
    if (!layers_interpret(map))
        return false;
    objects_choose(map);
    if (!layers_choose(map))
        return false;
    for (int i = 0; i < map->layers.count; i++) {
        const map_layer *layer = map->layers.items[i];
        if (layer->kind != LAYER_TILES || !layer->taken)
            continue;
        if (!(ldtk ? ldtk_read_layer(map, layer) : tiled_read_layer(&types, layer)))
            return false;
    }
    if (!brushes_check_flags_used(map))
        return false;
    map_files_name_unread(&map->files);
    return lanes_choose(map);
}

static const tl_json *legend_of(const version *v) {
    return tl_json_get(tl_json_get(v->root, "grid"), "legend");
}

static bool write_level(import_map *map, const plan *p, const versions *old, import_result *result) {
    legend_choose(map, legend_of(&old->base), legend_of(&old->edited));
    level_text made = {0};
    const bool written = level_text_write(map, p, &made);
    tl_text_clear(&result->record);
    reimport_write_record(&made, &result->record);
    tl_text_free(&made.keys);
    tl_text_free(&result->level);
    result->level = made.text;
    result->entities = made.entities;
    return written;
}

static bool keep_edits(import_map *map, const plan *p, reimport *old, import_result *result) {
    const versions *v = &old->versions;
    if (!reimport_open(map, old))
        return false;
    if (legend_of(&v->edited) && !write_level(map, p, v, result)) // again, with characters that suit its legend
        return false;
    if (!reimport_merge(map, old, &result->record, &result->level))
        return false;
    result->encoding = old->encoding;
    if (v->edited.root && !v->base.root && strcmp(v->edited.source.text, tl_text_string(&result->level)) != 0) {
        tl_text_add_bytes(&result->backup, old->old_file.bytes, (int)old->old_file.size);
        versions_warn(v, NULL,
                      "no record of an earlier import is beside this level, so the map's cells and values replace any "
                      "that differ; the old level is kept with " IMPORT_BACKUP_ENDING " after its name");
    }
    return true;
}

static bool convert(import_map *map, reimport *old, import_result *result) {
    if (!open_map(map))
        return false;
    if (!read_map(map))
        return false;
    plan p = {0};
    result->objects = map->objects.count;
    if (!plan_make(map, &p))
        return false;
    result->cells = p.filled;
    if (!write_level(map, &p, &old->versions, result))
        return false;
    // By now every input has been read but the old level, which is the one that may be replaced.
    if (map->request->output && !file_check_output(map->request->output))
        return false;
    return keep_edits(map, &p, old, result);
}

bool import_level(const import_request *request, import_result *result, tl_report *report) {
    import_map map = {.request = request, .unit = {{1, 1}}};
    map.files = (map_files){.arena = &map.arena, .report = report};
    reimport old = {0};
    *result = (import_result){0};
    bool done = convert(&map, &old, result);
    notes_write(&map.files.notes, &result->warnings);
    if (map.exhausted || map.arena.exhausted || result->level.exhausted || result->record.exhausted ||
        result->backup.exhausted) {
        tl_report_add(report, TL_ERROR, &(tl_source){request->path, "", 0}, 0,
                      "there is not enough memory to import the map");
        done = false;
    }
    import_map_free(&map);
    return done;
}

void import_result_free(import_result *result) {
    tl_text_free(&result->level);
    tl_text_free(&result->record);
    tl_text_free(&result->backup);
    tl_text_free(&result->warnings);
}
