// Turns a level's solids into the polygons that can be seen. There is no OpenGL here.
//
// Solids may overlap. Where two faces coincide, only the one that a trace would hit is kept, so nothing flickers and
// what is drawn is what is picked.
#pragma once

#include "render/sectors.h"

typedef enum face_group {
    FACES_DRAWN,
    FACES_CUTAWAY, // drawn only through portals
    FACES_BURIED,  // inside other solids, and drawn only when the camera is inside one too
    FACE_GROUP_COUNT,
} face_group;

// A convex polygon. cross(b - a, c - a) points along its normal.
typedef struct face {
    tl_vec3 normal;
    tl_vec3 u, v; // unit axes in its plane: rightward and downward for a wall
    int solid;
    face_group group;
    int first_corner, corner_count;
} face;

typedef struct face_set {
    TL_LIST(face) faces;
    TL_LIST(tl_vec3) corners;
    sector within;
} face_set;

// The faces within one sector. False if memory ran out.
bool faces_build(face_set *set, const tl_level *level, sector within);
void faces_free(face_set *set);

// Whether a face is part of the level's cross-section: it is nearer than every lane, and faces the camera.
bool face_is_cut_front(const face_set *set, const face *f, const tl_level *level);
