// A catalog: the materials and themes that a level may name. It starts with the built-in ones, and then each of the
// level's catalog files, such as its pack's pack.json, adds more or changes those before it.
#pragma once

#include "level/theme.h"

enum { TL_PACK_VERSION = 1, TL_MAX_MATERIALS = 256, TL_MAX_THEMES = 64 };

typedef struct tl_catalog {
    tl_material *materials;
    tl_theme *themes;
    const char **material_names, **theme_names; // NULL-terminated
    int material_count, theme_count;
} tl_catalog;

// A material's look in a theme.
tl_look tl_catalog_look(const tl_catalog *catalog, const tl_theme *theme, int material);
tl_surface tl_catalog_surface(const tl_catalog *catalog, int material);
