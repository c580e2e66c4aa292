#include "import/merge.h"

#include "content/patch.h"
#include "import/merge_grid.h"
#include "import/names.h"
#include "import/pairing.h"
#include "json/write.h"

#include <stdlib.h>
#include <string.h>

// The edited version's values keep their places only while the text before them is unchanged. So the first pass works
// from the end of the text to its start, and what it cannot do that way is left for the second.

// One thing in each version. Any may be NULL.
typedef struct trio {
    const tl_json *base, *edited, *fresh;
} trio;

static bool is_kind(const tl_json *value, tl_json_kind kind) {
    return value && value->kind == kind;
}

static trio member_of(trio t, const char *key) {
    return (trio){tl_json_get(t.base, key), tl_json_get(t.edited, key), tl_json_get(t.fresh, key)};
}

static item_list children_of(versions *v, const tl_json *parent) {
    const tl_json as_list = {.kind = TL_JSON_ARRAY, .count = parent->count, .first = parent->first};
    return items_of(v->arena, &as_list, NULL);
}

// ---- Values

// Whether the level should take the map's value, or its lack of one. `at` is the place for a warning.
static bool takes_fresh(const versions *v, trio t, const char *key, const tl_json *at) {
    if (json_same(t.base, t.fresh) || json_same(t.edited, t.fresh))
        return false;
    if (json_same(t.base, t.edited))
        return true;
    const char *edited = version_text(v, &v->edited, t.edited), *fresh = version_text(v, &v->fresh, t.fresh);
    if (v->base.root)
        versions_warn(v, at, "\"%.40s\" has changed both here and in the map; kept %.200s, though the map has %.200s",
                      key, edited, fresh);
    else
        versions_warn(v, at, "\"%.40s\" was %.200s, and is now the map's %.200s", key, edited, fresh);
    return !v->base.root;
}

// Only the parts that differ, so that a comment among them stays.
static void replace_value(versions *v, const tl_json *edited, const tl_json *fresh) {
    if (json_same(edited, fresh))
        return;
    if (edited->kind != TL_JSON_ARRAY || fresh->kind != TL_JSON_ARRAY || edited->count != fresh->count) {
        patch_replace(&v->merged, edited, version_text(v, &v->fresh, fresh));
        return;
    }
    const item_list old = children_of(v, edited), new = children_of(v, fresh);
    for (int i = tl_min_int(old.count, new.count) - 1; i >= 0; i--)
        replace_value(v, old.items[i].json, new.items[i].json);
}

static bool is_three_numbers(const tl_json *value) {
    if (!is_kind(value, TL_JSON_ARRAY) || value->count != 3)
        return false;
    TL_JSON_EACH (number, value)
        if (number->kind != TL_JSON_NUMBER)
            return false;
    return true;
}

// A direction, such as a portal's normal, is not one: half of an edit and half of the map's would point a third way.
static bool has_separate_axes(trio t) {
    return is_one_of(t.edited->key, "position size scale rotation velocity min max") && is_three_numbers(t.base) &&
           is_three_numbers(t.edited) && is_three_numbers(t.fresh);
}

static void merge_axes(versions *v, trio t) {
    const char *kept[3];
    bool clashes = false;
    for (int axis = 2; axis >= 0; axis--) {
        const trio part = {tl_json_item(t.base, axis), tl_json_item(t.edited, axis), tl_json_item(t.fresh, axis)};
        const bool untouched = json_same(part.base, part.edited);
        kept[axis] = untouched ? version_text(v, &v->fresh, part.fresh) : version_text(v, &v->edited, part.edited);
        if (untouched)
            replace_value(v, part.edited, part.fresh);
        else if (!json_same(part.base, part.fresh) && !json_same(part.edited, part.fresh))
            clashes = true;
    }
    if (clashes)
        versions_warn(
            v, t.edited,
            "\"%.40s\" has changed both here and in the map; kept [%.40s, %.40s, %.40s], though the map has %.200s",
            t.edited->key, kept[0], kept[1], kept[2], version_text(v, &v->fresh, t.fresh));
}

static void merge_object(versions *v, trio t);

