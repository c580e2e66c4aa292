#include "level/read.h"
#include "level/loader.h"
#include "level/read_catalog.h"
#include "level/read_themes.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const float MIN_LANE_GAP = 2;

typedef struct sections {
    const tl_json *unread, *theme, *palette, *music, *lanes, *player, *camera, *grid, *solids, *entities, *needs;
    const tl_json *hints, *par;
} sections;

static const tl_field SETTING_FIELDS[] = {
    {TL_FIELD(tl_level, name, TEXT), "The level's title."},
    {TL_FIELD(tl_level, gravity, FLOAT), "In metres per second squared.", .low = 0, .high = 200},
    {TL_FIELD(tl_level, aspect, FLOAT), "Pins the frame to this width over height.", .low = 1, .high = 4},
};
static const tl_field SECTION_FIELDS[] = {
    {"version", TL_FIELD_ANYTHING, offsetof(sections, unread), "The format's version.", .holds = "version"},
    {"$schema", TL_FIELD_ANYTHING, offsetof(sections, unread), "For text editors; ignored."},
    {"meta", TL_FIELD_ANYTHING, offsetof(sections, unread), "Anything; ignored."},
    {TL_FIELD(sections, theme, ANYTHING), "Its light, backdrop and music: one of the game's themes, or of its pack's.",
     .holds = "theme"},
    {TL_FIELD(sections, palette, ANYTHING), "Another name for theme.", .holds = "theme"},
    {TL_FIELD(sections, music, ANYTHING), "An Ogg Vorbis file, or a list of layers, in place of the theme's.",
     .holds = "music"},
    {TL_FIELD(sections, lanes, LIST), "The X of each lane, such as 0, 3. There are one to three, at least 2 m apart.",
     .holds = "lanes"},
    {TL_FIELD(sections, player, OBJECT), "For example, \"player\": {\"position\": [0, 0, 0.86]}.", .required = true,
     .holds = "player"},
    {TL_FIELD(sections, camera, OBJECT), "The camera's rig.", .holds = "camera"},
    {TL_FIELD(sections, grid, OBJECT), "A room drawn as rows of characters.", .holds = "grid"},
    {TL_FIELD(sections, solids, LIST), "Boxes and convex solids.", .holds = "solids"},
    {TL_FIELD(sections, entities, LIST), "Everything else.", .holds = "entities"},
    {TL_FIELD(sections, needs, LIST), "What every win should use, for check --deep: gun, fling, window, cargo or ids.",
     .holds = "needs"},
    {TL_FIELD(sections, hints, LIST), "Nudges for a player who is stuck, from gentle to plain.", .holds = "hints"},
    {TL_FIELD(sections, par, OBJECT), "The time and the shots to aim for.", .holds = "par"},
};

static const tl_level DEFAULT_LEVEL = {.name = "", .gravity = 24, .lanes.count = 1, .par = {TL_NO_PAR, TL_NO_PAR}};

tl_keys tl_level_keys(void) {
    tl_keys keys = {0};
    TL_ADD_KEYS(&keys, SETTING_FIELDS, &DEFAULT_LEVEL);
    TL_ADD_KEYS(&keys, SECTION_FIELDS, NULL);
    return keys;
}

static void read_lanes(const tl_reader *reader, const tl_json *list, tl_lanes *out) {
    if (list->count < 1 || list->count > TL_MAX_LANES) {
        tl_read_error(reader, list, "a level has one to three lanes, but this list has %d", list->count);
        return;
    }
    tl_lanes lanes = {0};
    TL_JSON_EACH (item, list) {
        float x;
        if (!tl_read_float(reader, item, -TL_WORLD_LIMIT, TL_WORLD_LIMIT, &x))
            continue;
        for (int i = 0; i < lanes.count; i++)
            if (fabsf(lanes.x[i] - x) < MIN_LANE_GAP - TL_COPLANAR)
                tl_read_error(reader, item, "lanes must be at least 2 m apart, but this one is %g m from another",
                              (double)fabsf(lanes.x[i] - x));
        int at = lanes.count;
        lanes.count++;
        for (; at > 0 && lanes.x[at - 1] > x; at--)
            lanes.x[at] = lanes.x[at - 1];
        lanes.x[at] = x;
    }
    if (lanes.count == list->count)
        *out = lanes;
}

static void read_needs(tl_loader *loader, const tl_json *list) {
    enum { MAX_NEEDS = 64 };
    tl_level *level = loader->level;
    if (list->count > MAX_NEEDS) {
        tl_read_error(&loader->reader, list, "a level can state up to %d needs, but this list has %d", MAX_NEEDS,
                      list->count);
        return;
    }
    tl_need *needs = TL_NEW(loader->arena, tl_need, list->count);
    level->needs = needs;
    TL_JSON_EACH (item, list) {
        if (!needs || !tl_read_kind(&loader->reader, item, TL_JSON_STRING))
            continue;
        if (tl_technique_named(item->string) == TL_TECHNIQUE_COUNT &&
            tl_entity_with_id(loader->entities, level->actor_count, item->string) == TL_NOBODY)
            tl_read_error(&loader->reader, item,
                          "a need must be \"gun\", \"fling\", \"window\", \"cargo\" or an entity's id");
        needs[level->need_count] =
            (tl_need){tl_arena_string(loader->arena, item->string, strlen(item->string)), item->start};
        level->need_count++;
    }
}

