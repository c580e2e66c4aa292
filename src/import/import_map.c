#include "import/import_map.h"

#include "content/level_folder.h"
#include "game/game.h"
#include "platform/assets.h"
#include "platform/paths.h"
#include "json/write.h"

#include <stdlib.h>
#include <string.h>

const char *import_map_keep(import_map *map, tl_text *text) {
    const char *kept = tl_arena_string(&map->arena, tl_text_string(text), (size_t)text->bytes.count);
    if (text->exhausted)
        map->exhausted = true;
    tl_text_free(text);
    return kept ? kept : "";
}

property import_map_property(import_map *map, const char *name, node value) {
    const tl_json *json = value.json;
    if (!json || json->kind == TL_JSON_STRING || json->kind == TL_JSON_NULL)
        return (property){.name = name, .text = tl_json_string_or(json, ""), .at = value};
    tl_text text = {0};
    if (json->kind == TL_JSON_NUMBER && json->number == floor(json->number))
        tl_text_format(&text, "%.0f", json->number);
    else
        tl_json_put_value(&text, NULL, json);
    return (property){.name = name, .text = import_map_keep(map, &text), .kind = PROPERTY_JSON, .at = value};
}

// What follows the folder of `neighbour` in an absolute path. NULL if the path is not in that folder.
static const char *within_folder_of(const char *neighbour, const char *path) {
    tl_text whole = {0};
    path_absolute(neighbour, &whole);
    const char *folder = tl_text_string(&whole);
    const size_t length = (size_t)(path_file_name(folder) - folder);
    const bool inside = length && strncmp(path, folder, length) == 0;
    tl_text_free(&whole);
    return inside ? path + length : NULL;
}

// The game looks beside the level, in its pack, and among its own assets.
const char *import_map_file_name(import_map *map, node from, const char *name) {
    const char *level = map->request->output ? map->request->output : map->request->path;
    tl_text path = {0}, whole = {0}, pack = {0}, asset = {0};
    node_path_to(from, name, &path);
    path_absolute(tl_text_string(&path), &whole);
    if (pack_folder_of(level, &pack))
        tl_text_add(&pack, "pack.json");
    asset_path("assets/any", &asset);
    const char *const neighbours[] = {level, pack.bytes.count ? tl_text_string(&pack) : level, tl_text_string(&asset)};
    const char *absolute = import_map_keep(map, &whole), *found = NULL;
    const bool exists = file_exists(absolute);
    for (int i = 0; i < TL_COUNT(neighbours) && exists && !found; i++)
        found = within_folder_of(neighbours[i], absolute);
    if (exists && !found)
        node_warn(from, "the file \"%.100s\" is outside the level's folder and its pack; put a copy there", name);
    tl_text_free(&path);
    tl_text_free(&pack);
    tl_text_free(&asset);
    return found ? found : name;
}

tl_level *import_map_try(const import_map *map, const char *members) {
    tl_text text = {0};
    tl_report ignored = {0};
    tl_text_format(&text, "{\"version\": 1, \"player\": {\"position\": [0, 0, 0]}, %s}", members);
    tl_level *level = tl_game_read_level(&(tl_file){"", tl_text_string(&text), (size_t)text.bytes.count},
                                         map->request->meshes, &ignored);
    tl_report_free(&ignored);
    tl_text_free(&text);
    return level;
}

map_layer *import_map_add_layer(import_map *map, map_layer layer) {
    map_layer *kept = tl_arena_copy(&map->arena, &layer, 1, sizeof layer);
    if (kept && !TL_PUSH(map->layers, kept))
        map->exhausted = true;
    return kept;
}

void import_map_outline(import_map *map, map_object *object, const tl_vec2 *points, int count) {
    object->points = tl_arena_copy(&map->arena, points, (size_t)count, sizeof *points);
    object->point_count = object->points ? count : 0;
    for (int i = 0; i < count; i++) {
        const tl_vec2 p = points[i], min = i ? object->min : p, max = i ? object->max : p;
        object->min = (tl_vec2){{tl_min(min.x, p.x), tl_min(min.y, p.y)}};
        object->max = (tl_vec2){{tl_max(max.x, p.x), tl_max(max.y, p.y)}};
    }
}

void import_map_box(import_map *map, map_object *object, tl_vec2 corner, tl_vec2 size) {
    const float right = corner.x + size.x, bottom = corner.y + size.y;
    const tl_vec2 corners[] = {corner, {{right, corner.y}}, {{right, bottom}}, {{corner.x, bottom}}};
    import_map_outline(map, object, corners, TL_COUNT(corners));
}

bool import_map_add_object(import_map *map, const map_object *object) {
    if (map->objects.count == 2 * TL_MAX_ENTITIES)
        return node_error(object->at, "the map has more than 20,000 objects, which is the limit");
    if (map->arena.bytes > (size_t)24 * TL_MAX_FILE_BYTES) // as from a huge template that is used many times
        return node_error(object->at, "the map's objects are too large");
    if (!TL_PUSH(map->objects, *object))
        map->exhausted = true;
    return !map->exhausted;
}

void import_map_free(import_map *map) {
    free(map->layers.items);
    free(map->objects.items);
    free(map->brushes.items);
    free(map->cells.items);
    tl_level_free(map->materials);
    notes_free(&map->files.notes);
    tl_arena_free(&map->arena);
}
