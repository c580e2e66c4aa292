// Turns a level's visible faces into triangles, in batches that a view can cull. There is no OpenGL here.
#pragma once

#include "render/lightmap.h"

// A batch's `material` is one of the level's catalog, or else one of these.
enum { BATCH_CUT = TL_MAX_MATERIALS, BATCH_TRIM };

typedef struct solid_vertex {
    tl_vec3 position, normal;
    tl_vec2 texture; // in metres
    tl_vec2 light;
    uint8_t color[4];
} solid_vertex;

// Neighbouring faces of one group and material.
typedef struct batch {
    tl_bounds bounds;
    face_group group;
    int first, count; // vertices
    int material;
    bool frontal; // they all face -X, as the cross-section and the back wall do
} batch;

typedef struct solid_mesh {
    TL_LIST(solid_vertex) vertices;
    TL_LIST(batch) batches;
} solid_mesh;

// With no lightmap the mesh is plain: each face in its solid's colour, and no trim. False if memory ran out.
bool solid_mesh_build(solid_mesh *mesh, const face_set *set, const lightmap *light, const tl_level *level);
void solid_mesh_free(solid_mesh *mesh);

// Marks each material that a batch of a lit level may have, in any sector.
void solid_mesh_mark_materials(const tl_level *level, bool used[BATCH_TRIM + 1]);
