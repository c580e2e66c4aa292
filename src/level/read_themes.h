// Reads a catalog file's "themes". Each starts as a copy of an earlier one, and its keys change that.
#pragma once

#include "level/catalog_reader.h"

void tl_catalog_read_themes(const tl_catalog_reader *from, const tl_json *section);
// A file's name, or a list of them.
void tl_catalog_read_music(const tl_catalog_reader *from, const tl_json *value, tl_music *music);

// The keys of a theme, and of each object in one.
tl_keys tl_theme_keys(void);
tl_keys tl_theme_light_keys(void);
tl_keys tl_fog_keys(void);
tl_keys tl_backdrop_keys(void);
tl_keys tl_backdrop_layer_keys(void);
tl_keys tl_cut_keys(void);
tl_keys tl_restyle_keys(void);
