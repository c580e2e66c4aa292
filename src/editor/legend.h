// Finds the character that stands for a kind of cell in a level's grid, and adds one to the legend if there is none.
// So cells keep their look when they are mirrored, given a material, or pasted into a level with another legend.
//
// Each function returns 0 if the legend has no room, or the character that it is given has no meaning.
#pragma once
#include "editor/rows.h"

// The character of `d` that means what `character` means in `from`.
uint32_t legend_import(document *d, document *from, uint32_t character);
// A slope that runs the other way. Any other cell is its own mirror image.
uint32_t legend_mirror(document *d, uint32_t character);
// A cell of the same shape in another material. A `character` of 0 stands for a block.
uint32_t legend_with_material(document *d, uint32_t character, const char *material);

// Adds the name of a character's material.
void legend_material_of(document *d, uint32_t character, tl_text *out);
// The material of a legend's entry, or of a solid, that names none.
const char *legend_implied_material(const tl_json *entry);
