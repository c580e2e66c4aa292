#include "import/objects.h"

#include "game/entities/table.h"
#include "import/links.h"
#include "level/format.h"
#include "level/typed.h"
#include "json/write.h"

#include <string.h>

static const float BODY_CLEARANCE = 0.01f;
// A type lower than this, such as a button, keeps its height whatever box it is drawn in.
static const float FLAT = 0.3f;

static bool has_key(const tl_keys *keys, const char *name) {
    for (int i = 0; i < keys->count; i++)
        if (strcmp(keys->items[i].field->name, name) == 0)
            return true;
    return false;
}

static bool takes_path(const tl_keys *keys) {
    for (int i = 0; i < keys->count; i++)
        if (keys->items[i].field->kind == TL_FIELD_POINTS)
            return true;
    return false;
}

// ---- Places

static float back_wall(const writer *w) {
    return tl_lane_depth(&w->map->lanes, w->map->lanes.count - 1).y;
}

// A portal lies on the back wall, or else on the side of its box that it faces away from.
static tl_vec3 portal_position(const writer *w, const map_object *object, tl_bounds box) {
    tl_vec3 normal = writer_vector(w, object, "normal", tl_v3(-1, 0, 0)), extent = tl_bounds_extent(box);
    const float front_wall = tl_lane_depth(&w->map->lanes, 0).x;
    extent.x = normal.x < 0 ? back_wall(w) - box.min.x : box.min.x - front_wall;
    tl_vec3 position = tl_sub(tl_bounds_centre(box), tl_mul(tl_unit(normal), extent));
    position.z = normal.z == 0 && extent.z > 0 ? tl_max(position.z, box.min.z + TL_PORTAL_LENGTH / 2) : position.z;
    return position;
}

// An entity that has a size fills the object's box. A body stands on the bottom of the box. If the object is a point
// whose feet would be in a floor, the body is lifted onto that floor.
static tl_vec3 position_in(const writer *w, const map_object *object, tl_bounds box, bool sized) {
    const tl_entity_type *type = object->type;
    tl_vec3 position = tl_bounds_centre(box);
    const bool point = box.max.y <= box.min.y || box.max.z <= box.min.z;
    const float lift = (type->mount == TL_MOUNT_ORIGIN ? 0 : type->size.z / 2) +
                       (type->traits & TL_TRAIT_FREE_BODY ? BODY_CLEARANCE : 0);
    if (type->mount == TL_MOUNT_OPENING)
        position = portal_position(w, object, box);
    else if (type->features & TL_TYPE_BODILESS)
        position.x = type->mount == TL_MOUNT_WALL ? back_wall(w) : position.x;
    else if (point && plan_is_solid(w->plan, tl_along(position, TL_UP, -lift - BODY_CLEARANCE), object->lane) &&
             !plan_is_solid(w->plan, tl_along(position, TL_UP, 0.25f), object->lane))
        position.z = floorf(position.z - lift - BODY_CLEARANCE) + 1 + lift;
    else if (!point && (sized ? type->size.z < FLAT : type->mount != TL_MOUNT_CENTRE))
        position.z = box.min.z + lift;
    return position;
}

// Whether the type can be turned as its object is, and the object does not say otherwise.
static bool turns(const map_object *object, const tl_keys *keys) {
    return object->degrees != 0 && object->shape == SHAPE_BOX && object->point_count == 4 &&
           has_key(keys, "rotation") && !properties_find(&object->properties, "rotation");
}

static void warn_of_shape(const map_object *object, const tl_keys *keys, bool sized) {
    static const char *const SHAPES[] = {"rotation", "ellipse or capsule", "polygon", "polyline"};
    const char *noun = object->type->name;
    const bool fills = object->shape != SHAPE_LINE && object_fills_its_box(object);
    if (object->flipped)
        node_warn(object->at, "skipped the flip of this %s's tile", noun);
    if (object->is_own_path || turns(object, keys))
        return;
    if (!fills)
        node_warn(object->at, "this %s cannot follow its %s, and takes the upright box around it", noun,
                  SHAPES[object->shape]);
    else if (object->degrees != 0 && object->shape == SHAPE_BOX && (!sized || object->type->size.z < FLAT))
        node_warn(object->at, "skipped the rotation of this %s, which cannot be turned that way", noun);
}

