// Tiled's custom properties, in every form that it has saved them in, and the defaults that come from their classes.
// A map does not hold those defaults. They are in the project file.
#pragma once

#include "import/import_map.h"

typedef struct tiled_types {
    import_map *map;
    node custom;  // the project's classes and enums
    node objects; // the object types that came before classes
} tiled_types;

// From the nearest project in the map's folder or one of the few above it. Empty if there is none.
tiled_types tiled_types_find(import_map *map);
bool tiled_class_is_defined(const tiled_types *types, const char *name);

// Properties are read from each holder in turn, and the first to give a name wins, even with an empty value.
typedef struct property_reader {
    const tiled_types *types;
    property_list *list;
    const char *names[256];
    int count;
} property_reader;

// `kinds` is where a file from before Tiled 1.2 keeps their types.
void tiled_properties_read(property_reader *reader, node properties, node kinds);
void tiled_properties_read_from(property_reader *reader, node holder);
void tiled_properties_read_defaults(property_reader *reader, const char *class_name);
// Tiled writes a colour's opacity first, which a level has no use for.
const char *tiled_color(import_map *map, node at, const char *color);
