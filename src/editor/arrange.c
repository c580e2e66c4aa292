#include "editor/arrange.h"

#include "editor/legend.h"
#include "editor/mirror.h"
#include "editor/reshape.h"

bool arrange_move(document *d, const tl_lanes *lanes, selection *s, tl_vec3 by) {
    objects_move(d, s->objects.items, s->objects.count, by);
    by.x = 0;
    if (tl_is_zero(by))
        return true;
    cells_erase(d, lanes, &s->cells);
    for (int i = 0; i < s->cells.count; i++)
        s->cells.items[i].centre = tl_add(s->cells.items[i].centre, by);
    return cells_put(d, lanes, &s->cells);
}

// Cells must land on cells, so with any selected the mirror stands on a cell's edge or its middle.
static float mirror_plane(document *d, const selection *s, tl_bounds bounds) {
    const cell_grid grid = cells_grid(d);
    const float middle = tl_bounds_centre(bounds).y, half_cell = grid.cell / 2;
    return s->cells.count ? grid.origin.x + roundf((middle - grid.origin.x) / half_cell) * half_cell : middle;
}

bool arrange_mirror(document *d, const tl_lanes *lanes, selection *s, tl_bounds bounds) {
    const float y = mirror_plane(d, s, bounds);
    objects_mirror(d, s->objects.items, s->objects.count, y);
    cells_erase(d, lanes, &s->cells);
    for (int i = 0; i < s->cells.count; i++) {
        cell *c = &s->cells.items[i];
        c->centre.y = 2 * y - c->centre.y;
        c->character = legend_mirror(d, c->character);
        if (!c->character)
            return false;
    }
    return cells_put(d, lanes, &s->cells);
}

bool arrange_set_cell_material(document *d, const tl_lanes *lanes, selection *s, const char *material) {
    for (int i = 0; i < s->cells.count; i++) {
        cell *c = &s->cells.items[i];
        c->character = legend_with_material(d, c->character, material);
        if (!c->character)
            return false;
    }
    return cells_put(d, lanes, &s->cells);
}

bool arrange_toggle_portalable(document *d, const tl_level *level, selection *s) {
    bool toggled = false;
    for (int i = 0; i < s->objects.count; i++)
        if (object_toggle_portalable(d, &level->catalog, s->objects.items[i]))
            toggled = true;
    for (int i = 0; i < s->cells.count; i++) {
        cell *c = &s->cells.items[i];
        if (c->character != '#' && c->character != '=')
            continue;
        const uint32_t plain = c->layer >= LAYER_BACK ? 0 : '#';
        c->character = c->character == '#' ? '=' : plain;
        toggled = true;
    }
    cells_put(d, &level->lanes, &s->cells);
    return toggled;
}

int arrange_delete(document *d, const tl_lanes *lanes, selection *s) {
    cells_erase(d, lanes, &s->cells);
    const int kept = objects_delete(d, s->objects.items, s->objects.count);
    selection_clear(s);
    return kept;
}
