#include "editor/cells.h"

#include <stdlib.h>

tl_vec2 layer_depth(const tl_lanes *lanes, int layer) {
    const float near_x = tl_lane_depth(lanes, 0).x, far_x = tl_lane_depth(lanes, lanes->count - 1).y;
    if (layer == LAYER_BACK)
        return (tl_vec2){{far_x, far_x + TL_WALL_THICKNESS}};
    if (layer == LAYER_FRONT)
        return (tl_vec2){{near_x - TL_WALL_THICKNESS, near_x}};
    return layer == LAYER_ALL_LANES ? (tl_vec2){{near_x, far_x}} : tl_lane_depth(lanes, layer);
}

const char *layer_name(const tl_lanes *lanes, int layer) {
    static const char *const NAMES[] = {"Near lane", "Middle lane", "Far lane", "Back wall", "Cutaway wall"};
    return layer == LAYER_ALL_LANES ? "Room" : NAMES[layer == lanes->count - 1 ? TL_MAX_LANES - 1 : layer];
}

// ---- Reading

tl_bounds cells_between(cell_grid grid, tl_vec3 a, tl_vec3 b) {
    const tl_vec3 origin = tl_v3(0, grid.origin.x, grid.origin.y), low = tl_min_each(a, b), high = tl_max_each(a, b);
    return (tl_bounds){
        tl_along(origin, tl_v3(0, (float)column_at(grid, low.y), (float)storey_at(grid, low.z)), grid.cell),
        tl_along(origin, tl_v3(0, (float)column_at(grid, high.y) + 1, (float)storey_at(grid, high.z) + 1), grid.cell)};
}

uint32_t cells_character_at(document *d, int layer, tl_vec3 point) {
    const cell_grid grid = cells_grid(d);
    const tl_json *rows = rows_of(d, layer) || layer >= LAYER_BACK ? rows_of(d, layer) : rows_of(d, LAYER_ALL_LANES);
    const char *row = tl_json_string_or(tl_json_item(rows, rows_height(d) - 1 - storey_at(grid, point.z)), "");
    uint32_t character = 0;
    for (int column = column_at(grid, point.y); column >= 0; column--) {
        if (!*row)
            return 0;
        row += tl_utf8_read(row, &character);
    }
    return is_blank(character) ? 0 : character;
}

static void find_in_layer(document *d, int layer, tl_bounds box, cell_list *out) {
    const cell_grid grid = cells_grid(d);
    const int highest = tl_min_int(storey_at(grid, box.max.z), rows_height(d) - 1);
    row_characters row = {0};
    for (int storey = tl_max_int(storey_at(grid, box.min.z), 0); storey <= highest; storey++) {
        row_read(d, layer, storey, &row);
        for (int column = 0; column < row.count; column++) {
            const tl_vec3 centre = tl_v3(0, grid.origin.x + ((float)column + 0.5f) * grid.cell,
                                         grid.origin.y + ((float)storey + 0.5f) * grid.cell);
            if (!is_blank(row.items[column]) && tl_bounds_hold(box, tl_v3(box.min.x, centre.y, centre.z)))
                (void)TL_PUSH(*out, ((cell){layer, centre, row.items[column]}));
        }
    }
    free(row.items);
}

void cells_find(document *d, int layer, tl_bounds box, cell_list *out) {
    const int first = out->count;
    if (layer == LAYER_ALL_LANES) {
        for (int each = LAYER_ALL_LANES; each <= LAYER_FRONT; each++)
            find_in_layer(d, each, box, out);
        return;
    }
    find_in_layer(d, layer >= LAYER_BACK || rows_of(d, layer) ? layer : LAYER_ALL_LANES, box, out);
    for (int i = first; i < out->count; i++)
        out->items[i].layer = layer;
}

tl_bounds cells_bounds(const cell_list *cells, float size) {
    tl_bounds box = tl_bounds_empty();
    for (int i = 0; i < cells->count; i++)
        box = tl_bounds_join(box, tl_bounds_around(cells->items[i].centre, tl_v3(0, size / 2, size / 2)));
    return box;
}

// ---- Writing

// To write to all the lanes is to write to "rows" and to each lane's own, whichever the grid has.
static int last_list_of(int layer) {
    return layer == LAYER_ALL_LANES ? TL_MAX_LANES - 1 : layer;
}

