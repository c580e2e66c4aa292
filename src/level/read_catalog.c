#include "level/read_catalog.h"

#include "level/read_materials.h"
#include "level/read_themes.h"

// ---- The built-in entries

static void find_built_in(const tl_files *files, tl_arena *arena, const char **name) {
    if (*name)
        tl_files_find(files, NULL, *name, arena, name);
}

static void find_built_in_look(const tl_files *files, tl_arena *arena, tl_look *look) {
    find_built_in(files, arena, &look->texture);
    find_built_in(files, arena, &look->normal);
}

static tl_theme built_in_theme(const tl_files *files, tl_arena *arena, tl_theme theme) {
    tl_restyle *restyles = TL_NEW(arena, tl_restyle, theme.restyle_count);
    for (int i = 0; restyles && i < theme.restyle_count; i++) {
        restyles[i] = theme.restyles[i];
        find_built_in_look(files, arena, &restyles[i].look);
    }
    theme.restyles = restyles;
    find_built_in_look(files, arena, &theme.cut);
    for (int i = 0; i < theme.backdrop.layer_count; i++)
        find_built_in(files, arena, &theme.backdrop.layers[i].texture);
    for (int i = 0; i < theme.music.layer_count; i++)
        find_built_in(files, arena, &theme.music.layers[i]);
    find_built_in(files, arena, &theme.room_tone);
    find_built_in(files, arena, &theme.sting);
    return theme;
}

static bool add_built_in(tl_catalog *catalog, tl_arena *arena, const tl_files *files) {
    *catalog = (tl_catalog){.materials = TL_NEW(arena, tl_material, TL_MAX_MATERIALS),
                            .themes = TL_NEW(arena, tl_theme, TL_MAX_THEMES),
                            .material_names = TL_NEW(arena, const char *, TL_MAX_MATERIALS + 1),
                            .theme_names = TL_NEW(arena, const char *, TL_MAX_THEMES + 1),
                            .material_count = TL_MATERIAL_COUNT,
                            .theme_count = TL_BUILT_IN_THEMES};
    if (arena->exhausted)
        return false;
    for (int i = 0; i < TL_MATERIAL_COUNT; i++) {
        catalog->materials[i] = TL_MATERIALS[i];
        catalog->material_names[i] = TL_MATERIALS[i].name;
        find_built_in_look(files, arena, &catalog->materials[i].look);
    }
    for (int i = 0; i < TL_BUILT_IN_THEMES; i++) {
        catalog->themes[i] = built_in_theme(files, arena, TL_THEMES[i]);
        catalog->theme_names[i] = TL_THEMES[i].name;
    }
    return !arena->exhausted;
}

// ---- Files

// The file's other keys are for whoever else reads it.
static void read_sections(const tl_catalog_reader *from, const tl_json *root) {
    if (!tl_read_version(&from->reader, root, "pack", TL_PACK_VERSION))
        return;
    const tl_json *materials = tl_json_get(root, "materials"), *themes = tl_json_get(root, "themes");
    if (materials && tl_read_kind(&from->reader, materials, TL_JSON_OBJECT))
        tl_catalog_read_materials(from, materials);
    if (themes && tl_read_kind(&from->reader, themes, TL_JSON_OBJECT))
        tl_catalog_read_themes(from, themes);
}

static void read_file(tl_catalog_reader *from, const char *path, tl_report *report) {
    tl_arena scratch = {0};
    tl_file file;
    const char *failure = tl_files_read(from->files, path, &scratch, &file);
    if (failure)
        tl_report_add(report, TL_ERROR, &(tl_source){path, "", 0}, 0, "cannot read the file: %s", failure);
    const tl_json *root = failure ? NULL : tl_reader_open(&from->reader, &scratch, &file, report);
    if (root)
        read_sections(from, root);
    tl_arena_free(&scratch);
}

bool tl_catalog_load(tl_catalog *catalog, tl_arena *arena, const tl_files *files, tl_report *report) {
    const int errors_before = report->errors;
    if (!add_built_in(catalog, arena, files))
        return false;
    tl_catalog_reader from = {.arena = arena, .files = files, .catalog = catalog};
    for (int i = 0; files && i < TL_MAX_CATALOGS; i++)
        if (files->catalogs[i])
            read_file(&from, files->catalogs[i], report);
    return report->errors == errors_before && !arena->exhausted;
}
