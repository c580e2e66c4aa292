#include "editor/conditions.h"

#include "json/write.h"

// NULL if it is no group.
static const tl_json *list_of(const tl_json *group) {
    return tl_json_get(group, "any") ? tl_json_get(group, "any") : tl_json_get(group, "all");
}

static void add_terms(const tl_json *value, int depth, term_list *out) {
    const tl_json *negated = tl_json_get(value, "not");
    const term t = {value, negated ? negated : value, depth};
    (void)TL_PUSH(*out, t);
    for (const tl_json *item = tl_json_first(list_of(t.inner)); item; item = item->next)
        add_terms(item, depth + 1, out);
}

void condition_terms(const tl_json *condition, term_list *out) {
    if (condition && condition->kind != TL_JSON_ARRAY)
        add_terms(condition, 0, out);
    for (const tl_json *item = tl_json_first(condition); item; item = item->next)
        add_terms(item, 0, out);
}

const char *term_group(term t) {
    if (!list_of(t.inner))
        return NULL;
    return tl_json_get(t.inner, "any") ? "any" : "all";
}

// In each of these the later splice comes first, so that the earlier one's place stays as it was.
void term_negate(document *d, term t) {
    if (t.outer == t.inner) {
        document_splice(d, t.outer->end, t.outer->end, "}");
        document_splice(d, t.outer->start, t.outer->start, "{\"not\": ");
    } else {
        document_splice(d, t.inner->end, t.outer->end, "");
        document_splice(d, t.outer->start, t.inner->start, "");
    }
}

void term_switch_group(document *d, term t) {
    const tl_json *list = list_of(t.inner);
    if (list)
        document_splice(d, list->key_start, list->start, tl_json_get(t.inner, "any") ? "\"all\": " : "\"any\": ");
}

void condition_add(document *d, const tl_json *entity, const char *key, const char *id) {
    const tl_json *condition = tl_json_get(entity, key), *list = list_of(condition);
    tl_text json = {0};
    if (condition && !tl_json_first(list))
        tl_text_format(&json, "{\"all\": [%.*s", condition->end - condition->start,
                       tl_text_string(&d->text) + condition->start);
    tl_json_put_string(&json, NULL, id);
    if (tl_json_first(list)) {
        patch_append(d, list, tl_text_string(&json));
    } else {
        tl_text_add(&json, condition ? "]}" : "");
        patch_set(d, entity, key, tl_text_string(&json));
    }
    tl_text_free(&json);
}

void condition_add_to_list(document *d, const tl_json *entity, const char *key, const char *id) {
    const tl_json *list = tl_json_get(entity, key);
    tl_text json = {0};
    if (tl_json_first(list)) {
        tl_json_put_string(&json, NULL, id);
        patch_append(d, list, tl_text_string(&json));
    } else {
        tl_json_open(&json, NULL, '[');
        tl_json_put_string(&json, NULL, id);
        tl_json_close(&json, ']');
        patch_set(d, entity, key, tl_text_string(&json));
    }
    tl_text_free(&json);
}

void condition_remove(document *d, const tl_json *entity, const tl_json *condition, const tl_json *part) {
    const tl_json *parent = entity, *child = condition;
    for (const tl_json *at = condition; at != part;) {
        const tl_json *inner = at->first;
        while (inner->end <= part->start)
            inner = inner->next;
        if (at->count > 1) {
            parent = at;
            child = inner;
        }
        at = inner;
    }
    const tl_json *left = parent->first == child ? child->next : parent->first;
    if (parent == list_of(condition) && parent->count == 2 && left->kind == TL_JSON_STRING)
        patch_string(d, condition, left->string); // one id is left, so it replaces the group
    else
        patch_remove(d, parent, child);
}
