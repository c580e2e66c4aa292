#include "conform/random/draw.h"

#include "camera/space.h"

float any(tl_random *r, float low, float high) {
    return tl_tidy(tl_random_between(r, low, high));
}

bool chance(tl_random *r, int one_in) {
    return tl_random_below(r, one_in) == 0;
}

tl_vec3 within(tl_random *r, tl_bounds box) {
    tl_vec3 point;
    for (int axis = 0; axis < 3; axis++)
        point.raw[axis] = any(r, box.min.raw[axis], box.max.raw[axis]);
    return point;
}

tl_vec3 around(tl_random *r, tl_vec3 centre, float reach) {
    return within(r, tl_bounds_around(centre, tl_splat(reach)));
}

void put_point(tl_text *out, const char *key, tl_vec3 point) {
    tl_json_put_tidy(out, key, point.raw, 3);
}

void put_pair(tl_text *out, const char *key, tl_vec2 pair) {
    tl_json_put_tidy(out, key, pair.raw, 2);
}

void put_box(tl_text *out, tl_bounds box, const char *flag) {
    tl_json_open(out, NULL, '{');
    put_point(out, "min", box.min);
    put_point(out, "max", box.max);
    if (flag)
        tl_json_put_bool(out, flag, true);
    tl_json_close(out, '}');
}

void put_hull(tl_text *out, const tl_vec3 *points, int count, const char *flag) {
    tl_json_open(out, NULL, '{');
    tl_json_open(out, "points", '[');
    for (int i = 0; i < count; i++)
        put_point(out, NULL, points[i]);
    tl_json_close(out, ']');
    if (flag)
        tl_json_put_bool(out, flag, true);
    tl_json_close(out, '}');
}

void put_portal(tl_text *out, const char *key, tl_vec3 position, tl_vec3 normal, tl_portal_id link) {
    tl_json_open(out, key, '{');
    put_point(out, "position", position);
    put_point(out, "normal", normal);
    if (link != TL_NO_PORTAL)
        tl_json_put_int(out, "link", link);
    tl_json_close(out, '}');
}

picture put_camera(tl_random *r, float turn, tl_text *out) {
    static const tl_vec2 VIEWPORTS[] = {{{1280, 720}}, {{1024, 768}}, {{2560, 1080}}, {{601, 799}}};
    const tl_vec3 position = around(r, tl_v3(-11, 0, 4), 2), angles = around(r, TL_ZERO, turn);
    const tl_camera camera = {position, {angles.x, angles.y, angles.z}, any(r, 35, 75)};
    const tl_vec2 viewport = VIEWPORTS[tl_random_below(r, TL_COUNT(VIEWPORTS))];
    tl_json_open(out, "camera", '{');
    put_point(out, "position", position);
    put_point(out, "rotation", angles);
    tl_json_put_float(out, "fov", camera.fov);
    tl_json_close(out, '}');
    put_pair(out, "viewport", viewport);
    return (picture){tl_view_from_camera(&camera, viewport.x / viewport.y), viewport};
}

tl_vec2 pixel_at(const picture *p, tl_vec3 point) {
    const tl_vec2 cursor = tl_screen_to_cursor(tl_view_to_screen(&p->view, tl_world_to_view(&p->view, point)));
    return (tl_vec2){{cursor.x * p->viewport.x, cursor.y * p->viewport.y}};
}
