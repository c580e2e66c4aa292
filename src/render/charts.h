// Lays out the lightmap atlas. Each face of a sector gets a rectangle of texels, called a chart, and the charts are
// packed in rows.
#pragma once
#include "render/faces.h"
#include "render/lamps.h"

// The top row starts with six open-air texels: the unshadowed light on a surface that faces -X, +X, -Y and so on.
// A face that is not worth baking uses one of those. The next is the light on the trim of a panel.
enum { ATLAS_WIDTH = 1024, OPEN_AIR_TEXELS = 6, PANEL_TRIM_TEXEL = 6 };

// A face's rectangle of the atlas. Texel centres lie on its very edges, so neighbouring faces meet without a seam.
typedef struct chart {
    int x, y, width, height;
    tl_plane plane;
    tl_vec2 low, high; // the face's range along its u and v
    bool wanted;       // whether the face is worth baking
    bool shadowed;     // whether rays are traced from it
} chart;

// Fills in one for each face. Returns the number of rows that the atlas needs, which is at most `max_rows`.
int charts_lay_out(chart *charts, const face_set *set, const tl_level *level, const lamp_set *lamps, int max_rows);
