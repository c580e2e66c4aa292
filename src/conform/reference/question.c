#include "conform/reference/question.h"

#include "core/vec.h"

enum { MAX_SOLIDS = 32 };

static float number_at(const tl_json *list, int index) {
    return (float)tl_json_number_or(tl_json_item(list, index), 0);
}

tl_vec3 vec3_of(const tl_json *list) {
    return tl_v3(number_at(list, 0), number_at(list, 1), number_at(list, 2));
}

tl_vec3 vector_in(const tl_json *object, const char *key) {
    return vec3_of(tl_json_get(object, key));
}

tl_vec2 pair_in(const tl_json *object, const char *key) {
    const tl_vec3 v = vector_in(object, key);
    return (tl_vec2){{v.x, v.y}};
}

float number_in(const tl_json *object, const char *key) {
    return (float)tl_json_number_or(tl_json_get(object, key), 0);
}

bool flag_in(const tl_json *object, const char *key) {
    const tl_json *value = tl_json_get(object, key);
    return value && value->boolean;
}

tl_view view_in(const tl_json *q) {
    const tl_json *object = tl_json_get(q, "camera");
    const tl_vec3 turn = vector_in(object, "rotation");
    const tl_camera camera = {vector_in(object, "position"), {turn.x, turn.y, turn.z}, number_in(object, "fov")};
    const tl_vec2 viewport = pair_in(q, "viewport");
    return tl_view_from_camera(&camera, viewport.x / viewport.y);
}

tl_portal portal_of(const tl_json *object) {
    const tl_vec2 size = pair_in(object, "size");
    tl_portal portal = tl_portal_make(vector_in(object, "position"), vector_in(object, "normal"),
                                      vector_in(object, "up"), size.x, size.y);
    portal.link = (tl_portal_id)tl_json_number_or(tl_json_get(object, "link"), TL_NO_PORTAL);
    return portal;
}

tl_portals portals_in(const tl_json *q, tl_portal storage[MAX_PORTALS]) {
    int count = 0;
    for (const tl_json *item = tl_json_first(tl_json_get(q, "portals")); item && count < MAX_PORTALS;
         item = item->next) {
        storage[count] = portal_of(item);
        count++;
    }
    return (tl_portals){storage, count};
}

int points_in(const tl_json *solid, tl_vec3 points[MAX_POINTS]) {
    int count = 0;
    for (const tl_json *item = tl_json_first(tl_json_get(solid, "points")); item && count < MAX_POINTS;
         item = item->next) {
        points[count] = vec3_of(item);
        count++;
    }
    return count;
}

tl_geometry *geometry_in(const tl_json *q) {
    tl_solid solids[MAX_SOLIDS];
    tl_vec3 points[MAX_SOLIDS][MAX_POINTS];
    int count = 0;
    for (const tl_json *item = tl_json_first(tl_json_get(q, "solids")); item && count < MAX_SOLIDS; item = item->next) {
        tl_solid *solid = &solids[count];
        *solid = (tl_solid){.box = {vector_in(item, "min"), vector_in(item, "max")},
                            .points = points[count],
                            .point_count = points_in(item, points[count]),
                            .portalable = flag_in(item, "portalable"),
                            .cutaway = flag_in(item, "cutaway")};
        count++;
    }
    return tl_geometry_create(solids, count, NULL);
}
