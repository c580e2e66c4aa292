#include "game/entities/types.h"
#include "game/portals.h"
#include "level/loader.h"

#include <string.h>

typedef struct settings {
    const char *link;
    tl_vec3 normal, up;
    tl_vec2 size;
    uint32_t color;
} settings;

static const tl_field FIELDS[] = {
    {TL_FIELD(settings, link, TEXT), "It is the id of the portal that this one leads to.", .required = true,
     .holds = "id"},
    {TL_FIELD(settings, normal, VEC3), "It is the way that the portal faces, such as [-1, 0, 0] on a back wall.",
     TL_ANY_POINT, .required = true},
    {TL_FIELD(settings, up, VEC3), "Its long axis. Left out, that is world up, or +Y on a level floor or ceiling.",
     TL_ANY_POINT},
    {TL_FIELD(settings, size, VEC2), "[width, length], the same for both of a pair.", .low = 0.05f,
     .high = 2 * TL_WORLD_LIMIT},
    {TL_FIELD(settings, color, COLOR), "Of its rim."},
};
static const settings DEFAULTS = {.size = {{TL_PORTAL_WIDTH, TL_PORTAL_LENGTH}}, .color = 0xb98cff};

static bool has_sound_frame(tl_loader *loader, const tl_entity *entity) {
    const settings *own = entity->settings;
    if (tl_length(own->normal) < TL_COPLANAR)
        return tl_read_error(&loader->reader, tl_load_place(loader, entity, "normal"),
                             "\"normal\" has no direction; write the way that the portal faces, such as [-1, 0, 0]");
    if (tl_load_has(loader, entity, "up") && tl_length(tl_cross(tl_unit(own->up), tl_unit(own->normal))) < 0.01f)
        return tl_read_error(&loader->reader, tl_load_place(loader, entity, "up"),
                             "\"up\" must point along the portal's surface, not along its normal");
    return true;
}

static const tl_entity *find_partner(tl_loader *loader, const tl_entity *entity) {
    const settings *own = entity->settings;
    const tl_json *link = tl_load_place(loader, entity, "link");
    const tl_entity *other = &loader->entities[tl_load_reference(loader, link)];
    const settings *theirs = other->settings;
    if (!other->type)
        return NULL;
    if (other->type != entity->type || other == entity)
        tl_read_error(&loader->reader, link, "a portal must link to another portal");
    else if (theirs->link && (!entity->id || strcmp(theirs->link, entity->id) != 0))
        tl_read_error(&loader->reader, link,
                      "\"%.40s\" links to \"%.40s\", not back to this portal; each of a pair must name the other",
                      own->link, theirs->link);
    else if (other < entity && (own->size.x != theirs->size.x || own->size.y != theirs->size.y))
        tl_read_error(&loader->reader, tl_load_place(loader, entity, "size"),
                      "both portals of a pair must have the same \"size\"");
    else
        return other;
    return NULL;
}

static void build(tl_loader *loader, tl_entity *entity) {
    settings *own = entity->settings;
    const tl_entity *partner = find_partner(loader, entity);
    if (!has_sound_frame(loader, entity) || !partner)
        return;
    entity->portal = loader->portals.count;
    entity->color = own->color;
    tl_portal portal = tl_portal_make(entity->actor.position, own->normal, own->up, own->size.x, own->size.y);
    portal.fixed = true;
    if (!tl_load_has(loader, entity, "up"))
        own->up = portal.up;
    if (!TL_PUSH(loader->portals, portal)) {
        loader->exhausted = true;
    } else if (partner->portal != TL_NO_PORTAL) { // it has been built already
        loader->portals.items[entity->portal].link = partner->portal;
        loader->portals.items[partner->portal].link = entity->portal;
    }
}

static void follow_power(tl_game *game, tl_actor_id self) {
    const tl_portal_id id = tl_entity_of(game, self)->portal;
    if (!game->wiring[self].powered)
        tl_portal_close(game, id);
    else if (!game->portals[id].present)
        tl_portal_open(game, id, &game->level->portals[id]);
}

static void tick(tl_game *game, tl_actor_id self) {
    follow_power(game, self);
    tl_actor_sleep(game, self);
}

static const tl_rules RULES = {.start = follow_power, .tick = tick};

const tl_entity_type tl_type_portal = {
    .name = "portal",
    .help =
        "One of a fixed pair, on a solid's face or free-standing and one-sided. It is there while its condition holds.",
    .features = TL_TYPE_WIRED | TL_TYPE_BODILESS,
    .size = {{0.1f, 0.1f, 0.1f}},
    .collision = TL_COLLISION_NONE,
    .mount = TL_MOUNT_OPENING,
    .partner = &tl_type_portal,
    TL_SETTINGS(FIELDS, DEFAULTS),
    .build = build,
    .rules = &RULES,
};
