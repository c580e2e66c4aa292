#include "import/properties.h"

#include "import/names.h"

void properties_add(tl_arena *arena, property_list *list, property added) {
    added.next = NULL;
    property *kept = tl_arena_copy(arena, &added, 1, sizeof added);
    if (!kept)
        return;
    if (list->last)
        list->last->next = kept;
    else
        list->first = kept;
    list->last = kept;
}

property *properties_find(const property_list *list, const char *name) {
    property *p = list->first;
    while (p && (p->refused || !names_match(p->name, name)))
        p = p->next;
    return p;
}

property *property_next_item(const property *p) {
    return p->in_list && p->next && p->next->name == p->name ? p->next : NULL;
}

const char *properties_use(const property_list *list, const char *name) {
    property *p = properties_find(list, name);
    if (!p || p->kind == PROPERTY_REFERENCE || p->kind == PROPERTY_POINT)
        return NULL;
    p->used = true;
    return p->text;
}

void property_skip(property *p, const char *owner, const char *cause) {
    node_warn(p->at, "skipped the property \"%.40s\" of %s: %s", p->name, owner, cause);
    for (; p; p = property_next_item(p)) {
        p->used = true;
        p->refused = true;
    }
}

void properties_skip_unused(const property_list *list, const char *owner, const char *cause) {
    for (property *p = list->first; p; p = p->next) {
        const property *first = p->used ? NULL : properties_find(list, p->name);
        if (!p->used)
            property_skip(p, owner, first && first->used ? "it has another value for that key" : cause);
    }
}
