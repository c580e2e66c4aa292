#include "import/ldtk.h"

#include "import/brushes.h"
#include "import/tiles.h"
#include "platform/paths.h"

#include <stdio.h>
#include <string.h>

// The keys that have no effect on a level: the editor's settings, the place in the world, and copies of other keys.
static const char PROJECT_KEYS[] =
    "__header__ iid jsonVersion appBuildId nextUid identifierStyle toc worldLayout worldGridWidth worldGridHeight "
    "defaultLevelWidth defaultLevelHeight defaultPivotX defaultPivotY defaultGridSize defaultEntityWidth "
    "defaultEntityHeight bgColor defaultLevelBgColor minifyJson jsonStyle externalLevels exportTiled simplifiedExport "
    "imageExportMode exportPng exportLevelBg pngFilePattern backupOnSave backupLimit backupRelPath levelNamePattern "
    "tutorialDesc customCommands flags dummyWorldIid";
static const char DEFINITION_KEYS[] = "entities tilesets enums externalEnums levelFields";
static const char LAYER_DEFINITION_KEYS[] =
    "__type type identifier uid doc uiColor gridSize guideGridWid guideGridHei guideColor guideOpacity displayOpacity "
    "inactiveOpacity hideInList hideFieldsWhenInactive canSelectWhenInactive renderInWorldView pxOffsetX pxOffsetY "
    "parallaxScaling requiredTags excludedTags uiFilterTags useAsyncRender autoRuleGroups autoSourceLayerDefUid "
    "autoTilesKilledByOtherLayerUid layerUidsPreventingAutoTilingHere autoTilesetDefUid tilesetDefUid tilePivotX "
    "tilePivotY biomeFieldUid";
static const char LEVEL_KEYS[] = "__header__ iid uid worldX worldY worldDepth __neighbours __bgColor __smartColor "
                                 "__bgPos bgPos bgPivotX bgPivotY useAutoIdentifier externalRelPath";
static const char LAYER_KEYS[] = "iid levelId pxOffsetX pxOffsetY __cWid __cHei __tilesetDefUid __tilesetRelPath "
                                 "overrideTilesetUid optionalRules seed intGrid";
static const char ENTITY_KEYS[] = "__grid __tags __tile __smartColor __worldX __worldY defUid";

// ---- Finding the level and its project

typedef struct level_search {
    const char *wanted; // LEVEL or WORLD/LEVEL, or NULL for any
    node found;
    int matches, count;
    tl_text names;
} level_search;

static void search_world(level_search *search, node world, bool one_of_several) {
    tl_text full = {0};
    node_ignore(world, PROJECT_KEYS);
    NODE_EACH(level, node_list(world, "levels")) {
        const char *name = node_text(node_settle(level), "identifier");
        tl_text_clear(&full);
        tl_text_format(&full, "%s/%s", node_text(world, "identifier"), name);
        tl_text_format(&search->names, "%s%s", search->count > 0 ? ", " : "",
                       one_of_several ? tl_text_string(&full) : name);
        search->count++;
        if (!search->wanted || tl_same_word(search->wanted, name) ||
            tl_same_word(search->wanted, tl_text_string(&full))) {
            search->found = level;
            search->matches++;
        }
    }
    node_text(world, "identifier");
    tl_text_free(&full);
}

static node choose_level(const import_map *map) {
    level_search search = {map->request->level};
    const node worlds = node_list(map->root, "worlds");
    search_world(&search, map->root, false);
    NODE_EACH(world, worlds)
    search_world(&search, node_enter(world), worlds.json->count > 1);
    if (search.matches != 1)
        node_error(map->root, "%s; choose one with --level NAME. The levels are: %s",
                   search.matches ? "there is more than one such level" : "the project has no such level",
                   search.count ? tl_text_string(&search.names) : "none");
    tl_text_free(&search.names);
    return search.matches == 1 ? search.found : (node){0};
}

static node open_if_separate(node level) {
    const char *name = node_text(level, "externalRelPath"), *failure = NULL;
    if (!*name || node_first(node_peek(level, "layerInstances")).json)
        return node_enter(level);
    const node own = map_files_open_beside(level, name, &failure);
    if (failure)
        node_error(node_peek(level, "externalRelPath"), "cannot read the level's file \"%.100s\": %s", name, failure);
    return own;
}

