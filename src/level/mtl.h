// Reads the .mtl file that goes with a Wavefront OBJ. It takes each material's colour (Kd), texture (map_Kd) and glow
// (Ke), and passes over the rest. A mesh can do without all of these, so what is wrong is only a warning.
#pragma once

#include "level/files.h"
#include "level/obj.h"

// Fills in the model's materials, from the file that the OBJ at `obj_path` names.
void tl_mtl_load(tl_model *model, const char *obj_path, tl_arena *arena, const tl_files *files, tl_report *report);
