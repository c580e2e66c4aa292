// Holds what is needed to draw a level's sectors: each one's triangles and baked light. A level of one sector is built
// when it is set. In a larger one a sector is built when it is first seen, and those seen longest ago are dropped.
#pragma once

#include "render/casters.h"
#include "render/gl.h"
#include "render/solid_mesh.h"
#include "render/views.h"

// All zeros when it is not built.
typedef struct sector_model {
    vertex_buffer vertices;
    GLuint light;
    solid_mesh mesh; // only its batches and its count of vertices are kept
    face_set faces;  // until the light is baked
    lightmap lightmap;
} sector_model;

typedef struct sector_cache {
    const tl_level *level;
    bool flat;  // plain colours, with no light
    bool draft; // light is left for sector_cache_refine to bake
    lamp_set lamps;
    casters casters;
    sector_list sectors;
    sector_model *models; // by sector
    int64_t *last_seen;   // by sector: the number of the last view that saw it, or 0
    int64_t views;        // so far
    bool exhausted;       // memory ran out while a sector was built
} sector_cache;

// All zeros is a cache with no level. False if memory ran out.
bool sector_cache_set_level(sector_cache *cache, const tl_level *level, bool flat, bool draft);
void sector_cache_free(sector_cache *cache);

// The next sector that a view sees, or NULL after the last. Start each view with `*next` at 0. A call may change
// OpenGL's bindings, and may drop the model that the last call gave.
const sector_model *sector_cache_next_seen(sector_cache *cache, const view *v, int *next);

void sector_cache_refine(sector_cache *cache, double seconds);
bool sector_cache_is_refining(const sector_cache *cache);