// LDtk keeps the levels of NAME.ldtk in the folder NAME beside it.
static node project_of_lone_level(const import_map *map) {
    tl_text path = {0}, name = {0};
    path_absolute(map->request->path, &path);
    const char *whole = tl_text_string(&path), *failure = NULL;
    tl_text_add_bytes(&name, whole, tl_max_int((int)(path_file_name(whole) - whole) - 1, 0));
    tl_text_set(&path, "");
    tl_text_format(&path, "../%s.ldtk", path_file_name(tl_text_string(&name)));
    const node project = map_files_open_beside(map->root, tl_text_string(&path), &failure);
    if (failure)
        node_warn(map->root,
                  "the names of this level's IntGrid values are in its project, so import that; \"%.100s\" cannot be "
                  "read: %s",
                  tl_text_string(&path), failure);
    node_ignore(project, PROJECT_KEYS);
    node_ignore(project, "levels worlds");
    tl_text_free(&path);
    tl_text_free(&name);
    return project;
}

// ---- Fields and entities

typedef struct field_reader {
    import_map *map;
    node project;
    const map_layer *layer; // NULL for the level's own fields
    property_list *list;
} field_reader;

static void read_value(const field_reader *r, const char *name, const char *type, node value, bool in_list) {
    property p = {.name = name, .text = "", .at = value};
    if (node_peek(value, "entityIid").json) {
        p.kind = PROPERTY_REFERENCE;
        p.text = node_text(node_enter(value), "entityIid");
        node_ignore(value, "layerIid levelIid worldIid");
    } else if (r->layer && node_peek(value, "cx").json) {
        p.kind = PROPERTY_POINT;
        p.point.x = r->layer->offset.x + (node_number(node_enter(value), "cx", 0) + 0.5f) * r->layer->tile.x;
        p.point.y = r->layer->offset.y + (node_number(value, "cy", 0) + 0.5f) * r->layer->tile.y;
    } else {
        p = import_map_property(r->map, name, node_settle(value));
    }
    if (p.kind == PROPERTY_TEXT && !*p.text)
        return;
    if (strstr(type, "FilePath"))
        p.text = import_map_file_name(r->map, r->project.json ? r->project : value, p.text);
    p.in_list = in_list;
    properties_add(&r->map->arena, r->list, p);
}

static void read_fields(const field_reader *r, node holder) {
    NODE_EACH(field, node_list(holder, "fieldInstances")) {
        const char *name = node_text(node_enter(field), "__identifier"), *type = node_text(field, "__type");
        const node list = node_list(field, "__value");
        node_ignore(field, "__tile defUid realEditorValues");
        NODE_EACH(item, list)
        read_value(r, name, type, item, true);
        if (!list.json)
            read_value(r, name, type, node_peek(field, "__value"), false);
    }
}

static tl_vec2 read_pair(node object, const char *key) {
    tl_vec2 pair = {{0, 0}};
    node item = node_first(node_list(object, key));
    for (int axis = 0; axis < 2 && item.json && item.json->kind == TL_JSON_NUMBER; axis++) {
        pair.raw[axis] = (float)fmax(fmin(node_settle(item).json->number, 1e9), -1e9);
        item = node_next(item);
    }
    return pair;
}

static bool read_entity(import_map *map, node project, const map_layer *layer, node json) {
    map_object object = {.key = node_text(json, "iid"),
                         .class_name = node_text(json, "__identifier"),
                         .name = "",
                         .layer = layer,
                         .at = json};
    const tl_vec2 size = {{node_number(json, "width", 0), node_number(json, "height", 0)}};
    const tl_vec2 at = read_pair(json, "px"), pivot = read_pair(json, "__pivot");
    const tl_vec2 corner = {{layer->offset.x + at.x - pivot.x * size.x, layer->offset.y + at.y - pivot.y * size.y}};
    import_map_box(map, &object, corner, size);
    read_fields(&(field_reader){map, project, layer, &object.properties}, json);
    node_ignore(json, ENTITY_KEYS);
    return import_map_add_object(map, &object);
}

// ---- Layers

// The item of a list whose `key` is this number.
static node find_by(node list, const char *key, double number) {
    NODE_EACH(item, list)
    if (tl_json_number_or(node_peek(item, key).json, -1) == number)
        return item;
    return (node){0};
}

static void describe(node definition, node value, tile_kind *kind) {
    const node group = find_by(node_peek(definition, "intGridValuesGroups"), "uid",
                               tl_json_number_or(node_peek(value, "groupUid").json, 0));
    kind->name = node_text(value, "identifier");
    kind->group = node_text(group, "identifier");
}

