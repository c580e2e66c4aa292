// Bakes the light on a level's faces with the game's own tracer: a soft key light through the open front of the
// model, the level's lamps, and ambient light shaded in corners. There is no OpenGL here.
#pragma once

#include "platform/image.h"
#include "render/faces.h"

// A face's rectangle of the atlas. Texel centres lie on its very edges, so neighbouring faces meet without a seam.
typedef struct chart {
    int x, y, width, height;
    tl_vec2 low, high; // the face's range along its u and v
} chart;

typedef struct lightmap {
    image atlas;   // 128 is a brightness of 1
    chart *charts; // one for each face
} lightmap;

// False if memory ran out.
bool lightmap_bake(lightmap *map, const face_set *set, const tl_level *level);
void lightmap_free(lightmap *map);

// Where a point of a face is in the atlas, from 0 to 1.
tl_vec2 lightmap_uv(const lightmap *map, const face_set *set, int face_index, tl_vec3 point);
