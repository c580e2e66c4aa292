#include "level/catalog.h"

tl_look tl_catalog_look(const tl_catalog *catalog, const tl_theme *theme, int material) {
    for (int i = 0; i < theme->restyle_count; i++)
        if (theme->restyles[i].material == material)
            return theme->restyles[i].look;
    return catalog->materials[material].look;
}

tl_surface tl_catalog_surface(const tl_catalog *catalog, int material) {
    const tl_material *made_of = &catalog->materials[material];
    return (tl_surface){.material = (uint16_t)material,
                        .physical = (uint8_t)made_of->physical,
                        .portalable = made_of->portalable,
                        .grip = made_of->grip};
}
