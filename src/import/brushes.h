// What names and properties say that a tile is made of. This is all that import knows of materials.
#pragma once

#include "import/import_map.h"

// Asks the loader which materials a level can have where this one is going, which may be in a pack.
void materials_learn(import_map *map);
// The material that a name means, or NULL.
const char *material_called(const import_map *map, const char *name);
// The character that every grid has for a brush, or 0.
char brush_built_in_character(const brush *b);
// The characters that would suit it in a legend, best first.
void brush_suggest_characters(const brush *b, tl_text *out);

bool brush_is_panel(const brush *b);
// Whether it says what a tile is made of, or that it is left out.
bool brush_is_set(const brush *b);

// Each of these changes only what its words say.

// From a name such as "Ice", "rise", "panel fall" or "water". False if it means nothing.
bool brush_read_name(import_map *map, const char *name, brush *b);
// The same, but the name may also be "none", or an entity type that has a size.
bool brush_read_meaning(import_map *map, const char *name, brush *b);
// From `material`, `shape`, `color` and `portalable`. `owner` is for warnings.
void brush_read_properties(import_map *map, const property_list *list, const char *owner, brush *b);
// From the last --map that gives this name, alone or as LAYER/NAME. `layer` may be NULL. False if none does.
bool brush_read_flags(import_map *map, const map_layer *layer, const char *name, brush *b);

// False, with an error, unless every --map has a meaning.
bool brushes_check_flags(import_map *map);
// False, with an error, unless every --map has been used.
bool brushes_check_flags_used(const import_map *map);
