#include "collide/opening.h"

// A face that leans over the shaft by less than this is parallel to it.
static const float MIN_LEAN = 1e-4f;

// Whether one of the shape's faces has the whole shaft in front of it.
static bool stays_out_of_shaft(const tl_opening *opening, const tl_convex *shape, tl_vec3 origin) {
    for (int i = 0; i < tl_convex_face_count(shape); i++) {
        const tl_plane face = tl_convex_face(shape, i);
        bool clear = tl_dot(face.normal, opening->plane.normal) > -MIN_LEAN;
        for (int k = 0; k < 4 && clear; k++)
            clear = tl_plane_height(face, tl_sub(opening->corners[k], origin)) > -TL_COPLANAR;
        if (clear)
            return true;
    }
    return false;
}

bool tl_opening_hides(const tl_opening *opening, const tl_convex *shape, tl_vec3 origin, const tl_contact *contact) {
    const float top = tl_convex_support(shape, opening->plane.normal) + tl_plane_height(opening->plane, origin);
    if (top <= TL_COPLANAR)
        return true;
    const float t = tl_max(contact->enter, 0);
    return t >= opening->from && t <= opening->to && stays_out_of_shaft(opening, shape, origin);
}
