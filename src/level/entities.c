// Reads a level's "player" and "entities", by the table of types.
#include "level/loader.h"

#include <assert.h>
#include <stdio.h>

const char *const TL_COLLISION_NAMES[] = {
    "default",
    "none",
    "block_all",
    "block_weapons",
    "block_all_but_weapons",
    "block_weapons_kickable",
    "touch_all",
    "touch_weapons",
    "touch_all_but_weapons",
    NULL,
};
static const char *const GUNS[] = {"both", "a", "b", "none", NULL};

// In the order of their bits. They fill an array of bools.
static const tl_field FLAG_FIELDS[] = {
    {"collide_actors", TL_FIELD_BOOL, 0, "Off, it is invisible to all collision."},
    {"block_actors", TL_FIELD_BOOL, sizeof(bool), "What meets it is blocked. Off, it is touched instead."},
    {"block_zero_extent", TL_FIELD_BOOL, 2 * sizeof(bool), "Rays meet it."},
    {"block_non_zero_extent", TL_FIELD_BOOL, 3 * sizeof(bool), "Boxes meet it."},
    {"block_rigid_body", TL_FIELD_BOOL, 4 * sizeof(bool), "It stops cubes and debris."},
    {"collide_complex", TL_FIELD_BOOL, 5 * sizeof(bool), "It moves against meshes' triangles, not their hulls."},
    {"no_encroach_check", TL_FIELD_BOOL, 6 * sizeof(bool), "As a mover, it pushes and touches nothing."},
    {"path_colliding", TL_FIELD_BOOL, 7 * sizeof(bool), "Patrol paths end at it."},
};

typedef struct shared_keys {
    const char *id;
    tl_vec3 position, size, velocity;
    tl_collision collision;
    const tl_json *type, *flags, *when;
} shared_keys;

// The keys that several types share. A type takes one if it has the feature `only_with` and lacks `only_without`.
static const struct {
    tl_field field;
    uint32_t only_with, only_without;
} SHARED_FIELDS[] = {
    {{TL_FIELD(shared_keys, type, ANYTHING), "What it is.", .required = true}},
    {{TL_FIELD(shared_keys, id, TEXT), "A name that others can refer to."}},
    {{TL_FIELD(shared_keys, position, VEC3), "It is the centre, as [x, y, z].", TL_ANY_POINT, .required = true}},
    {{TL_FIELD(shared_keys, size, VEC3), "Its full size.", TL_ANY_SIZE}, .only_with = TL_TYPE_SIZED},
    {{TL_FIELD(shared_keys, velocity, VEC3), "As it starts.", TL_ANY_VELOCITY}, .only_with = TL_TYPE_THROWN},
    {{TL_FIELD(shared_keys, when, ANYTHING), "The condition that drives it.", .holds = "condition"},
     .only_with = TL_TYPE_WIRED},
    {{TL_FIELD(shared_keys, collision, CHOICE), "What it stops or notices.", .choices = TL_COLLISION_NAMES},
     .only_without = TL_TYPE_BODILESS},
    {{TL_FIELD(shared_keys, flags, OBJECT), "Single collision flags to set or clear.", .holds = "flags"},
     .only_without = TL_TYPE_BODILESS},
};

typedef struct player_keys {
    tl_vec3 position, velocity;
    tl_gun portals;
} player_keys;

static const tl_field PLAYER_FIELDS[] = {
    {TL_FIELD(player_keys, position, VEC3), "It is the centre of the player, 0.85 above the feet, as [x, y, z].",
     TL_ANY_POINT, .required = true},
    {TL_FIELD(player_keys, velocity, VEC3), "As the level starts.", TL_ANY_VELOCITY},
    {TL_FIELD(player_keys, portals, CHOICE), "Which portals the player can shoot.", .choices = GUNS},
};

static bool takes_shared_field(const tl_entity_type *type, int index) {
    return (type->features & SHARED_FIELDS[index].only_with) == SHARED_FIELDS[index].only_with &&
           !(type->features & SHARED_FIELDS[index].only_without);
}

tl_keys tl_entity_keys(const tl_entity_type *type) {
    tl_keys keys = {0};
    for (int i = 0; i < TL_COUNT(SHARED_FIELDS); i++) {
        const tl_field *field = &SHARED_FIELDS[i].field;
        if (!takes_shared_field(type, i))
            continue;
        tl_key key = {.field = field};
        if (field->offset == offsetof(shared_keys, size))
            key.default_value = &type->size;
        else if (field->offset == offsetof(shared_keys, collision))
            key.default_value = &type->collision;
        keys.items[keys.count] = key;
        keys.count++;
    }
    tl_keys_add(&keys, type->fields, type->field_count, type->defaults);
    return keys;
}

