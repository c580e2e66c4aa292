// Bakes the light on a sector's faces into a texture. There is no OpenGL here.
#pragma once
#include "platform/image.h"
#include "render/charts.h"

typedef struct lightmap {
    image atlas;   // 128 is a brightness of 1
    chart *charts; // one for each face
    const lamp_set *lamps;
    tl_scene casters;
    int chart_count;
    int next_chart, next_row; // to be baked
} lightmap;

// Lays out the atlas, unlit. The lamps and the casters must last until it is baked. False if memory ran out.
bool lightmap_begin(lightmap *map, const face_set *set, const tl_level *level, const lamp_set *lamps, tl_scene casters,
                    int max_rows);
// A quick stand-in until the bake is done: the light that an earlier version of the level had on the same faces, and
// light without shadows on the rest.
void lightmap_draft(lightmap *map, const face_set *set, const tl_level *level, const lightmap *earlier);
// Bakes about this many more texels. False once there are none left.
bool lightmap_bake(lightmap *map, const face_set *set, const tl_level *level, int texels);
void lightmap_free(lightmap *map);

// Where a point of a face is in the atlas, from 0 to 1.
tl_vec2 lightmap_uv(const lightmap *map, const face_set *set, int face_index, tl_vec3 point);
