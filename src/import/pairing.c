#include "import/pairing.h"

#include <string.h>

bool json_same(const tl_json *a, const tl_json *b) {
    if (!a || !b)
        return a == b;
    if (a->kind != b->kind || a->count != b->count)
        return false;
    if (a->kind == TL_JSON_BOOL)
        return a->boolean == b->boolean;
    if (a->kind == TL_JSON_NUMBER)
        return a->number == b->number;
    if (a->kind == TL_JSON_STRING)
        return strcmp(a->string, b->string) == 0;
    if (a->kind == TL_JSON_NULL)
        return true;
    for (const tl_json *x = a->first, *y = b->first; x; x = x->next, y = y->next)
        if (!json_same(x, x->key && strcmp(x->key, y->key) != 0 ? tl_json_get(b, x->key) : y))
            return false;
    return true;
}

item_list items_of(tl_arena *arena, const tl_json *list, const tl_json *keys) {
    item_list made = {TL_NEW(arena, item, tl_json_first(list) ? list->count : 1)};
    const tl_json *key = tl_json_first(keys);
    for (const tl_json *json = tl_json_first(list); json && made.items; json = json->next) {
        made.items[made.count] = (item){json, tl_json_string_or(key, "")};
        made.count++;
        key = key ? key->next : NULL;
    }
    return made;
}

// From the surest to the least sure.
typedef enum test { SAME_KEY, SAME_ID, SAME_VALUE, SAME_POSITION, MOSTLY_SAME, SAME_TYPE, TEST_COUNT } test;

static bool same_member(const item *a, const item *b, const char *key) {
    return tl_json_get(a->json, key) && json_same(tl_json_get(a->json, key), tl_json_get(b->json, key));
}

static int shared_members(const item *a, const item *b) {
    int shared = 0;
    for (const tl_json *member = a->json->kind == TL_JSON_OBJECT ? a->json->first : NULL; member; member = member->next)
        if (json_same(member, tl_json_get(b->json, member->key)))
            shared++;
    return shared;
}

static bool passes(test t, const item *a, const item *b) {
    if (t == SAME_VALUE)
        return json_same(a->json, b->json);
    if (t == SAME_KEY && strcmp(a->key, b->key) != 0)
        return false;
    if (!json_same(tl_json_get(a->json, "type"), tl_json_get(b->json, "type")))
        return false;
    if (t == SAME_KEY)
        return true;
    if (t == SAME_ID)
        return same_member(a, b, "id");
    if (*a->key && *b->key) // the map itself says that they are different objects
        return false;
    if (t == SAME_POSITION)
        return same_member(a, b, "position") || same_member(a, b, "min") || same_member(a, b, "points");
    return shared_members(a, b) >= (t == MOSTLY_SAME ? 2 : 1);
}

const int *items_pair(tl_arena *arena, item_list from, item_list to) {
    int *partners = TL_NEW(arena, int, from.count + 1);
    bool *taken = TL_NEW(arena, bool, to.count + 1);
    if (!partners || !taken)
        return NULL;
    for (int i = 0; i < from.count; i++)
        partners[i] = -1;
    for (test t = 0; t < TEST_COUNT; t++) {
        int next = 0; // the lists are mostly in the same order, so each search starts after the last match
        for (int i = 0; i < from.count; i++) {
            const item *a = &from.items[i];
            if ((t == SAME_KEY && (!*a->key || !to.count)) || (t == SAME_ID && !tl_json_get(a->json, "id")))
                continue;
            for (int step = 0; step < to.count && partners[i] < 0; step++) {
                const int k = (next + step) % to.count;
                if (!taken[k] && passes(t, a, &to.items[k])) {
                    partners[i] = k;
                    taken[k] = true;
                    next = k + 1;
                }
            }
        }
    }
    return partners;
}
