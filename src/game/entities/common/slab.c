#include "game/entities/common/slab.h"

#include "level/loader.h"
#include "level/material.h"

void tl_slab_build(tl_loader *loader, tl_entity *entity) {
    tl_slab_settings *slab = entity->settings;
    const bool named = tl_load_has(loader, entity, "material");
    const tl_json usual = {.kind = TL_JSON_STRING, .string = slab->material};
    const tl_json *name = named ? tl_load_place(loader, entity, "material") : &usual;
    if (name->kind == TL_JSON_STRING) // anything else has been reported
        tl_load_material(loader, name, &entity->material);
    const tl_finish finish = tl_finish_of(loader, entity->material);
    // With no material named it is plain machinery, which stands out from the walls whatever their theme.
    entity->textured = named;
    entity->color = named ? finish.color : TL_MATERIALS[entity->material].look.color;
    if (tl_load_has(loader, entity, "color"))
        entity->color = slab->color;
    slab->color = entity->color;
    tl_load_add_component(loader, entity,
                          (tl_component){.extent = tl_scale(entity->size, 0.5f), .surface = finish.surface});
}