static void read_definition(import_map *map, map_layer *layer) {
    const node definition = node_enter(layer->definition);
    node_ignore(definition, LAYER_DEFINITION_KEYS);
    node_ignore_usual(definition, "parallaxFactorX parallaxFactorY", 0);
    NODE_EACH(group, node_list(definition, "intGridValuesGroups"))
    node_ignore(node_enter(group), "uid identifier color");
    NODE_EACH(value, node_list(definition, "intGridValues")) {
        node_ignore(node_enter(value), "value color tile groupUid");
        tile_kind kind = {0};
        brush b = {0};
        char number[32];
        describe(definition, value, &kind);
        snprintf(number, sizeof number, "%.0f", (double)node_number(value, "value", 0));
        brush_read_meaning(map, kind.group, &b);
        brush_read_meaning(map, kind.name, &b);
        brush_read_flags(map, layer, kind.group, &b);
        brush_read_flags(map, layer, kind.name, &b);
        brush_read_flags(map, layer, number, &b);
        if (b.material && !brush_is_panel(&b))
            layer->names_ground = true;
        else if (b.material || b.entity)
            layer->names_others = true;
    }
}

static bool read_layer(import_map *map, node project, node json) {
    const char *type = node_text(json, "__type"), *name = node_text(json, "__identifier");
    if (!is_one_of(type, "IntGrid Entities")) {
        node_warn(node_settle(json), "skipped the layer \"%.60s\": it is neither an IntGrid nor entities", name);
        return true;
    }
    const float grid = tl_max(node_number(json, "__gridSize", 1), 1);
    const node definitions = node_peek(node_peek(project, "defs"), "layers");
    map_layer *layer = import_map_add_layer(
        map,
        (map_layer){.kind = strcmp(type, "IntGrid") == 0 ? LAYER_TILES : LAYER_OBJECTS,
                    .name = name,
                    .class_name = "",
                    .at = json,
                    .definition = find_by(definitions, "uid", (double)node_number(json, "layerDefUid", 0)),
                    .offset = {{node_number(json, "__pxTotalOffsetX", 0), node_number(json, "__pxTotalOffsetY", 0)}},
                    .tile = {{grid, grid}},
                    .hidden = !node_flag(json, "visible", true)});
    if (!layer)
        return false;
    map->unit = layer->tile;
    read_definition(map, layer);
    if (project.json && layer->kind == LAYER_TILES && !layer->definition.json)
        node_warn(json, "the project does not define the layer \"%.60s\", so its values have no names", name);
    node_ignore(json, LAYER_KEYS);
    node_ignore_usual(json, "__opacity", 1);
    NODE_EACH(entity, node_list(json, "entityInstances"))
    if (!read_entity(map, project, layer, node_enter(entity)))
        return false;
    return true;
}

bool ldtk_read(import_map *map) {
    const bool lone = node_peek(map->root, "layerInstances").json;
    const node project = lone ? project_of_lone_level(map) : map->root;
    const node level = lone ? map->root : open_if_separate(choose_level(map));
    if (!level.json)
        return false;
    const node definitions = node_object(project, "defs");
    node_ignore(definitions, DEFINITION_KEYS);
    node_set_aside_children(node_list(definitions, "layers"));
    map->name = node_text(level, "identifier");
    map->size = (tl_vec2){{node_number(level, "pxWid", 0), node_number(level, "pxHei", 0)}};
    node_ignore(level, LEVEL_KEYS);
    read_fields(&(field_reader){.map = map, .project = project, .list = &map->properties}, level);
    NODE_EACH(layer, node_list(level, "layerInstances"))
    if (!read_layer(map, project, node_enter(layer)))
        return false;
    for (int low = 0, high = map->layers.count - 1; low < high; low++, high--) { // LDtk lists the top one first
        map_layer *top = map->layers.items[low];
        map->layers.items[low] = map->layers.items[high];
        map->layers.items[high] = top;
    }
    return true;
}

bool ldtk_read_layer(import_map *map, const map_layer *layer) {
    const node data = node_take(layer->at, "intGridCsv");
    tile_block block = {.layer = layer,
                        .noun = "value",
                        .width = (int)node_number(layer->at, "__cWid", 0),
                        .height = (int)node_number(layer->at, "__cHei", 0)};
    if (!data.json || block.width < 0 || block.height < 0)
        return node_error(layer->at, "this layer has no \"intGridCsv\"; save the project with LDtk 1.0 or later");
    bool ok = tiles_read(map, &block, data, "");
    for (int i = 0; i < block.kind_count; i++) {
        tile_kind *kind = &block.kinds[i];
        describe(layer->definition, find_by(node_peek(layer->definition, "intGridValues"), "value", kind->number),
                 kind);
        kind->stands_out = i > 0; // a second value is seldom the same stuff as the first
    }
    if (ok)
        ok = tiles_paint(map, &block);
    tl_arena_free(&block.arena);
    return ok;
}