// NULL for the keys that hold JSON.
static const void *shared_value(const tl_entity *entity, size_t offset) {
    switch (offset) {
    case offsetof(shared_keys, id): return (const void *)&entity->id;
    case offsetof(shared_keys, position): return &entity->actor.position;
    case offsetof(shared_keys, size): return &entity->size;
    case offsetof(shared_keys, velocity): return &entity->velocity;
    case offsetof(shared_keys, collision): return &entity->collision;
    default: return NULL;
    }
}

tl_keys tl_entity_values(const tl_entity *entity) {
    tl_keys keys = tl_entity_keys(entity->type);
    keys.count -= entity->type->field_count;
    for (int i = 0; i < keys.count; i++)
        keys.items[i].default_value = shared_value(entity, keys.items[i].field->offset);
    tl_keys_add(&keys, entity->type->fields, entity->type->field_count, entity->settings);
    return keys;
}

tl_keys tl_player_values(const tl_level *level) {
    const tl_entity *player = &level->entities[TL_PLAYER];
    const void *const values[] = {&player->actor.position, &player->velocity, &level->gun};
    static_assert(TL_COUNT(values) == TL_COUNT(PLAYER_FIELDS), "one value for each key");
    tl_keys keys = tl_player_keys();
    for (int i = 0; i < TL_COUNT(values); i++)
        keys.items[i].default_value = values[i];
    return keys;
}

tl_keys tl_player_keys(void) {
    static const player_keys DEFAULTS = {0};
    tl_keys keys = {0};
    TL_ADD_KEYS(&keys, PLAYER_FIELDS, &DEFAULTS);
    return keys;
}

tl_keys tl_flag_keys(void) {
    tl_keys keys = {0};
    TL_ADD_KEYS(&keys, FLAG_FIELDS, NULL);
    return keys;
}

static tl_flags read_flags(const tl_reader *reader, const tl_json *object, tl_flags flags) {
    bool values[TL_COUNT(FLAG_FIELDS)];
    for (int i = 0; i < TL_COUNT(FLAG_FIELDS); i++)
        values[i] = (flags & (1u << i)) != 0;
    tl_read_form(reader, NULL, object, "\"flags\"", TL_FORM(FLAG_FIELDS, values));
    for (int i = 0; i < TL_COUNT(FLAG_FIELDS); i++)
        flags = values[i] ? flags | (1u << i) : flags & ~(1u << i);
    return flags;
}

static tl_entity entity_of_type(const tl_entity_type *type, const tl_json *object, tl_vec3 position) {
    const tl_flags flags = tl_flags_with_collision(0, type->collision) | type->flags;
    return (tl_entity){
        .type = type,
        .size = type->size,
        .collision = type->collision,
        .actor = {.position = position, .flags = flags, .traits = type->traits, .present = true},
        .source_offset = object->start,
        .portal = TL_NO_PORTAL,
    };
}

static bool read_player(tl_loader *loader, const tl_json *object) {
    player_keys keys = {0};
    const bool ok = tl_read_form(&loader->reader, NULL, object, "the player", TL_FORM(PLAYER_FIELDS, &keys));
    loader->level->gun = keys.portals;
    loader->entities[TL_PLAYER] = entity_of_type(loader->table->player, object, keys.position);
    loader->entities[TL_PLAYER].id = "player";
    loader->entities[TL_PLAYER].velocity = keys.velocity;
    return ok;
}

// The index of the entity's type in the table, or -1.
static int read_type(tl_loader *loader, const tl_json *object) {
    enum { MAX_TYPES = 64 };
    const tl_json *word = tl_json_get(object, "type");
    const char *names[MAX_TYPES + 1] = {0};
    assert(loader->table->count <= MAX_TYPES);
    for (int i = 0; i < loader->table->count; i++)
        names[i] = loader->table->types[i]->name;
    int index = -1;
    if (word)
        tl_read_choice(&loader->reader, word, names, &index);
    else
        tl_read_error(
            &loader->reader, object,
            "an entity is an object with a \"type\", such as {\"type\": \"exit\", \"position\": [0, 8, 1.25]}");
    return index;
}

