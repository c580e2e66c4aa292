#include "editor/ids.h"

#include "editor/conditions.h"
#include "level/typed.h"
#include "json/write.h"

#include <stdlib.h>
#include <string.h>

static const tl_json *entity_json(document *d, int index) {
    return object_json(d, entity_object(index));
}

static const tl_json *first_entity(document *d) {
    return tl_json_first(tl_json_get(document_root(d), "entities"));
}

static bool says(const tl_json *value, const char *id) {
    return value && value->kind == TL_JSON_STRING && strcmp(value->string, id) == 0;
}

const char *id_of(const tl_json *json) {
    return tl_json_string_or(tl_json_get(json, "id"), NULL);
}

static int index_with_id(const tl_json *list, const char *id) {
    int index = 0;
    for (const tl_json *item = tl_json_first(list); item; item = item->next) {
        if (says(tl_json_get(item, "id"), id))
            return index;
        index++;
    }
    return NO_OWNER;
}

bool id_exists(document *d, const char *id) {
    const tl_json *root = document_root(d);
    return index_with_id(tl_json_get(root, "entities"), id) != NO_OWNER ||
           index_with_id(tl_json_get(root, "solids"), id) != NO_OWNER;
}

// The highest number that follows a stem in any of the document's ids, or 0.
static int highest_number(document *d, const char *stem, size_t length) {
    enum { MAX_DIGITS = 9 };
    int highest = 0;
    for (int list = 0; list < 2; list++) {
        const tl_json *objects = tl_json_get(document_root(d), list ? "solids" : "entities");
        for (const tl_json *item = tl_json_first(objects); item; item = item->next) {
            const char *id = id_of(item), *rest = id && strncmp(id, stem, length) == 0 ? id + length : "";
            if (strlen(rest) <= MAX_DIGITS && !rest[strspn(rest, "0123456789")])
                highest = tl_max_int(highest, (int)strtol(rest, NULL, 10));
        }
    }
    return highest;
}

void id_make(document *d, document *other, const char *stem, tl_text *out) {
    size_t length = strlen(stem);
    while (length && strchr("0123456789", stem[length - 1]))
        length--;
    int number = tl_max_int(highest_number(d, stem, length), other ? highest_number(other, stem, length) : 0);
    const int start = out->bytes.count;
    do {
        out->bytes.count = start;
        number++;
        tl_text_format(out, "%.*s%d", (int)length, stem, number);
    } while (id_exists(d, tl_text_string(out) + start) || (other && id_exists(other, tl_text_string(out) + start)));
}

// Appends the entity's id to `out`, first giving it one if it has none.
static void id_for(document *d, int index, tl_text *out) {
    const tl_json *json = entity_json(d, index);
    if (id_of(json)) {
        tl_text_add(out, id_of(json));
        return;
    }
    tl_text member = {0};
    id_make(d, NULL, entity_type_of(json)->name, out);
    tl_json_put_string(&member, "id", tl_text_string(out));
    patch_insert(d, json, tl_json_get(json, "type"), tl_text_string(&member));
    tl_text_free(&member);
}

// ---- Pairs

// The name of the key by which an entity names its partner, or NULL.
static const char *pairing_key(const tl_json *entity) {
    const tl_entity_type *type = entity_type_of(entity);
    for (int i = 0; type && i < type->field_count; i++)
        if (tl_field_holds(&type->fields[i], "id") && type->fields[i].required)
            return type->fields[i].name;
    return NULL;
}

static const tl_json *pairing_of(const tl_json *entity) {
    return pairing_key(entity) ? tl_json_get(entity, pairing_key(entity)) : NULL;
}

int entity_partner(document *d, int index) {
    const char *id = tl_json_string_or(pairing_of(entity_json(d, index)), NULL);
    const int partner = id ? index_with_id(tl_json_get(document_root(d), "entities"), id) : NO_OWNER;
    return partner == index ? NO_OWNER : partner;
}

int entity_naming(document *d, const char *id) {
    int index = 0;
    for (const tl_json *entity = first_entity(d); entity; entity = entity->next) {
        if (says(pairing_of(entity), id))
            return index;
        index++;
    }
    return NO_OWNER;
}

void entities_pair(document *d, int a, int b) {
    for (int way = 0; way < 2; way++) {
        const int namer = way ? a : b, named = way ? b : a;
        const char *key = pairing_key(entity_json(d, namer));
        tl_text id = {0};
        if (key && entity_type_of(entity_json(d, named))) {
            id_for(d, named, &id);
            patch_set_string(d, entity_json(d, namer), key, tl_text_string(&id));
        }
        tl_text_free(&id);
    }
}

// ---- Wires

static const tl_json *find_in_condition(const tl_json *condition, const char *id) {
    if (!condition || (condition->kind != TL_JSON_ARRAY && condition->kind != TL_JSON_OBJECT))
        return says(condition, id) ? condition : NULL;
    const tl_json *found = NULL;
    for (const tl_json *child = condition->first; child && !found; child = child->next)
        found = find_in_condition(child, id);
    return found;
}

bool field_takes_wires(const tl_field *field) {
    return tl_field_holds(field, "condition") || tl_field_holds(field, "ids") ||
           (tl_field_holds(field, "id") && !field->required);
}

// The key of an entity that a member is, if it takes wires; or NULL.
static const tl_field *wire_field(const tl_keys *keys, const tl_json *member) {
    const tl_key *key = keys_find(keys, member->key);
    return key && field_takes_wires(key->field) ? key->field : NULL;
}

