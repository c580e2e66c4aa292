// Random questions about a box in a hall, which has a ramp, some crates and a pair of portals.
#include "conform/random/draw.h"
#include "conform/random/random_cases.h"

#include "collide/sweep.h"

// Between the parts "ground", "walls" and "back".
static const tl_bounds HALL = {{{-1.5f, -4, 0}}, {{1.5f, 4, 8}}};

typedef enum site { IN_LEFT_WALL, IN_RIGHT_WALL, IN_BACK_WALL, IN_GROUND, IN_RAMP, SITE_COUNT } site;

typedef struct hall {
    tl_vec3 ramp_foot, ramp_top; // it rises toward the right wall
    tl_portal entry, exit;
    tl_vec3 extent; // of the box
} hall;

// A portal in a wall is at the floor half the time, to be walked into.
static tl_portal portal_at(tl_random *r, const hall *h, site where) {
    const float height = chance(r, 2) ? TL_PORTAL_LENGTH / 2 : any(r, 1.4f, 4);
    const tl_vec3 spot = within(r, (tl_bounds){tl_v3(-0.5f, -2.5f, height), tl_v3(0.5f, -0.5f, height)});
    const tl_vec3 slope = tl_unit(tl_sub(h->ramp_top, h->ramp_foot));
    const tl_vec3 places[SITE_COUNT][2] = {
        [IN_LEFT_WALL] = {tl_v3(spot.x, HALL.min.y, height), tl_v3(0, 1, 0)},
        [IN_RIGHT_WALL] = {tl_v3(spot.x, HALL.max.y, h->ramp_top.z + height), tl_v3(0, -1, 0)},
        [IN_BACK_WALL] = {tl_v3(HALL.max.x, spot.y, height), tl_v3(-1, 0, 0)},
        [IN_GROUND] = {tl_v3(spot.x, spot.y, 0), TL_UP},
        [IN_RAMP] = {tl_along(h->ramp_foot, slope, TL_PORTAL_LENGTH / 2 + 0.01f), tl_v3(0, -slope.z, slope.y)},
    };
    return tl_portal_make(places[where][0], places[where][1], TL_ZERO, TL_PORTAL_WIDTH, TL_PORTAL_LENGTH);
}

static void put_ramp(const hall *h, tl_text *out) {
    tl_vec3 points[6];
    const tl_vec3 corners[] = {h->ramp_foot, h->ramp_top, tl_v3(0, h->ramp_top.y, 0)};
    for (int i = 0; i < TL_COUNT(points); i++)
        points[i] = tl_add(corners[i / 2], tl_v3(i % 2 ? HALL.max.x : HALL.min.x, 0, 0));
    put_hull(out, points, TL_COUNT(points), NULL);
}

static hall put_hall(tl_random *r, tl_text *out) {
    hall h = {.ramp_foot = tl_v3(0, 1, 0)};
    h.ramp_top = tl_v3(0, HALL.max.y, any(r, 0.5f, 4));
    const int first = tl_random_below(r, SITE_COUNT);
    const int second = (first + 1 + tl_random_below(r, SITE_COUNT - 1)) % SITE_COUNT;
    h.entry = portal_at(r, &h, (site)first);
    h.exit = portal_at(r, &h, (site)second);
    h.extent = chance(r, 2) ? tl_v3(0.3f, 0.3f, 0.85f) : around(r, tl_splat(0.4f), 0.2f);

    tl_json_put_raw(out, "solids", "[\"ground\", \"walls\", \"back\"");
    put_ramp(&h, out);
    const tl_vec3 crate = around(r, tl_along(h.exit.position, h.exit.normal, 0.8f), 1);
    put_box(out, tl_bounds_around(crate, around(r, tl_splat(0.35f), 0.2f)), NULL);
    const tl_vec3 step = within(r, (tl_bounds){tl_v3(-1, -3, 0), tl_v3(1, 1, 0)});
    put_box(out, tl_bounds_around(step, around(r, tl_splat(0.3f), 0.2f)), NULL);
    tl_json_close(out, ']');
    tl_json_open(out, "portals", '[');
    put_portal(out, NULL, h.entry.position, h.entry.normal, 1);
    put_portal(out, NULL, h.exit.position, h.exit.normal, 0);
    tl_json_close(out, ']');
    put_point(out, "extent", h.extent);
    return h;
}

