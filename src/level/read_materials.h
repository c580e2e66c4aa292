// Reads a catalog file's "materials".
#pragma once

#include "level/catalog_reader.h"

void tl_catalog_read_materials(const tl_catalog_reader *from, const tl_json *section);
// Reads the keys of a look over what it has, besides the keys in `own`.
void tl_catalog_read_look(const tl_catalog_reader *from, const tl_json *object, const char *what, tl_form own,
                          tl_look *look);

tl_keys tl_material_keys(void);
tl_keys tl_look_keys(void);
