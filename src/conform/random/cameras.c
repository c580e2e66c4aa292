// Random questions about frames and cameras.
#include "camera/space.h"
#include "conform/random/draw.h"
#include "conform/random/random_cases.h"

static tl_vec3 ahead_of(tl_random *r, const picture *p) {
    return tl_view_to_world(&p->view, around(r, tl_v3(0, 0, 12), 6));
}

void random_project(tl_random *r, tl_text *out) {
    const picture p = put_camera(r, 180, out);
    put_point(out, "point", ahead_of(r, &p));
}

void random_loop(tl_random *r, tl_text *out) {
    tl_json_open(out, "frames", '[');
    for (int i = 0; i < 8; i++)
        tl_json_put_float(out, NULL, any(r, 0, chance(r, 8) ? 0.5f : 0.04f));
    tl_json_close(out, ']');
}

void random_snap(tl_random *r, tl_text *out) {
    const picture p = put_camera(r, 180, out);
    put_point(out, "point", chance(r, 3) ? ahead_of(r, &p) : around(r, p.view.eye, 30));
}

void random_snap_box(tl_random *r, tl_text *out) {
    put_camera(r, chance(r, 4) ? 50 : 20, out);
    put_point(out, "centre", within(r, tl_bounds_around(tl_v3(0, 0, 4), tl_v3(0, 16, 10))));
    tl_json_put_string(out, "extent", "player");
    tl_json_put_bool(out, "hold", chance(r, 2));
}

void random_pick_ray(tl_random *r, tl_text *out) {
    const picture p = put_camera(r, 180, out);
    put_pair(out, "pixel", pixel_at(&p, ahead_of(r, &p)));
}

void random_oblique(tl_random *r, tl_text *out) {
    const picture p = put_camera(r, 180, out);
    const tl_vec3 point = ahead_of(r, &p), half = around(r, tl_splat(0.2f), 0.15f);
    const tl_vec2 middle = tl_view_to_screen(&p.view, tl_world_to_view(&p.view, point));
    put_point(out, "point", point);
    put_point(out, "normal", around(r, tl_unit(tl_sub(point, p.view.eye)), 0.5f));
    put_pair(out, "min", (tl_vec2){{middle.x - half.x, middle.y - half.y}});
    put_pair(out, "max", (tl_vec2){{middle.x + half.x, middle.y + half.y}});
}

// Two or three pairs, most of them in view. Each exit roughly faces the entries, so that views nest.
void random_views(tl_random *r, tl_text *out) {
    const picture p = put_camera(r, 180, out);
    const int pairs = 2 + tl_random_below(r, 2);
    tl_json_open(out, "portals", '[');
    for (int i = 0; i < 2 * pairs; i++) {
        const bool entry = i % 2 == 0;
        const tl_vec3 in_view = around(r, tl_v3(0, 0, entry ? 4 : 0), 1.5f);
        const tl_vec3 normal = around(r, tl_scale(p.view.axes.forward, entry ? -1 : 1), 0.4f);
        put_portal(out, NULL, tl_view_to_world(&p.view, in_view), normal, entry ? i + 1 : i - 1);
    }
    tl_json_close(out, ']');
    tl_json_put_int(out, "depth", 1 + tl_random_below(r, 4));
    tl_json_put_int(out, "capacity", 2 + tl_random_below(r, 20));
}