static tl_keys keys_of(const tl_json *entity) {
    return entity_type_of(entity) ? tl_entity_keys(entity_type_of(entity)) : (tl_keys){0};
}

// A member that names an id, and the object that it is in. The member is NULL if none does.
typedef struct mention {
    const tl_json *object, *member;
} mention;

static mention find_wire(document *d, const char *id) {
    for (const tl_json *entity = first_entity(d); entity; entity = entity->next) {
        if (!find_in_condition(entity, id))
            continue;
        const tl_keys keys = keys_of(entity);
        for (const tl_json *member = keys.count ? entity->first : NULL; member; member = member->next)
            if (wire_field(&keys, member) && find_in_condition(member, id))
                return (mention){entity, member};
    }
    const tl_json *needs = tl_json_get(document_root(d), "needs");
    const bool needed = tl_technique_named(id) == TL_TECHNIQUE_COUNT && find_in_condition(needs, id);
    return (mention){document_root(d), needed ? needs : NULL};
}

static const tl_json *find_reference(document *d, const char *id) {
    const int namer = entity_naming(d, id);
    return namer != NO_OWNER ? pairing_of(entity_json(d, namer)) : find_in_condition(find_wire(d, id).member, id);
}

static bool sends_signal(const tl_json *entity) {
    return entity_type_of(entity) && (entity_type_of(entity)->features & TL_TYPE_SIGNALS);
}

static const char *find_loose_id(document *d, document *other, const tl_field *field, const tl_json *value) {
    if (value->kind == TL_JSON_ARRAY || value->kind == TL_JSON_OBJECT) {
        const char *found = NULL;
        for (const tl_json *child = value->first; child && !found; child = child->next)
            found = find_loose_id(d, other, field, child);
        return found;
    }
    if (value->kind != TL_JSON_STRING || id_exists(d, value->string) || says(value, "player"))
        return NULL;
    const int index = other ? index_with_id(tl_json_get(document_root(other), "entities"), value->string) : NO_OWNER;
    const bool supplied = index != NO_OWNER && (tl_field_holds(field, "id") || sends_signal(entity_json(other, index)));
    return supplied ? NULL : value->string;
}

bool id_find_loose_wire(document *d, document *other, tl_text *out) {
    for (const tl_json *entity = first_entity(d); entity; entity = entity->next) {
        const tl_keys keys = keys_of(entity);
        for (const tl_json *member = keys.count ? entity->first : NULL; member; member = member->next) {
            const tl_field *field = wire_field(&keys, member);
            const char *id = field ? find_loose_id(d, other, field, member) : NULL;
            if (id) {
                tl_text_set(out, id);
                return true;
            }
        }
    }
    return false;
}

void id_rename_references(document *d, const char *from, const char *to) {
    if (strcmp(from, to) == 0)
        return;
    for (const tl_json *reference = find_reference(d, from); reference; reference = find_reference(d, from))
        patch_string(d, reference, to);
}

void id_unwire(document *d, const char *id) {
    for (mention m = find_wire(d, id); m.member; m = find_wire(d, id))
        condition_remove(d, m.object, m.member, find_in_condition(m.member, id));
}

const char *entities_wire_into(document *d, int from, int to, const tl_field *field) {
    const bool is_target = tl_field_holds(field, "id");
    if (!entity_type_of(entity_json(d, from)) || !entity_json(d, to))
        return "That is not an entity";
    if (!is_target && !sends_signal(entity_json(d, from)))
        return "That sends no signal. Choose a button, a switch or the like";
    tl_text id = {0};
    id_for(d, from, &id);
    if (is_target)
        patch_set_string(d, entity_json(d, to), field->name, tl_text_string(&id));
    else if (tl_field_holds(field, "ids"))
        condition_add_to_list(d, entity_json(d, to), field->name, tl_text_string(&id));
    else
        condition_add(d, entity_json(d, to), field->name, tl_text_string(&id));
    tl_text_free(&id);
    return "Wired";
}

static bool can_drive(const tl_entity_type *source, const tl_entity_type *target) {
    return (source->features & TL_TYPE_SIGNALS) && (target->features & TL_TYPE_WIRED);
}

static const char *pair_anew(document *d, int from, int to, bool mutual) {
    const int left = entity_partner(d, from), other_left = entity_partner(d, to);
    entities_pair(d, from, to);
    if (mutual && left != to && left != NO_OWNER && other_left != NO_OWNER)
        entities_pair(d, left, other_left);
    return "Paired";
}

const char *entities_connect(document *d, int from, int to) {
    const tl_entity_type *a = entity_type_of(entity_json(d, from)), *b = entity_type_of(entity_json(d, to));
    if (!a || !b || from == to)
        return "Drag from one entity to another";
    if (a->partner == b || b->partner == a)
        return pair_anew(d, from, to, a == b);
    if (!can_drive(a, b) && can_drive(b, a))
        return entities_connect(d, to, from);
    if (!can_drive(a, b))
        return "One end must send a signal, as a button does, and the other take one, as a door does";
    tl_text id = {0};
    id_for(d, from, &id);
    const tl_json *target = entity_json(d, to), *when = tl_json_get(target, "when");
    const tl_json *wire = find_in_condition(when, tl_text_string(&id));
    const bool removed = wire != NULL;
    if (removed)
        condition_remove(d, target, when, wire);
    else
        condition_add(d, target, "when", tl_text_string(&id));
    tl_text_free(&id);
    return removed ? "Wire removed" : "Wired";
}
