#include "conform/reference/reference.h"

#include "conform/reference/bodies.h"
#include "conform/reference/question.h"
#include "replay/fixed_timestep.h"

#include <assert.h>
#include <string.h>
#include <throughline/views.h>

enum { MAX_LANES = 8, MAX_VIEWS = 96 };

static tl_vec3 ray_in(const tl_json *q) {
    const tl_view view = view_in(q);
    const tl_lens lens = tl_lens_make(&view, pair_in(q, "viewport"));
    return tl_pick_ray(&view.axes, &lens, pair_in(q, "pixel"));
}

static void project(const tl_json *q, tl_text *out) {
    const tl_view view = view_in(q);
    const tl_vec3 in_view = tl_world_to_view(&view, vector_in(q, "point"));
    const tl_vec2 cursor = tl_screen_to_cursor(tl_view_to_screen(&view, in_view)), viewport = pair_in(q, "viewport");
    tl_json_put_vec3(out, "in_view", in_view);
    tl_json_put_floats(out, "pixel", (const float[]){cursor.x * viewport.x, cursor.y * viewport.y}, 2);
}

static void loop(const tl_json *q, tl_text *out) {
    tl_fixed_timestep timestep = {0};
    tl_json_open(out, "ticks", '[');
    TL_JSON_EACH (frame, tl_json_get(q, "frames"))
        tl_json_put_int(out, NULL, tl_fixed_timestep_advance(&timestep, frame->number));
    tl_json_close(out, ']');
    tl_json_put_float(out, "alpha", tl_fixed_timestep_alpha(&timestep));
}

static void snap(const tl_json *q, tl_text *out) {
    const tl_view view = view_in(q);
    const tl_snap snapped = tl_snap_point(&view, vector_in(q, "point"));
    tl_json_put_bool(out, "on_screen", snapped.on_screen);
    tl_json_put_vec3(out, "point", snapped.point);
}

static void snap_box(const tl_json *q, tl_text *out) {
    const tl_view view = view_in(q);
    tl_json_put_vec3(out, "move",
                     tl_snap_box(&view, vector_in(q, "centre"), vector_in(q, "extent"),
                                 flag_in(q, "hold") ? TL_BOTTOM_HOLD : TL_BOTTOM_OPEN));
}

static void pick_ray(const tl_json *q, tl_text *out) {
    tl_json_put_vec3(out, "direction", ray_in(q));
}

static void write_hit(const tl_geometry_hit *hit, tl_text *out) {
    tl_json_put_bool(out, "hit", hit->hit);
    if (!hit->hit || hit->start_solid)
        return;
    tl_json_put_int(out, "solid", hit->solid);
    tl_json_put_vec3(out, "position", hit->position);
    tl_json_put_vec3(out, "normal", hit->normal);
}

static void trace(const tl_json *q, const tl_geometry *geometry, tl_text *out) {
    const tl_geometry_hit hit =
        tl_geometry_sweep(geometry, vector_in(q, "from"), vector_in(q, "to"), vector_in(q, "extent"));
    write_hit(&hit, out);
    tl_json_put_bool(out, "start_solid", hit.start_solid);
    tl_json_put_float(out, "t", hit.t);
}

static void pick(const tl_json *q, const tl_geometry *geometry, tl_text *out) {
    tl_portal storage[MAX_PORTALS];
    const tl_geometry_hit hit = tl_geometry_pick(geometry, portals_in(q, storage), view_in(q).eye, ray_in(q));
    write_hit(&hit, out);
    tl_json_put_int(out, "portals", hit.portals);
}

static void place(const tl_json *q, const tl_geometry *geometry, tl_text *out) {
    tl_portal storage[MAX_PORTALS];
    float lanes[MAX_LANES];
    int lane_count = 0;
    for (const tl_json *lane = tl_json_first(tl_json_get(q, "lanes")); lane && lane_count < MAX_LANES;
         lane = lane->next) {
        lanes[lane_count] = (float)lane->number;
        lane_count++;
    }
    const tl_placement found = tl_geometry_place(geometry, portals_in(q, storage), TL_NO_PORTAL, lanes, lane_count,
                                                 vector_in(q, "from"), vector_in(q, "to"));
    tl_json_put_bool(out, "placed", found.result == TL_PLACED);
    if (found.result == TL_PLACED) {
        tl_json_put_vec3(out, "position", found.portal.position);
        tl_json_put_vec3(out, "normal", found.portal.normal);
        tl_json_put_vec3(out, "up", found.portal.up);
    }
}

static void transform(const tl_json *q, tl_text *out) {
    const tl_portal entry = portal_of(tl_json_get(q, "entry")), exit = portal_of(tl_json_get(q, "exit"));
    tl_json_put_vec3(out, "point", tl_entry_to_exit_point(&entry, &exit, vector_in(q, "point")));
    tl_json_put_vec3(out, "direction", tl_entry_to_exit_direction(&entry, &exit, vector_in(q, "direction")));
    tl_json_put_vec3(out, "box", tl_entry_to_exit_box(&entry, &exit, vector_in(q, "point"), vector_in(q, "extent")));
}

