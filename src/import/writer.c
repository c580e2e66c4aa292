#include "import/writer.h"

#include "import/brushes.h"
#include "import/links.h"
#include "level/typed.h"
#include "json/write.h"

#include <stdio.h>
#include <string.h>

void writer_add_span(writer *w, int from, map_object *object, property *p) {
    if (!TL_PUSH(w->spans, ((span){from, w->out->bytes.count, object, p})))
        w->map->exhausted = true;
}

void writer_skip(const map_object *object, property *p, const char *cause) {
    char owner[64] = "the map";
    if (object)
        snprintf(owner, sizeof owner, "this %s", object_noun(object) ? object_noun(object) : "object");
    property_skip(p, owner, cause);
}

tl_bounds writer_box_of(const writer *w, const map_object *object) {
    const tl_vec3 corner = plan_point(w->map, w->plan, object->min, object->lane);
    return tl_bounds_include((tl_bounds){corner, corner}, plan_point(w->map, w->plan, object->max, object->lane));
}

// The id of the entity that a property names, or NULL.
static const char *id_linked(const writer *w, const property *p) {
    const map_object *other = object_linked(w->map, p);
    if (!other || !other->type)
        return NULL;
    return object_is_player(other) ? "player" : other->id;
}

static void skip_item(const property *p, const char *cause) {
    node_warn(p->at, "skipped \"%.40s\" in the property \"%.40s\": %s", p->text, p->name, cause);
}

// ---- Paths

typedef struct path {
    tl_text json;
    tl_vec3 last;
    bool keeps_depth;
} path;

static void add_stop(path *to, tl_vec3 point) {
    if (to->keeps_depth)
        point.x = to->last.x;
    if (tl_distance(point, to->last) > TL_SKIN)
        tl_json_put_tidy(&to->json, NULL, point.raw, 3);
    to->last = point;
}

// A line gives its points, and a polygon ends where it began. Anything else is one point.
static void add_outline(const writer *w, const map_object *shape, int lane, path *to) {
    const bool closed = shape->shape == SHAPE_POLYGON || (shape->shape == SHAPE_ROUND && !shape->type);
    const tl_vec2 centre = {{(shape->min.x + shape->max.x) / 2, (shape->min.y + shape->max.y) / 2}};
    if (!closed && shape->shape != SHAPE_LINE)
        add_stop(to, plan_point(w->map, w->plan, centre, lane));
    else
        for (int i = 0; i < shape->point_count + (closed ? 1 : 0) && shape->point_count; i++)
            add_stop(to, plan_point(w->map, w->plan, shape->points[i % shape->point_count], lane));
}

static void add_to_path(const writer *w, const map_object *object, const property *p, path *to) {
    const map_object *other = object_linked(w->map, p);
    const int lane = other && other->lane ? other->lane : object->lane;
    property *points = other && other != object ? properties_find(&other->properties, p->name) : NULL;
    if (p->kind == PROPERTY_POINT)
        add_stop(to, plan_point(w->map, w->plan, p->point, lane));
    else if (!other)
        skip_item(p, "what it names is not in the map");
    else if (!points || points->kind != PROPERTY_POINT)
        add_outline(w, other, lane, to);
    for (; points && points->kind == PROPERTY_POINT; points = property_next_item(points)) {
        add_stop(to, plan_point(w->map, w->plan, points->point, lane));
        points->used = true;
    }
}

// With no property, the object is itself the line.
static void put_path(const writer *w, const map_object *object, const tl_field *field, const property *first,
                     tl_vec3 position) {
    path made = {.last = position, .keeps_depth = properties_find(&object->properties, "depth") != NULL};
    if (!first)
        add_outline(w, object, object->lane, &made);
    for (const property *p = first; p; p = property_next_item(p))
        add_to_path(w, object, p, &made);
    tl_json_open(w->out, field->name, '[');
    tl_text_add(w->out, tl_text_string(&made.json));
    tl_json_close(w->out, ']');
    tl_text_free(&made.json);
}

