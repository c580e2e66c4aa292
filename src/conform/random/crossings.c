// Random questions about a point at a portal.
#include "conform/random/draw.h"
#include "conform/random/random_cases.h"

// Returns its position.
static tl_vec3 put_any_portal(tl_random *r, const char *key, tl_text *out) {
    const tl_vec3 position = around(r, TL_ZERO, 20);
    put_portal(out, key, position, around(r, TL_ZERO, 1), TL_NO_PORTAL);
    return position;
}

void random_transform(tl_random *r, tl_text *out) {
    const tl_vec3 entry = put_any_portal(r, "entry", out);
    put_any_portal(r, "exit", out);
    put_point(out, "point", around(r, entry, 1));
    put_point(out, "direction", around(r, TL_ZERO, 20));
    tl_json_put_string(out, "extent", "player");
}

void random_cross(tl_random *r, tl_text *out) {
    const tl_vec3 through = around(r, put_any_portal(r, "portal", out), 0.8f), half = around(r, TL_ZERO, 2);
    put_point(out, "from", tl_sub(through, half));
    put_point(out, "to", tl_add(through, half));
}

void random_arrival(tl_random *r, tl_text *out) {
    const tl_vec3 entry = around(r, TL_ZERO, 20);
    const tl_vec3 normal = around(r, TL_ZERO, 1);
    put_portal(out, "entry", entry, normal, TL_NO_PORTAL);
    put_any_portal(r, "exit", out);
    put_point(out, "position", around(r, tl_along(entry, tl_unit(normal), 2), 1));
    put_point(out, "velocity", around(r, tl_scale(tl_unit(normal), -3), 5));
    put_point(out, "acceleration", around(r, tl_scale(tl_unit(normal), -10), 15));
    tl_json_put_float(out, "seconds", any(r, 0.2f, 2));
    put_point(out, "extent", around(r, tl_splat(0.6f), 0.4f));
    tl_json_put_float(out, "gravity", any(r, 5, 30));
}
