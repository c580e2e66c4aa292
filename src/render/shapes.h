// The meshes that opaque instances share: boxes, balls, rods and props' models. There is no OpenGL here.
//
// The vertex shader puts a vertex at position * (half - bevel) + normal * bevel. So one mesh serves boxes of any size
// with edges of any radius, and a ball is a box whose bevel equals its half size.
#pragma once

#include "level/level.h"
#include "level/obj.h"

typedef struct shape_vertex {
    tl_vec3 position, normal;
    tl_vec2 uv; // of a prop
} shape_vertex;

// Which variant of shaders/opaque.* draws a shape.
typedef enum shape_finish { FINISH_BODY, FINISH_PROP, FINISH_TEXTURED, FINISH_LAVA, FINISH_COUNT } shape_finish;

// A run of indices. For a prop, it is the triangles of one of its materials.
typedef struct shape {
    int first, count;
    tl_bounds bounds; // of its vertices' positions
    shape_finish finish;
    const tl_model *model;
    int material;        // of the model, or else of the level
    const char *texture; // a picture's path, or NULL
    float scale;         // the metres that it covers across a box
} shape;

typedef struct shape_set {
    TL_LIST(shape_vertex) vertices;
    TL_LIST(uint32_t) indices;
    TL_LIST(shape) shapes;                // by shape_id
    int textured_boxes[TL_MAX_MATERIALS]; // the shape of a box of each material, or 0 if it is plain
} shape_set;

// The built-in shapes, each model that the level's props use, and a box for each material of its slabs. False if memory
// ran out.
bool shapes_build(shape_set *set, const tl_level *level);
void shapes_free(shape_set *set);

// The shape of a model's first material; those of its other materials follow. -1 if it is not in the set.
int shapes_find_model(const shape_set *set, const tl_model *model);
