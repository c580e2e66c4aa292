#include "game/entities/types.h"
#include "level/loader.h"

static const tl_field FIELDS[] = {TL_SLAB_FIELDS};
static const tl_slab_settings DEFAULTS = {TL_MATERIAL_METAL};

void tl_slab_build(tl_loader *loader, tl_entity *entity) {
    tl_slab_settings *slab = entity->settings;
    if (!tl_load_has(loader, entity, "color"))
        slab->color = TL_MATERIALS[slab->material].colors[loader->level->palette];
    tl_load_add_component(
        loader, entity,
        (tl_component){.extent = tl_scale(entity->size, 0.5f), .surface = tl_material_surface(slab->material)});
}

const tl_entity_type tl_type_block = {
    .name = "block",
    .help = "A box that stays put and does nothing but collide.",
    .features = TL_TYPE_SIZED,
    .size = {{1, 1, 1}},
    .collision = TL_COLLISION_BLOCK_ALL,
    .flags = TL_PATH_COLLIDING,
    TL_SETTINGS(FIELDS, DEFAULTS),
    .build = tl_slab_build,
};
