// Wavefront OBJ, as Blender exports it: right-handed, Y up, facing -Z, with V running upward. The reader converts to
// our axes and flips V. Objects named UCX_* are not drawn; each becomes one convex hull. A mistake in something that
// the mesh can do without, such as a normal, is passed over.
#pragma once

#include "collide/mesh.h"
#include "json/source.h"

// What drawing needs to know about one corner of a triangle.
typedef struct tl_model_corner {
    tl_vec3 normal;
    tl_vec2 uv;
} tl_model_corner;

// One of a mesh's materials. The mesh's .mtl file, if it has one, fills in all but the name.
typedef struct tl_model_material {
    const char *name;
    bool has_color;
    uint32_t color;
    float glow;          // from 0 to 1
    const char *texture; // a picture's path, or NULL
} tl_model_material;

typedef struct tl_model {
    tl_mesh mesh;
    const tl_model_corner *corners; // three for each triangle
    tl_model_material *materials;   // the first is named "", for faces that name none
    int material_count;
    const char *library; // the name of its .mtl file, or NULL
    bool has_library;    // and whether that was found
} tl_model;

// NULL, with an error in the report, if the file is broken.
tl_model *tl_obj_read(tl_arena *arena, const tl_file *file, tl_report *report);