static void merge_member(versions *v, const tl_json *parent, trio t) {
    const bool objects = is_kind(t.edited, TL_JSON_OBJECT) && is_kind(t.fresh, TL_JSON_OBJECT);
    if (objects && (is_kind(t.base, TL_JSON_OBJECT) || (!v->base.root && !tl_same_word(t.edited->key, "when"))))
        merge_object(v, t);
    else if (has_separate_axes(t))
        merge_axes(v, t);
    else if (!takes_fresh(v, t, t.edited->key, t.edited))
        return;
    else if (t.fresh)
        replace_value(v, t.edited, t.fresh);
    else
        patch_remove(&v->merged, parent, t.edited);
}

static void merge_object(versions *v, trio t) {
    tl_text added = {0};
    TL_JSON_EACH (fresh, t.fresh) {
        const trio member = member_of(t, fresh->key);
        if (!member.edited && takes_fresh(v, member, fresh->key, t.edited))
            tl_json_put_raw(&added, fresh->key, version_text(v, &v->fresh, fresh));
    }
    if (added.bytes.count)
        patch_append(&v->merged, t.edited, tl_text_string(&added));
    tl_text_free(&added);
    const item_list members = children_of(v, t.edited);
    for (int i = members.count - 1; i >= 0; i--) {
        trio member = member_of(t, members.items[i].json->key);
        member.edited = members.items[i].json;
        merge_member(v, t.edited, member);
    }
}

// ---- Lists of entities or solids

typedef struct list_merge {
    const char *key;
    item_list edited, fresh;
    trio *trios;  // for each edited item
    bool *is_new; // for each fresh item
} list_merge;

static const char *noun_of(const tl_json *thing) {
    return tl_json_string_or(tl_json_get(thing, "type"), "solid");
}

static bool has_comment(const versions *v, const tl_json *value) {
    bool quoted = false;
    for (int i = value->start; i < value->end; i++) {
        const char c = v->edited.source.text[i];
        if (c == '/' && !quoted)
            return true;
        if (c == '"')
            quoted = !quoted;
        if (c == '\\')
            i++;
    }
    return false;
}

static void follow_base(versions *v, list_merge *m) {
    const item_list base = items_of(v->arena, tl_json_get(v->base.root, m->key), tl_json_get(v->base.keys, m->key));
    const int *in_edited = items_pair(v->arena, base, m->edited), *in_fresh = items_pair(v->arena, base, m->fresh);
    for (int i = 0; i < base.count && in_edited && in_fresh; i++) {
        const tl_json *was = base.items[i].json, *fresh = in_fresh[i] < 0 ? NULL : m->fresh.items[in_fresh[i]].json;
        if (fresh)
            m->is_new[in_fresh[i]] = false;
        if (in_edited[i] >= 0)
            m->trios[in_edited[i]] = (trio){was, m->edited.items[in_edited[i]].json, fresh};
        else if (fresh && !json_same(was, fresh))
            versions_warn(v, tl_json_get(v->edited.root, m->key),
                          "left out a %.40s that was deleted here, though it has changed in the map to %.300s",
                          noun_of(fresh), version_text(v, &v->fresh, fresh));
    }
}

// With no base, by likeness. With one, only what has been added to both, with one id or one value, is the same thing.
static void pair_the_rest(versions *v, list_merge *m) {
    const int *in_edited = v->base.root ? NULL : items_pair(v->arena, m->fresh, m->edited);
    for (int i = 0; i < m->fresh.count; i++) {
        const tl_json *fresh = m->fresh.items[i].json, *id = tl_json_get(fresh, "id");
        int found = in_edited ? in_edited[i] : -1;
        for (int k = 0; k < m->edited.count && v->base.root && m->is_new[i] && found < 0; k++) {
            const trio t = m->trios[k];
            const bool same_id =
                id && json_same(id, tl_json_get(t.edited, "id")) && strcmp(noun_of(fresh), noun_of(t.edited)) == 0;
            if (!t.base && !t.fresh && (same_id || json_same(fresh, t.edited)))
                found = k;
        }
        if (found >= 0) {
            m->trios[found].fresh = fresh;
            m->is_new[i] = false;
        }
    }
}