// ---- Wires

// Several wires to one thing must all be on.
static void put_wires(const writer *w, const tl_field *field, property *first) {
    tl_text inputs = {0};
    int count = 0;
    for (property *p = first; p; p = p->next) {
        if (p->refused || !names_match(p->name, field->name))
            continue;
        p->used = true;
        const map_object *source = object_linked(w->map, p);
        tl_report refusal = {0};
        const tl_json *condition = *p->text == '{' ? tl_read_typed(*field, p->text, &w->map->arena, &refusal) : NULL;
        const int before = inputs.bytes.count;
        if (condition)
            tl_json_put_value(&inputs, NULL, condition);
        else if (source && source->type && (source->type->features & TL_TYPE_SIGNALS))
            tl_json_put_string(&inputs, NULL, source->id);
        else if (refusal.findings.count)
            skip_item(p, tl_text_string(&refusal.findings.items[0].message));
        else
            skip_item(p, "what it names is not in the level, or sends no signal");
        if (inputs.bytes.count > before)
            count++;
        tl_report_free(&refusal);
    }
    if (count)
        tl_text_format(w->out, count > 1 ? ", \"%s\": {\"all\": [%s]}" : ", \"%s\": %s", field->name,
                       tl_text_string(&inputs));
    tl_text_free(&inputs);
}

// ---- Other values

// A class with the members x, y and z, or pitch, yaw and roll, is three numbers. Those that are not set are 0.
static bool add_vector(const writer *w, const property *p, tl_text *typed) {
    static const char *const AXES[][3] = {{"x", "y", "z"}, {"pitch", "yaw", "roll"}};
    tl_report ignored = {0};
    const tl_json *value = tl_json_parse(&w->map->arena, &(tl_source){"", p->text, (int)strlen(p->text)}, &ignored);
    tl_report_free(&ignored);
    for (int set = 0; set < TL_COUNT(AXES) && value && value->kind == TL_JSON_OBJECT; set++) {
        float numbers[3];
        int found = 0;
        for (int axis = 0; axis < 3; axis++) {
            const tl_json *member = tl_json_get(value, AXES[set][axis]);
            numbers[axis] = (float)tl_json_number_or(member, 0);
            if (member && member->kind == TL_JSON_NUMBER)
                found++;
        }
        if (found && found == value->count) {
            tl_json_put_floats(typed, NULL, numbers, 3);
            return true;
        }
    }
    return false;
}

// As in "gun, fling".
static void add_words(const char *text, tl_text *typed) {
    tl_text word = {0};
    for (text += strspn(text, " ,"); *text; text += strspn(text, " ,")) {
        const int length = (int)strcspn(text, ",");
        tl_text_clear(&word);
        tl_text_add_bytes(&word, text, length);
        tl_json_put_string(typed, NULL, tl_text_string(&word));
        text += length;
    }
    tl_text_free(&word);
}

static void add_item(const writer *w, const tl_field *field, const property *p, tl_text *typed) {
    const char *id = p->kind == PROPERTY_REFERENCE ? id_linked(w, p) : NULL;
    if (id)
        tl_json_put_string(typed, NULL, id);
    else if (p->kind == PROPERTY_REFERENCE || p->kind == PROPERTY_POINT)
        skip_item(p, "it names no entity in the level");
    else if (field->kind == TL_FIELD_POINTS && add_vector(w, p, typed))
        return;
    else if (p->kind == PROPERTY_JSON || tl_field_is_numbers(field))
        tl_json_put_raw(typed, NULL, p->text);
    else if (field->kind == TL_FIELD_POINTS)
        tl_text_format(typed, "%s[%s]", typed->bytes.count > 1 ? ", " : "", p->text);
    else if (p->in_list || tl_field_holds(field, "hints")) // whose commas are part of the sentence
        tl_json_put_string(typed, NULL, p->text);
    else
        add_words(p->text, typed);
}