// A place for the box's centre, with a gap between the box and the entry's plane of about `gap`.
static tl_vec3 before_entry(tl_random *r, const hall *h, float gap) {
    const tl_vec3 across = tl_flatten(around(r, TL_ZERO, 0.5f), h->entry.normal);
    return tl_along(tl_add(h->entry.position, across), h->entry.normal, tl_reach(h->extent, h->entry.normal) + gap);
}

void random_sweep(tl_random *r, tl_text *out) {
    const hall h = put_hall(r, out);
    const tl_vec3 from = before_entry(r, &h, any(r, -0.2f, 0.6f));
    const tl_vec3 heading = around(r, tl_negate(h.entry.normal), chance(r, 4) ? 2 : 0.3f);
    put_point(out, "from", from);
    put_point(out, "to", tl_along(from, heading, any(r, 0.3f, 4)));
}

// The body runs along `heading` for some of the steps.
static void put_steps(tl_random *r, tl_vec3 heading, tl_text *out) {
    tl_json_open(out, "steps", '[');
    for (int i = 0; i < 3; i++) {
        tl_json_open(out, NULL, '{');
        tl_json_put_int(out, "ticks", 4 + tl_random_below(r, 12));
        if (chance(r, 2)) {
            const tl_vec3 run = around(r, tl_scale(heading, 6), 3);
            put_pair(out, "run", (tl_vec2){{run.x, run.y}});
        }
        if (i > 0 && chance(r, 4))
            tl_json_put_float(out, "jump", any(r, 1, 9));
        tl_json_close(out, '}');
    }
    tl_json_close(out, ']');
}

// Most are thrown at the entry. The rest run over the ground, toward the ramp or away from it.
void random_move(tl_random *r, tl_text *out) {
    const hall h = put_hall(r, out);
    tl_vec3 heading = tl_negate(h.entry.normal);
    tl_vec3 position = before_entry(r, &h, any(r, 0, 0.3f));
    if (chance(r, 3)) {
        heading = tl_v3(0, chance(r, 2) ? 1 : -1, -0.3f);
        position = within(r, (tl_bounds){tl_v3(-1, -3.5f, h.extent.z), tl_v3(1, 0.7f, h.extent.z + 0.1f)});
    }
    tl_json_put_float(out, "gravity", chance(r, 4) ? any(r, 5, 40) : 24);
    put_point(out, "position", position);
    put_point(out, "velocity", around(r, tl_scale(heading, 8), 3));
    put_steps(r, heading, out);
}

// The platform heads for the entry, and starts either under the body or behind it.
void random_ride(tl_random *r, tl_text *out) {
    const hall h = put_hall(r, out);
    const tl_vec3 heading = tl_negate(h.entry.normal);
    const tl_vec3 position = before_entry(r, &h, any(r, 0, 0.3f));
    const tl_vec3 extent = around(r, tl_splat(0.5f), 0.3f);
    const tl_vec3 side = chance(r, 2) ? tl_negate(TL_UP) : h.entry.normal;
    const float apart = tl_reach(tl_add(extent, h.extent), side) + any(r, TL_SKIN, 0.05f);
    tl_json_put_float(out, "gravity", 24);
    put_point(out, "position", position);
    put_point(out, "velocity", around(r, tl_v3(0, 0, -2), 1));
    tl_json_open(out, "platform", '{');
    put_point(out, "position", tl_along(position, side, apart));
    put_point(out, "extent", extent);
    put_point(out, "velocity", around(r, tl_scale(heading, 4), 2));
    tl_json_close(out, '}');
    put_steps(r, tl_scale(heading, 0.3f), out);
}