static list_merge match_list(versions *v, const char *key) {
    list_merge m = {.key = key,
                    .edited = items_of(v->arena, tl_json_get(v->edited.root, key), NULL),
                    .fresh = items_of(v->arena, tl_json_get(v->fresh.root, key), tl_json_get(v->fresh.keys, key))};
    m.trios = TL_NEW(v->arena, trio, m.edited.count + 1);
    m.is_new = TL_NEW(v->arena, bool, m.fresh.count + 1);
    if (!m.trios || !m.is_new)
        return (list_merge){key};
    for (int i = 0; i < m.edited.count; i++)
        m.trios[i].edited = m.edited.items[i].json;
    for (int i = 0; i < m.fresh.count; i++)
        m.is_new[i] = true;
    follow_base(v, &m);
    pair_the_rest(v, &m);
    return m;
}

static void merge_items(versions *v, const list_merge *m, const tl_json *list) {
    for (int i = m->edited.count - 1; i >= 0; i--) {
        const trio t = m->trios[i];
        if (t.fresh && t.edited->kind == TL_JSON_OBJECT)
            merge_object(v, t);
        else if (t.base && json_same(t.base, t.edited) && !has_comment(v, t.edited))
            patch_remove(&v->merged, list, t.edited);
        else if (t.base)
            versions_warn(v, t.edited, "kept this %.40s, which is gone from the map but has been edited here",
                          noun_of(t.edited));
        else if (!v->base.root)
            versions_warn(v, t.edited, "kept this %.40s, which is not in the map", noun_of(t.edited));
    }
}

// The first goes at the end. The others then go straight after it, last first, which needs no more parsing.
static void add_items(versions *v, const list_merge *m) {
    int first = 0;
    while (first < m->fresh.count && !m->is_new[first])
        first++;
    if (first == m->fresh.count || !document_root(&v->merged))
        return;
    if (!is_kind(tl_json_get(document_root(&v->merged), m->key), TL_JSON_ARRAY))
        patch_set(&v->merged, document_root(&v->merged), m->key, "[]");
    const tl_json *list = tl_json_get(document_root(&v->merged), m->key);
    if (list)
        patch_append(&v->merged, list, version_text(v, &v->fresh, m->fresh.items[first].json));
    list = tl_json_get(document_root(&v->merged), m->key);
    const tl_json *last = list ? tl_json_item(list, list->count - 1) : NULL;
    for (int i = m->fresh.count - 1; i > first && last; i--)
        if (m->is_new[i])
            patch_insert(&v->merged, list, last, version_text(v, &v->fresh, m->fresh.items[i].json));
}

// ---- The level

void merge_level(versions *v) {
    const trio level = {v->base.root, v->edited.root, v->fresh.root};
    const list_merge solids = match_list(v, "solids"), entities = match_list(v, "entities");
    const tl_json *grid = tl_json_get(level.edited, "grid");
    const item_list members = children_of(v, level.edited);
    for (int i = members.count - 1; i >= 0; i--) {
        const tl_json *edited = members.items[i].json;
        const trio member = member_of(level, edited->key);
        if (member.edited != edited || (edited == grid && is_kind(grid, TL_JSON_OBJECT)))
            continue;
        if (tl_same_word(edited->key, "solids"))
            merge_items(v, &solids, edited);
        else if (tl_same_word(edited->key, "entities"))
            merge_items(v, &entities, edited);
        else if (v->base.root || !tl_same_word(edited->key, "name")) // a name that may be the designer's own stays
            merge_member(v, level.edited, member);
    }
    TL_JSON_EACH (fresh, level.fresh) {
        const trio member = member_of(level, fresh->key);
        const bool is_list = strcmp(fresh->key, "solids") == 0 || strcmp(fresh->key, "entities") == 0;
        if (!is_list && !member.edited && takes_fresh(v, member, fresh->key, level.edited) && document_root(&v->merged))
            patch_set(&v->merged, document_root(&v->merged), fresh->key, version_text(v, &v->fresh, fresh));
    }
    if (is_kind(grid, TL_JSON_OBJECT))
        merge_grid(v);
    add_items(v, &solids);
    add_items(v, &entities);
}
