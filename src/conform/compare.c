#include "conform/compare.h"

#include "collide/sweep.h"
#include "conform/reference/question.h"
#include "json/write.h"

#include <string.h>

// Wide enough for a port in doubles, or in floats summed in another order, and a quarter of a sweep's skin.
static const double TOLERANCE = 0.001, PIXEL_TOLERANCE = 0.05;

static bool agrees(const tl_json *expected, const tl_json *got, double tolerance) {
    if (!got || got->kind != expected->kind)
        return false;
    if (expected->kind == TL_JSON_BOOL)
        return got->boolean == expected->boolean;
    if (expected->kind == TL_JSON_NUMBER)
        return fabs(got->number - expected->number) <= tolerance;
    if (expected->kind == TL_JSON_OBJECT)
        return !find_difference(expected, got).key;
    bool same = got->count == expected->count;
    for (const tl_json *a = expected->first, *b = got->first; same && a; a = a->next, b = b->next)
        same = agrees(a, b, tolerance);
    return same;
}

// Looks inside two lists of objects. There is no key if they differ only in length.
static difference find_in_items(const tl_json *expected, const tl_json *got) {
    int item = 1;
    for (const tl_json *a = tl_json_first(expected), *b = tl_json_first(got); a && b; a = a->next, b = b->next) {
        difference found = a->kind == TL_JSON_OBJECT ? find_difference(a, b) : (difference){0};
        if (found.key) {
            found.list = expected->key;
            found.item = item;
            return found;
        }
        item++;
    }
    return (difference){0};
}

difference find_difference(const tl_json *expected, const tl_json *got) {
    TL_JSON_EACH (value, expected) {
        const tl_json *given = tl_json_get(got, value->key);
        if (agrees(value, given, strcmp(value->key, "pixel") == 0 ? PIXEL_TOLERANCE : TOLERANCE))
            continue;
        const difference inner = find_in_items(value, given);
        return inner.key ? inner : (difference){.key = value->key, .expected = value, .got = given};
    }
    return (difference){0};
}

int difference_tick(const difference *d) {
    return d->list && strcmp(d->list, "states") == 0 ? d->item : 0;
}

// ---- Words

static bool is_near(tl_vec3 a, tl_vec3 b) {
    return (double)tl_max_component(tl_abs(tl_sub(a, b))) <= TOLERANCE;
}

// The marks that common slips leave on a vector, or NULL.
static const char *symptom_of(tl_vec3 right, tl_vec3 got) {
    static const char *const REVERSED[] = {"its first part has the wrong sign", "its second part has the wrong sign",
                                           "its third part has the wrong sign"};
    for (int axis = 0; axis < 3; axis++)
        if (is_near(tl_sub(right, tl_axis(axis, 2 * right.raw[axis])), got))
            return REVERSED[axis];
    if (is_near(tl_negate(right), got))
        return "it is reversed";
    if (is_near(tl_v3(right.x, right.z, right.y), got))
        return "Y and Z are swapped";
    if (fabsf(tl_distance(right, got) - TL_SKIN) < TL_SKIN / 50)
        return "it is out by one skin, 1/256 m";
    return is_near(tl_unit(right), got) ? "it should not be normalised" : NULL;
}

// Whether it is a flag, a number or a vector, and so is short enough to quote.
static bool is_brief(const tl_json *value) {
    if (value->kind != TL_JSON_ARRAY)
        return value->kind != TL_JSON_OBJECT && value->kind != TL_JSON_STRING;
    bool brief = value->count <= 3;
    TL_JSON_EACH (item, value)
        brief = brief && item->kind == TL_JSON_NUMBER;
    return brief;
}

void difference_describe(const difference *d, tl_text *out) {
    tl_text_format(out, "\"%s\" %s", d->key, d->got ? "differs" : "is missing");
    if (d->list)
        tl_text_format(out, difference_tick(d) ? " after tick %d" : " in view %d", d->item);
    if (!d->got)
        return;
    const bool lists = d->expected->kind == TL_JSON_ARRAY && d->got->kind == TL_JSON_ARRAY;
    if (lists && d->expected->count != d->got->count) {
        tl_text_format(out, ": its length is %d, and should be %d", d->got->count, d->expected->count);
    } else if (is_brief(d->expected) && is_brief(d->got)) {
        tl_text_add(out, ": it is ");
        tl_json_put_value(out, NULL, d->got);
        tl_text_add(out, ", and should be ");
        tl_json_put_value(out, NULL, d->expected);
        const char *symptom = lists ? symptom_of(vec3_of(d->expected), vec3_of(d->got)) : NULL;
        if (symptom)
            tl_text_format(out, "; %s", symptom);
    }
}
