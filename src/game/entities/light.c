#include "game/entities/types.h"
#include "level/loader.h"

static const tl_field FIELDS[] = {
    {TL_FIELD(tl_light, color, COLOR), "Of the light."},
    {TL_FIELD(tl_light, strength, FLOAT), "Its brightness close by.", .low = 0, .high = 20},
    {TL_FIELD(tl_light, range, FLOAT), "Where it has faded to nothing, in metres.", .low = 0.5f, .high = 100},
    {TL_FIELD(tl_light, cone, FLOAT), "The full angle that it lights, in degrees. Under 360 it is a spotlight.",
     .low = 5, .high = 360},
    {TL_FIELD(tl_light, direction, VEC3), "Where a spotlight points.", TL_ANY_POINT},
    {TL_FIELD(tl_light, fixture, BOOL), "Whether the lamp itself is drawn."},
};
static const tl_light DEFAULTS = {
    .color = 0xffd9a8, .strength = 1, .range = 10, .cone = 360, .direction = {{0, 0, -1}}, .fixture = true};

static void build(tl_loader *loader, tl_entity *entity) {
    tl_light *light = entity->settings;
    if (tl_is_zero(tl_unit(light->direction)))
        tl_read_error(&loader->reader, tl_load_place(loader, entity, "direction"),
                      "a direction cannot be zero; [0, 0, -1] is down");
    light->position = entity->actor.position;
    if (!TL_PUSH(loader->lights, *light))
        loader->exhausted = true;
}

const tl_entity_type tl_type_light = {
    .name = "light",
    .help = "A lamp. Solids and props cast soft shadows from it.",
    .features = TL_TYPE_BODILESS,
    .size = {{0.3f, 1.4f, 0.14f}},
    .collision = TL_COLLISION_NONE,
    TL_SETTINGS(FIELDS, DEFAULTS),
    .build = build,
};