static void split_for(document *d, const tl_lanes *lanes, int layer) {
    if (layer != LAYER_ALL_LANES && layer < LAYER_BACK)
        rows_split(d, lanes);
}

static int by_layer_then_row(const void *a, const void *b) {
    const cell *first = a, *second = b;
    if (first->layer != second->layer)
        return first->layer - second->layer;
    if (first->centre.z != second->centre.z)
        return first->centre.z < second->centre.z ? -1 : 1;
    return (first->centre.y > second->centre.y) - (first->centre.y < second->centre.y);
}

// The cells are all in one row of one layer.
static void write_row(document *d, const cell *cells, int count, bool erase) {
    const cell_grid grid = cells_grid(d);
    const int storey = storey_at(grid, cells->centre.z);
    row_characters row = {0};
    for (int each = cells->layer; each <= last_list_of(cells->layer); each++) {
        row_read(d, each, storey, &row);
        for (int i = 0; i < count; i++)
            row_set(&row, each, column_at(grid, cells[i].centre.y), erase ? 0 : cells[i].character);
        row_write(d, each, storey, &row);
    }
    free(row.items);
}

static bool write_cells(document *d, const tl_lanes *lanes, cell_list *cells, bool erase) {
    if (!cells->count)
        return true;
    qsort(cells->items, (size_t)cells->count, sizeof(cell), by_layer_then_row);
    const tl_bounds centres = cells_bounds(cells, 0);
    for (int first = 0, end = 0; first < cells->count; first = end) {
        const cell *start = &cells->items[first];
        while (end < cells->count && cells->items[end].layer == start->layer &&
               cells->items[end].centre.z == start->centre.z)
            end++;
        const bool new_layer = first == 0 || start[-1].layer != start->layer;
        if (new_layer && !erase) {
            if (!rows_make_room(d, start->layer, centres))
                return false;
        }
        split_for(d, lanes, start->layer);
        write_row(d, start, end - first, erase);
    }
    return true;
}

bool cells_put(document *d, const tl_lanes *lanes, cell_list *cells) {
    return write_cells(d, lanes, cells, false);
}

void cells_erase(document *d, const tl_lanes *lanes, cell_list *cells) {
    write_cells(d, lanes, cells, true);
}

bool cells_paint(document *d, const tl_lanes *lanes, int layer, tl_bounds cells, uint32_t character) {
    const tl_bounds centres = tl_bounds_grow(cells, tl_splat(-cells_grid(d).cell / 2));
    if (character) { // erasing never grows the grid
        if (!rows_make_room(d, layer, centres))
            return false;
    }
    split_for(d, lanes, layer);
    const cell_grid grid = cells_grid(d);
    const int lowest = tl_max_int(storey_at(grid, centres.min.z), 0),
              highest = tl_min_int(storey_at(grid, centres.max.z), rows_height(d) - 1);
    row_characters row = {0};
    for (int each = layer; each <= last_list_of(layer); each++) {
        for (int storey = lowest; storey <= highest; storey++) {
            row_read(d, each, storey, &row);
            for (int column = column_at(grid, centres.min.y); column <= column_at(grid, centres.max.y); column++)
                row_set(&row, each, column, character);
            row_write(d, each, storey, &row);
        }
    }
    free(row.items);
    return true;
}

bool cells_toggle_portalable(document *d, const tl_lanes *lanes, int layer, tl_vec3 point) {
    const tl_bounds box = cells_between(cells_grid(d), point, point);
    const bool each_lane = layer == LAYER_ALL_LANES && !rows_of(d, layer);
    bool filled = false, changed = false;
    for (int each = each_lane ? 0 : layer; each <= (each_lane ? lanes->count - 1 : layer); each++) {
        const uint32_t was = cells_character_at(d, each, point), plain = each >= LAYER_BACK ? 0 : '#';
        if (was != 0)
            filled = true;
        if (was == '=' || was == plain) {
            cells_paint(d, lanes, each, box, was == '=' ? plain : '=');
            changed = true;
        }
    }
    if (changed)
        return true;
    if (filled || layer >= LAYER_BACK)
        return false;
    return cells_toggle_portalable(d, lanes, LAYER_BACK, point);
}