// A map is flat, so the property "depth" gives an object its X. False if it has none that can be used.
static bool read_depth(const writer *w, const map_object *object, float *x) {
    static const tl_field FIELD = {"depth", TL_FIELD_FLOAT, TL_ANY_POINT};
    property *given = properties_find(&object->properties, FIELD.name);
    if (!given)
        return false;
    tl_report ignored = {0};
    const bool plain = properties_use(&object->properties, FIELD.name) && !property_next_item(given);
    const tl_json *number = plain ? tl_read_typed(FIELD, given->text, &w->map->arena, &ignored) : NULL;
    tl_report_free(&ignored);
    if (properties_find(&object->properties, "position"))
        writer_skip(object, given, "its \"position\" already has an X");
    else if (!number || number->next || number->kind != TL_JSON_NUMBER)
        writer_skip(object, given, "it must be one number: the X in metres, which grows away from the camera");
    if (given->refused)
        return false;
    *x = (float)tl_json_number_or(number, 0);
    if (*x > back_wall(w))
        node_warn(given->at, "a depth of %g is behind the back wall, which is at %g", (double)*x, (double)back_wall(w));
    return true;
}

static tl_vec3 write_place(const writer *w, const map_object *object, const tl_keys *keys) {
    const tl_entity_type *type = object->type;
    const tl_lanes *lanes = &w->map->lanes;
    tl_bounds box = writer_box_of(w, object);
    if (object->is_own_path) {
        box.min = plan_point(w->map, w->plan, object->points[0], object->lane);
        box.max = box.min;
    }
    tl_vec3 size = tl_sub(box.max, box.min);
    const bool sized = (size.y > 0 || size.z > 0) && (type->features & TL_TYPE_SIZED);
    tl_vec3 position = position_in(w, object, box, sized);
    size = tl_v3(type->size.x, size.y > 0 ? size.y : type->size.y,
                 size.z > 0 && type->size.z >= FLAT ? size.z : type->size.z);
    const bool has_depth = read_depth(w, object, &position.x);
    const bool spans =
        !has_depth && !object->lane && lanes->count > 1 && (!object->layer || (type->features & TL_TYPE_BARRIER));
    if (spans) {
        size.x += lanes->x[lanes->count - 1] - lanes->x[0];
        position.x = (lanes->x[0] + lanes->x[lanes->count - 1]) / 2;
    }
    if (turns(object, keys)) { // it stands on the middle of what was the bottom of its box
        const tl_vec2 a = object->points[2], b = object->points[3];
        const tl_vec3 foot = plan_point(w->map, w->plan, (tl_vec2){{(a.x + b.x) / 2, (a.y + b.y) / 2}}, object->lane);
        position = tl_v3(has_depth ? position.x : foot.x, foot.y, foot.z);
    }
    if (!properties_find(&object->properties, "position"))
        tl_json_put_tidy(w->out, "position", position.raw, 3);
    if ((sized || spans) && !properties_find(&object->properties, "size"))
        tl_json_put_tidy(w->out, "size", size.raw, 3);
    if (turns(object, keys))
        tl_json_put_tidy(w->out, "rotation", tl_v3(0, 0, object->degrees).raw, 3);
    warn_of_shape(object, keys, sized);
    return writer_vector(w, object, "position", position);
}

