#include "game/entities/common/slab.h"

#include "level/loader.h"

void tl_slab_build(tl_loader *loader, tl_entity *entity) {
    tl_slab_settings *slab = entity->settings;
    const tl_json usual = {.kind = TL_JSON_STRING, .string = slab->material};
    const tl_json *name = tl_load_has(loader, entity, "material") ? tl_load_place(loader, entity, "material") : &usual;
    int material = TL_MATERIAL_METAL;
    if (name->kind == TL_JSON_STRING) // anything else has been reported
        tl_load_material(loader, name, &material);
    const tl_finish finish = tl_finish_of(loader, material);
    entity->color = tl_load_has(loader, entity, "color") ? slab->color : finish.color;
    entity->material = material;
    tl_load_add_component(loader, entity,
                          (tl_component){.extent = tl_scale(entity->size, 0.5f), .surface = finish.surface});
}