// The property as a person would type it for this key. Returns NULL, or why the key cannot take it.
static const char *as_typed(const writer *w, const tl_field *field, const property *first, tl_text *typed) {
    const bool takes_list = tl_field_is_numbers(field) || field->kind == TL_FIELD_LIST ||
                            field->kind == TL_FIELD_POINTS || (field->kind == TL_FIELD_ANYTHING && first->in_list);
    const bool is_link = first->kind == PROPERTY_REFERENCE;
    const char *material = strcmp(field->name, "material") == 0 ? material_called(w->map, first->text) : NULL;
    if (takes_list && (first->in_list || (field->kind == TL_FIELD_LIST && *first->text != '['))) {
        tl_text_add(typed, "[");
        for (const property *p = first; p; p = property_next_item(p))
            add_item(w, field, p, typed);
        tl_text_add(typed, "]");
    } else if (property_next_item(first)) {
        return "that key takes one value, not a list";
    } else if ((is_link || tl_field_holds(field, "id")) && !takes_list && id_linked(w, first)) {
        tl_text_add(typed, id_linked(w, first));
    } else if (is_link || first->kind == PROPERTY_POINT) {
        return is_link && !takes_list ? "what it names is not in the level" : "that key cannot take it";
    } else if (field->kind != TL_FIELD_VEC3 || !add_vector(w, first, typed)) {
        tl_text_add(typed, material ? material : first->text);
    }
    return NULL;
}

tl_vec3 writer_vector(const writer *w, const map_object *object, const char *name, tl_vec3 fallback) {
    const tl_field field = {name, TL_FIELD_VEC3, TL_ANY_POINT};
    const property *given = properties_find(&object->properties, name);
    tl_report ignored = {0};
    tl_text typed = {0};
    const tl_json *list = NULL;
    if (given && !as_typed(w, &field, given, &typed))
        list = tl_read_typed(field, tl_text_string(&typed), &w->map->arena, &ignored);
    for (int axis = 0; list && axis < 3; axis++)
        fallback.raw[axis] = (float)tl_json_number_or(tl_json_item(list, axis), 0);
    tl_text_free(&typed);
    tl_report_free(&ignored);
    return fallback;
}

static void put_typed(const writer *w, const map_object *object, const tl_field *field, property *p) {
    tl_report refusal = {0};
    tl_text typed = {0};
    const char *cause = as_typed(w, field, p, &typed);
    tl_field read_as = *field;
    if (field->kind == TL_FIELD_ANYTHING && *tl_text_string(&typed) == '[') // which would be taken for a word
        read_as.kind = TL_FIELD_LIST;
    const tl_json *value = cause ? NULL : tl_read_typed(read_as, tl_text_string(&typed), &w->map->arena, &refusal);
    if (refusal.findings.count)
        cause = tl_text_string(&refusal.findings.items[0].message);
    if (value && !value->next)
        tl_json_put_value(w->out, field->name, value);
    else
        writer_skip(object, p, cause ? cause : "that key cannot take it");
    tl_text_free(&typed);
    tl_report_free(&refusal);
}

void writer_put_key(writer *w, map_object *object, const tl_field *field, tl_vec3 position) {
    property *first = properties_find(object ? &object->properties : &w->map->properties, field->name);
    const bool takes_path = object && field->kind == TL_FIELD_POINTS;
    const int from = w->out->bytes.count;
    if (!first) {
        if (takes_path && object->is_own_path)
            put_path(w, object, field, NULL, position);
        return;
    }
    for (property *p = first; p; p = property_next_item(p))
        p->used = true;
    if (tl_field_holds(field, "condition"))
        put_wires(w, field, first);
    else if (takes_path &&
             (first->kind == PROPERTY_POINT || first->kind == PROPERTY_REFERENCE || object_linked(w->map, first)))
        put_path(w, object, field, first, position);
    else
        put_typed(w, object, field, first);
    writer_add_span(w, from, object, first);
}