static void write_object(writer *w, map_object *object) {
    const bool player = object_is_player(object);
    const tl_keys keys = player ? tl_player_keys() : tl_entity_keys(object->type);
    const int from = w->out->bytes.count;
    object->is_own_path = (object->shape == SHAPE_LINE || object->shape == SHAPE_POLYGON) && object->point_count &&
                          takes_path(&keys) && !properties_find(&object->properties, "path");
    tl_json_open(w->out, NULL, '{');
    if (!player)
        tl_json_put_string(w->out, "type", object->type->name);
    if (object->id)
        tl_json_put_string(w->out, "id", object->id);
    const tl_vec3 position = write_place(w, object, &keys);
    for (int i = 0; i < keys.count; i++) {
        const tl_field *field = keys.items[i].field;
        if (!is_one_of(field->name, "id type"))
            writer_put_key(w, object, field, position);
        if (strcmp(field->name, "normal") == 0 && !properties_find(&object->properties, "normal"))
            tl_json_put_vec3(w->out, "normal", tl_v3(-1, 0, 0));
    }
    tl_json_close(w->out, '}');
    writer_add_span(w, from, object, NULL);
}

// ---- The player

static bool is_free(const writer *w, tl_vec3 feet) {
    if (!plan_is_solid(w->plan, tl_along(feet, TL_UP, -0.5f), 1) ||
        plan_is_solid(w->plan, tl_along(feet, TL_UP, 0.5f), 1) ||
        plan_is_solid(w->plan, tl_along(feet, TL_UP, 1.5f), 1))
        return false;
    const tl_bounds body = {tl_add(feet, tl_v3(-1, -0.8f, 0.1f)), tl_add(feet, tl_v3(1, 0.8f, 1.7f))};
    for (int i = 0; i < w->map->objects.count; i++)
        if (object_noun(&w->map->objects.items[i]) && tl_bounds_meet(body, writer_box_of(w, &w->map->objects.items[i])))
            return false;
    return true;
}

// The leftmost floor with room to stand, and of those the lowest. The roof is the last resort.
static tl_vec3 free_place(const writer *w) {
    const plan *p = w->plan;
    const tl_vec3 corner =
        tl_v3(w->map->lanes.x[0], (float)(p->left - p->zero_column) + 0.5f, (float)(p->zero_row - p->top - p->height));
    for (int highest = p->height - 2; highest <= p->height; highest += 2)
        for (int column = 0; column < p->width; column++)
            for (int storey = 1; storey <= highest; storey++)
                if (is_free(w, tl_add(corner, tl_v3(0, (float)column, (float)storey))))
                    return tl_add(corner, tl_v3(0, (float)column, (float)storey));
    return tl_along(corner, TL_UP, (float)p->height);
}

void player_write(writer *w) {
    tl_text_add(w->out, "  \"player\": ");
    for (int i = 0; i < w->map->objects.count; i++) {
        if (object_is_player(&w->map->objects.items[i])) {
            write_object(w, &w->map->objects.items[i]);
            return;
        }
    }
    const tl_vec3 start = tl_along(free_place(w), TL_UP, TL_ENTITY_TABLE.player->size.z / 2 + BODY_CLEARANCE);
    tl_json_open(w->out, NULL, '{');
    tl_json_put_tidy(w->out, "position", start.raw, 3);
    tl_json_close(w->out, '}');
    node_warn((node){.file = w->map->root.file},
              "the map has no object of class \"player\", so the player starts at a free place, [%g, %g, %g]",
              (double)start.x, (double)start.y, (double)start.z);
}

int entities_write(writer *w) {
    tl_text_add(w->out, "  \"entities\": [");
    tl_json_open(&w->keys, "entities", '[');
    int count = 0;
    for (int i = 0; i < w->map->objects.count; i++) {
        map_object *object = &w->map->objects.items[i];
        if (object->type && !object_is_player(object)) {
            tl_text_add(w->out, count > 0 ? ",\n    " : "\n    ");
            count++;
            write_object(w, object);
            tl_json_put_string(&w->keys, NULL, object->key);
        }
    }
    tl_json_close(&w->keys, ']');
    tl_text_add(w->out, count ? "\n  ]\n" : "]\n");
    return count;
}