static bool read_entity(tl_loader *loader, const tl_json *object, tl_actor_id id) {
    const int index = read_type(loader, object);
    if (index < 0) {
        const tl_json *name = tl_json_get(object, "id"); // so that wires to it are not reported as well
        if (name && name->kind == TL_JSON_STRING)
            tl_load_add_name(loader, name->string, name, id);
        return false;
    }
    const tl_entity_type *type = loader->table->types[index];
    void *settings = tl_arena_copy(loader->arena, type->defaults, type->defaults ? 1 : 0, type->settings_size);
    if (!settings)
        return false;

    shared_keys keys = {.size = type->size};
    tl_field shared[TL_COUNT(SHARED_FIELDS)];
    int shared_count = 0;
    for (int i = 0; i < TL_COUNT(SHARED_FIELDS); i++)
        if (takes_shared_field(type, i)) {
            shared[shared_count] = SHARED_FIELDS[i].field;
            shared_count++;
        }
    const tl_form forms[] = {{shared, shared_count, &keys}, {type->fields, type->field_count, settings}};
    char what[64];
    snprintf(what, sizeof what, "this %s", type->name);
    const bool ok = tl_read_forms(&loader->reader, loader->arena, object, what, forms, TL_COUNT(forms));

    tl_entity *entity = &loader->entities[id];
    *entity = entity_of_type(type, object, keys.position);
    entity->id = keys.id;
    entity->size = keys.size;
    entity->velocity = keys.velocity;
    entity->settings = settings;
    if (keys.collision != TL_COLLISION_DEFAULT)
        entity->collision = keys.collision;
    entity->actor.type = index + 1;
    entity->actor.flags = tl_flags_with_collision(entity->actor.flags, keys.collision);
    if (keys.flags)
        entity->actor.flags = read_flags(&loader->reader, keys.flags, entity->actor.flags);
    if (keys.id)
        tl_load_add_name(loader, keys.id, tl_json_get(object, "id"), id);
    return ok;
}

static void build_entity(tl_loader *loader, tl_entity *entity) {
    if (entity->type->build)
        entity->type->build(loader, entity);
    if (!entity->actor.component_count)
        tl_load_add_component(loader, entity, (tl_component){.extent = tl_scale(entity->size, 0.5f)});
}

void tl_load_entities(tl_loader *loader, const tl_json *player, const tl_json *list) {
    if (list && list->count > TL_MAX_ENTITIES) {
        tl_read_error(&loader->reader, list, "the level has %d entities, but the limit is 10,000", list->count);
        return;
    }
    const int count = TL_FIRST_ENTITY + (list ? list->count : 0);
    bool *ok = TL_NEW(&loader->scratch, bool, count);
    loader->entities = TL_NEW(loader->arena, tl_entity, count);
    loader->entity_json = TL_NEW(&loader->scratch, const tl_json *, count);
    if (!ok || !loader->entities || !loader->entity_json)
        return;
    loader->level->actor_count = count;
    loader->entity_json[TL_PLAYER] = player;
    if (player)
        ok[TL_PLAYER] = read_player(loader, player);
    tl_actor_id id = TL_FIRST_ENTITY;
    for (const tl_json *object = list ? list->first : NULL; object; object = object->next, id++) {
        loader->entity_json[id] = object;
        ok[id] = read_entity(loader, object, id);
    }

    tl_load_index_names(loader);
    for (id = TL_PLAYER; id < count; id++) {
        tl_entity *entity = &loader->entities[id];
        const tl_json *when = tl_json_get(loader->entity_json[id], "when");
        if (when && entity->type && (entity->type->features & TL_TYPE_WIRED))
            entity->when = tl_load_wire(loader, when);
        if (ok[id] && entity->type)
            build_entity(loader, entity);
    }
}

const tl_json *tl_load_place(const tl_loader *loader, const tl_entity *entity, const char *key) {
    const tl_json *object = loader->entity_json[entity - loader->entities], *value = tl_json_get(object, key);
    return value ? value : object;
}

bool tl_load_has(const tl_loader *loader, const tl_entity *entity, const char *key) {
    return tl_json_get(loader->entity_json[entity - loader->entities], key);
}

void tl_load_add_component(tl_loader *loader, tl_entity *entity, tl_component component) {
    if (!entity->actor.component_count) {
        entity->actor.first_component = loader->components.count;
        entity->actor.extent = component.extent;
    }
    if (TL_PUSH(loader->components, component))
        entity->actor.component_count++;
    else
        loader->exhausted = true;
}