static void cross(const tl_json *q, tl_text *out) {
    const tl_portal portal = portal_of(tl_json_get(q, "portal"));
    float t = 0;
    const bool crossed = tl_portal_crossed(&portal, vector_in(q, "from"), vector_in(q, "to"), &t);
    tl_json_put_bool(out, "crossed", crossed);
    if (crossed)
        tl_json_put_float(out, "t", t);
}

static void oblique(const tl_json *q, tl_text *out) {
    const tl_view view = view_in(q);
    const tl_plane plane = tl_plane_through(vector_in(q, "point"), tl_unit(vector_in(q, "normal")));
    const tl_matrix matrix = tl_oblique_view_to_clip(&view, plane, (tl_rect){pair_in(q, "min"), pair_in(q, "max")});
    tl_json_open(out, "rows", '[');
    for (int row = 0; row < 4; row++)
        tl_json_put_floats(
            out, NULL, (const float[]){matrix.raw[0][row], matrix.raw[1][row], matrix.raw[2][row], matrix.raw[3][row]},
            4);
    tl_json_close(out, ']');
}

static void arrival(const tl_json *q, tl_text *out) {
    const tl_portal entry = portal_of(tl_json_get(q, "entry")), exit = portal_of(tl_json_get(q, "exit"));
    tl_json_put_float(out, "time",
                      tl_crossing_time(&entry, vector_in(q, "position"), vector_in(q, "velocity"),
                                       vector_in(q, "acceleration"), number_in(q, "seconds")));
    tl_json_put_float(out, "least_speed", tl_least_exit_speed(&exit, vector_in(q, "extent"), number_in(q, "gravity")));
}

static void views(const tl_json *q, tl_text *out) {
    tl_portal storage[MAX_PORTALS];
    tl_portal_view listed[MAX_VIEWS];
    const tl_views_desc desc = {
        .camera = view_in(q), .portals = portals_in(q, storage), .depth = (int)number_in(q, "depth")};
    const int count = tl_list_views(&desc, listed, tl_min_int((int)number_in(q, "capacity"), MAX_VIEWS));
    tl_json_open(out, "views", '[');
    for (const tl_portal_view *view = listed + 1; view < listed + count; view++) {
        tl_json_open(out, NULL, '{');
        tl_json_put_int(out, "parent", view->parent);
        tl_json_put_int(out, "entry", view->entry);
        tl_json_put_floats(out, "min", view->rect.min.raw, 2);
        tl_json_put_floats(out, "max", view->rect.max.raw, 2);
        tl_json_put_vec3(out, "eye", view->camera.eye);
        tl_json_put_bool(out, "oblique", !view->cuts_in_shader);
        tl_json_close(out, '}');
    }
    tl_json_close(out, ']');
}

// It has one of the three functions.
typedef struct operation {
    const char *op;
    void (*plain)(const tl_json *q, tl_text *out);
    void (*among_solids)(const tl_json *q, const tl_geometry *geometry, tl_text *out);
    bool (*in_room)(const tl_json *q, tl_room *room, tl_text *out);
} operation;

static const operation OPERATIONS[] = {
    {"project", .plain = project},
    {"loop", .plain = loop},
    {"snap", .plain = snap},
    {"snap_box", .plain = snap_box},
    {"pick_ray", .plain = pick_ray},
    {"transform", .plain = transform},
    {"cross", .plain = cross},
    {"oblique", .plain = oblique},
    {"arrival", .plain = arrival},
    {"views", .plain = views},
    {"trace", .among_solids = trace},
    {"pick", .among_solids = pick},
    {"place", .among_solids = place},
    {"place_slanted", .among_solids = place},
    {"sweep", .in_room = answer_sweep},
    {"move", .in_room = answer_move},
    {"ride", .in_room = answer_move},
};

static bool answer_in_room(const operation *o, const tl_json *q, const tl_geometry *geometry, tl_text *out) {
    tl_portal storage[MAX_PORTALS];
    const float gravity = number_in(q, "gravity");
    const tl_room_desc desc = {.geometry = geometry,
                               .portals = portals_in(q, storage),
                               .max_boxes = 2,
                               .gravity = gravity,
                               .weightless = gravity == 0};
    tl_room *room = tl_room_create(&desc, NULL);
    const bool answered = room && o->in_room(q, room, out);
    tl_room_free(room);
    return answered;
}

static bool answer(const operation *o, const tl_json *q, tl_text *out) {
    if (o->plain) {
        o->plain(q, out);
        return true;
    }
    tl_geometry *geometry = geometry_in(q);
    if (!geometry)
        return false;
    bool answered = true;
    if (o->among_solids)
        o->among_solids(q, geometry, out);
    else
        answered = answer_in_room(o, q, geometry, out);
    tl_geometry_free(geometry);
    return answered;
}

bool reference_answer(const tl_json *question, message *out) {
    const char *op = tl_json_string_or(tl_json_get(question, "op"), "");
    int i = 0;
    while (i < TL_COUNT(OPERATIONS) && strcmp(OPERATIONS[i].op, op) != 0)
        i++;
    assert(i < TL_COUNT(OPERATIONS));
    tl_json_open(&out->text, NULL, '{');
    const bool answered = answer(&OPERATIONS[i], question, &out->text);
    tl_json_close(&out->text, '}');
    return answered && message_parse(out);
}
