// Random questions about rays among solids, and the portals that they place.
#include "conform/random/draw.h"
#include "conform/random/random_cases.h"

static const tl_bounds ROOM = {{{-1.5f, -6, 0}}, {{1.5f, 6, 7}}};

static void put_any_hull(tl_random *r, tl_vec3 centre, tl_text *out) {
    tl_vec3 points[6];
    for (int i = 0; i < TL_COUNT(points); i++)
        points[i] = around(r, centre, 2.5f);
    put_hull(out, points, TL_COUNT(points), NULL);
}

void random_trace(tl_random *r, tl_text *out) {
    tl_json_open(out, "solids", '[');
    for (int i = 0; i < 6; i++) {
        const tl_vec3 centre = around(r, TL_ZERO, 4);
        if (i < 2)
            put_any_hull(r, centre, out);
        else
            put_box(out, tl_bounds_around(centre, around(r, tl_splat(1), 0.8f)), NULL);
    }
    tl_json_close(out, ']');
    const tl_vec3 from = around(r, TL_ZERO, 6);
    tl_json_put_string(out, "extent", chance(r, 2) ? "player" : "ray");
    put_point(out, "from", from);
    put_point(out, "to", around(r, tl_negate(from), 2));
}

// Leaves the list of solids open. With `flag`, the floor, the ceiling and the side walls have it.
static void put_room(tl_text *out, const char *flag) {
    tl_json_open(out, "solids", '[');
    for (int side = 0; side < 6; side++) {
        const int axis = side / 2;
        tl_bounds wall = ROOM;
        wall.min.raw[axis] = side % 2 ? ROOM.max.raw[axis] : ROOM.min.raw[axis] - 1;
        wall.max.raw[axis] = wall.min.raw[axis] + 1;
        put_box(out, wall, side == 0 ? "cutaway" : side == 1 ? NULL : flag);
    }
}

// A place for a portal on one side of the room, which is numbered as in put_room.
static tl_vec3 on_side(tl_random *r, int side) {
    tl_vec3 point = within(r, tl_bounds_grow(ROOM, tl_splat(-1.4f)));
    point.raw[side / 2] = (side % 2 ? ROOM.max : ROOM.min).raw[side / 2];
    return point;
}

void random_pick(tl_random *r, tl_text *out) {
    const picture p = put_camera(r, 12, out);
    const int side = (2 + tl_random_below(r, 5)) % 6;
    const tl_vec3 window = on_side(r, 1), exit = on_side(r, side);
    put_room(out, NULL);
    tl_json_close(out, ']');
    tl_json_open(out, "portals", '[');
    put_portal(out, NULL, window, tl_v3(-1, 0, 0), 1);
    put_portal(out, NULL, exit, tl_axis(side / 2, side % 2 ? -1 : 1), 0);
    tl_json_close(out, ']');
    put_pair(out, "pixel", pixel_at(&p, around(r, window, 1.3f)));
}

void random_place(tl_random *r, tl_text *out) {
    const int side = chance(r, 3) ? 2 + tl_random_below(r, 4) : 1;
    const tl_vec3 target = on_side(r, side);
    put_room(out, "portalable");
    for (int i = 0; i < 4; i++) { // two panels in the back wall, a patch that takes no portal, and a ledge
        const tl_vec3 centre = around(r, target, i < 2 ? 1 : 2.5f);
        tl_bounds box =
            tl_bounds_around(centre, i < 2 ? around(r, tl_splat(1.8f), 0.8f) : around(r, tl_splat(0.5f), 0.3f));
        box.min.x = ROOM.max.x - (i == 3 ? 0.5f : 0);
        box.max.x = ROOM.max.x + 0.5f;
        put_box(out, box, i < 2 ? "portalable" : NULL);
    }
    tl_json_close(out, ']');
    tl_json_open(out, "portals", '[');
    if (chance(r, 3))
        put_portal(out, NULL, on_side(r, 1), tl_v3(-1, 0, 0), TL_NO_PORTAL);
    tl_json_close(out, ']');
    tl_json_put_floats(out, "lanes", (const float[]){0}, 1);
    const tl_vec3 from = around(r, tl_v3(0, 0, 2), 0.5f);
    put_point(out, "from", from);
    put_point(out, "to", tl_lerp(from, around(r, target, 1), 4));
}

// A block with one face in the plane of `frame`, whose edges run along the frame's axes. `local` is in that frame.
static void put_block(tl_text *out, const tl_portal *frame, tl_bounds local, const char *flag) {
    tl_vec3 points[8];
    for (int i = 0; i < TL_COUNT(points); i++) {
        const tl_vec3 corner = tl_bounds_corner(local, i);
        points[i] = tl_along(tl_along(tl_along(frame->position, frame->normal, corner.x), frame->right, corner.y),
                             frame->up, corner.z);
    }
    put_hull(out, points, TL_COUNT(points), flag);
}

// A panel that slopes along Y or along X, with a patch that takes no portal and a block that stands on it. No edge is
// slanted in the portal's frame, since a port may cut its map into other polygons, and so try other shifts there.
void random_place_slanted(tl_random *r, tl_text *out) {
    tl_vec3 normal = around(r, TL_ZERO, 1);
    normal.raw[tl_random_below(r, 2)] = 0;
    const tl_portal frame = tl_portal_make(tl_v3(0, 0, 4), normal, TL_ZERO, 0, 0);
    tl_json_open(out, "solids", '[');
    for (int i = 0; i < 3; i++) {
        const tl_vec3 centre = around(r, TL_ZERO, i == 0 ? 0.5f : 2);
        tl_bounds block =
            tl_bounds_around(centre, i == 0 ? around(r, tl_splat(2.2f), 0.8f) : around(r, tl_splat(0.5f), 0.3f));
        block.min.x = -0.5f;
        block.max.x = i == 2 ? 0.4f : 0;
        put_block(out, &frame, block, i == 0 ? "portalable" : NULL);
    }
    tl_json_close(out, ']');
    tl_json_put_raw(out, "portals", "[]");
    tl_json_put_floats(out, "lanes", (const float[]){0}, chance(r, 3) ? 0 : 1);
    const tl_vec3 target = around(r, frame.position, 1.2f);
    put_point(out, "from", tl_along(target, frame.normal, 4));
    put_point(out, "to", tl_along(target, frame.normal, -4));
}