static void read_theme(tl_loader *loader, const sections *found) {
    tl_level *level = loader->level;
    const tl_json *name = found->theme ? found->theme : found->palette;
    int index = 0;
    if (found->theme && found->palette)
        tl_read_error(&loader->reader, found->palette, "\"palette\" is another name for \"theme\"; keep one");
    if (name)
        tl_read_choice(&loader->reader, name, level->catalog.theme_names, &index);
    level->theme = &level->catalog.themes[index];
    level->music = level->theme->music;
    const tl_catalog_reader from = {.reader = loader->reader, .arena = loader->arena, .files = loader->files};
    if (found->music)
        tl_catalog_read_music(&from, found->music, &level->music);
}

#define KEEP(loader, list) tl_arena_copy((loader)->arena, (list).items, (size_t)(list).count, sizeof *(list).items)

static void build_trees(tl_loader *loader) {
    tl_level *level = loader->level;
    bool *cutaway = TL_NEW(&loader->scratch, bool, level->solids.count);
    if (!cutaway) {
        loader->exhausted = true;
        return;
    }
    for (int i = 0; i < level->solids.count; i++)
        cutaway[i] = level->solid_info[i].cutaway;
    if (!tl_solids_build_trees(&level->solids, loader->arena, cutaway))
        loader->exhausted = true;
    for (int tree = 0; tree < TL_TREE_COUNT; tree++)
        level->bounds = tl_bounds_join(level->bounds, level->solids.trees[tree].bounds);
}

// Moves what was gathered in growing lists into the level's arena.
static void finish(tl_loader *loader) {
    tl_level *level = loader->level;
    assert(loader->entities);
    level->solids.shapes = KEEP(loader, loader->shapes);
    level->solids.surfaces = KEEP(loader, loader->surfaces);
    level->solids.count = loader->shapes.count;
    level->solid_info = KEEP(loader, loader->solid_info);
    level->components = KEEP(loader, loader->components);
    level->portals = KEEP(loader, loader->portals);
    level->portal_count = loader->portals.count;
    level->lights = KEEP(loader, loader->lights);
    level->light_count = loader->lights.count;
    level->entities = loader->entities;
    for (tl_actor_id id = TL_PLAYER; id < level->actor_count; id++)
        level->bounds = tl_bounds_join(
            level->bounds, tl_bounds_around(level->entities[id].actor.position, level->entities[id].actor.extent));
    if (!loader->arena->exhausted)
        build_trees(loader);
}

static void read_sections(tl_loader *loader, const tl_json *root) {
    if (!tl_read_version(&loader->reader, root, "level", TL_LEVEL_VERSION))
        return;
    tl_level *level = loader->level;
    if (!tl_catalog_load(&level->catalog, loader->arena, loader->files, loader->reader.report))
        return;
    sections found = {0};
    const tl_form forms[] = {TL_FORM(SETTING_FIELDS, level), TL_FORM(SECTION_FIELDS, &found)};
    tl_read_forms(&loader->reader, loader->arena, root, "a level", forms, TL_COUNT(forms));
    read_theme(loader, &found);
    if (found.lanes)
        read_lanes(&loader->reader, found.lanes, &level->lanes);
    if (found.hints)
        tl_load_hints(loader, found.hints);
    if (found.par)
        tl_load_par(loader, found.par);
    if (found.camera)
        tl_rig_read(&loader->reader, loader->arena, found.camera, &level->rig);
    if (!tl_load_check_hull_points(loader, found.solids, found.entities))
        return;
    if (found.grid)
        tl_load_grid(loader, found.grid);
    if (found.solids)
        tl_load_solids(loader, found.solids);
    for (int i = 0; i < TL_FIRST_FIXED_PORTAL; i++)
        if (!TL_PUSH(loader->portals, (tl_portal){.link = TL_NO_PORTAL}))
            loader->exhausted = true;
    tl_load_entities(loader, found.player, found.entities);
    if (found.needs && loader->entities)
        read_needs(loader, found.needs);
}

static bool is_exhausted(const tl_loader *loader) {
    return loader->exhausted || loader->arena->exhausted || loader->scratch.exhausted;
}

static void release(tl_loader *loader) {
    free(loader->shapes.items);
    free(loader->surfaces.items);
    free(loader->solid_info.items);
    free(loader->components.items);
    free(loader->portals.items);
    free(loader->lights.items);
    free(loader->names.items);
    free(loader->models.items);
    tl_arena_free(&loader->scratch);
}

tl_level *tl_level_read(const tl_file *file, const tl_entity_table *table, const tl_files *files, tl_report *report) {
    const int errors_before = report->errors;
    tl_level level = DEFAULT_LEVEL;
    level.rig = TL_DEFAULT_RIG;
    level.bounds = tl_bounds_empty();
    tl_loader loader = {
        .reader.report = report, .level = &level, .arena = &level.arena, .table = table, .files = files};
    tl_level *kept = TL_NEW(&level.arena, tl_level, 1);

    if (tl_source_decode(&level.arena, file, report, &level.source)) {
        loader.reader.source = level.source;
        const tl_json *root = tl_json_parse(&loader.scratch, &level.source, report);
        if (root)
            read_sections(&loader, root);
    }
    if (report->errors == errors_before && !is_exhausted(&loader))
        finish(&loader);
    if (is_exhausted(&loader))
        tl_report_add(report, TL_ERROR, &level.source, 0, "there is not enough memory to load the level");
    release(&loader);

    if (report->errors > errors_before || !kept) {
        tl_arena_free(&level.arena);
        return NULL;
    }
    *kept = level;
    return kept;
}
