#include "editor/rows.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_GROWTH = 512 }; // at once, each way

// ---- Reading

const tl_json *grid_json(document *d) {
    return tl_json_get(document_root(d), "grid");
}

const tl_json *rows_of(document *d, int layer) {
    const tl_json *grid = grid_json(d);
    const tl_json *rows = layer == LAYER_BACK        ? tl_json_get(grid, "back")
                          : layer == LAYER_FRONT     ? tl_json_get(grid, "front")
                          : layer == LAYER_ALL_LANES ? tl_json_get(grid, "rows")
                                                     : tl_json_item(tl_json_get(grid, "lanes"), layer);
    return tl_json_first(rows) ? rows : NULL;
}

int rows_height(document *d) {
    for (int layer = LAYER_ALL_LANES; layer <= LAYER_FRONT; layer++)
        if (rows_of(d, layer))
            return rows_of(d, layer)->count;
    return 0;
}

static int count_characters(const char *text) {
    int count = 0;
    for (; *text; text++)
        if (((uint8_t)*text & 0xC0) != 0x80)
            count++;
    return count;
}

int rows_width(document *d) {
    int width = 0;
    for (int layer = LAYER_ALL_LANES; layer <= LAYER_FRONT; layer++)
        for (const tl_json *row = tl_json_first(rows_of(d, layer)); row; row = row->next)
            width = tl_max_int(width, count_characters(tl_json_string_or(row, "")));
    return width;
}

cell_grid cells_grid(document *d) {
    cell_grid grid = {.cell = tl_clamp((float)tl_json_number_or(tl_json_get(grid_json(d), "cell"), 1), 0.1f, 64)};
    numbers_of(tl_json_get(grid_json(d), "origin"), grid.origin.raw, 2);
    return grid;
}

int column_at(cell_grid grid, float y) {
    return (int)floorf((y - grid.origin.x) / grid.cell);
}

int storey_at(cell_grid grid, float z) {
    return (int)floorf((z - grid.origin.y) / grid.cell);
}

// ---- One row

static uint32_t blank_of(int layer) {
    return layer >= LAYER_BACK ? '.' : ' ';
}

static const tl_json *row_json(document *d, int layer, int storey) {
    const int height = rows_height(d);
    const tl_json *row = storey >= 0 && storey < height ? tl_json_item(rows_of(d, layer), height - 1 - storey) : NULL;
    return row && row->kind == TL_JSON_STRING ? row : NULL;
}

void row_read(document *d, int layer, int storey, row_characters *out) {
    out->count = 0;
    for (const char *at = tl_json_string_or(row_json(d, layer, storey), ""); *at;) {
        uint32_t character = 0xFFFD;
        at += tl_max_int(tl_utf8_read(at, &character), 1);
        (void)TL_PUSH(*out, character);
    }
}

void row_write(document *d, int layer, int storey, const row_characters *row) {
    const tl_json *old = row_json(d, layer, storey);
    tl_text text = {0};
    for (int i = 0; i < row->count; i++)
        tl_text_add_code_point(&text, row->items[i]);
    if (old && strcmp(tl_text_string(&text), old->string) != 0)
        patch_string(d, old, tl_text_string(&text));
    tl_text_free(&text);
}

void row_set(row_characters *row, int layer, int column, uint32_t character) {
    while (character && row->count <= column)
        if (!TL_PUSH(*row, blank_of(layer)))
            return;
    if (column < 0 || column >= row->count)
        return;
    if (character)
        row->items[column] = character;
    else if (!is_blank(row->items[column]))
        row->items[column] = blank_of(layer);
}

// ---- Growing and shrinking

static void add_blank_rows(document *d, int layer, bool on_top, int count) {
    for (int i = 0; i < count; i++) {
        if (on_top)
            patch_insert(d, rows_of(d, layer), NULL, "\"\"");
        else
            patch_append(d, rows_of(d, layer), "\"\"");
    }
}

static void indent_rows(document *d, int layer, int columns) {
    tl_text row = {0};
    for (int i = 0; columns > 0 && i < rows_of(d, layer)->count; i++) {
        const tl_json *old = tl_json_item(rows_of(d, layer), i);
        tl_text_clear(&row);
        for (int k = 0; k < columns; k++)
            tl_text_add_code_point(&row, blank_of(layer));
        tl_text_add(&row, tl_json_string_or(old, ""));
        if (row.bytes.count > columns)
            patch_string(d, old, tl_text_string(&row));
    }
    tl_text_free(&row);
}

static void grow(document *d, int left, int below, int above) {
    const cell_grid grid = cells_grid(d);
    for (int layer = LAYER_ALL_LANES; layer <= LAYER_FRONT; layer++) {
        if (!rows_of(d, layer))
            continue;
        indent_rows(d, layer, left);
        add_blank_rows(d, layer, true, above);
        add_blank_rows(d, layer, false, below);
    }
    if (left || below)
        patch_set_numbers(d, grid_json(d), "origin",
                          (float[]){grid.origin.x - (float)left * grid.cell, grid.origin.y - (float)below * grid.cell},
                          2);
}

// A wall's rows are as long as the room's, so that they line up.
static void add_layer(document *d, const char *key, int layer) {
    const int height = tl_max_int(rows_height(d), 1), width = rows_width(d);
    tl_text row = {0};
    tl_text_add(&row, "\"");
    for (int i = 0; i < width; i++)
        tl_text_add_code_point(&row, blank_of(layer));
    tl_text_add(&row, "\"");
    patch_set(d, grid_json(d), key, "[]");
    for (int i = 0; i < height; i++)
        patch_append(d, tl_json_get(grid_json(d), key), tl_text_string(&row));
    tl_text_free(&row);
}

bool rows_make_room(document *d, int layer, tl_bounds box) {
    if (!grid_json(d)) {
        patch_set(d, document_root(d), "grid", "{}");
        patch_set_numbers(d, grid_json(d), "origin", (float[]){floorf(box.min.y), floorf(box.min.z)}, 2);
    }
    if (grid_json(d)->kind != TL_JSON_OBJECT)
        return false;
    if (!rows_of(d, LAYER_ALL_LANES) && !rows_of(d, 0))
        add_layer(d, "rows", LAYER_ALL_LANES);
    if (layer >= LAYER_BACK && !rows_of(d, layer))
        add_layer(d, layer == LAYER_BACK ? "back" : "front", layer);
    const cell_grid grid = cells_grid(d);
    const int left = tl_max_int(-column_at(grid, box.min.y), 0), below = tl_max_int(-storey_at(grid, box.min.z), 0),
              above = tl_max_int(storey_at(grid, box.max.z) + 1 - rows_height(d), 0);
    if (tl_max_int(left, tl_max_int(below, above)) > MAX_GROWTH || fabsf(box.max.y) > TL_WORLD_LIMIT)
        return false;
    grow(d, left, below, above);
    return true;
}

static void keep_columns(document *d, int layer, int first, int end) {
    row_characters row = {0};
    for (int storey = 0; storey < rows_height(d); storey++) {
        row_read(d, layer, storey, &row);
        int kept = 0;
        for (int i = 0; i < row.count && i < end; i++) {
            if (i >= first) {
                row.items[kept] = row.items[i];
                kept++;
            }
        }
        row.count = kept;
        row_write(d, layer, storey, &row);
    }
    free(row.items);
}

static void remove_rows(document *d, int layer, bool on_top, int count) {
    for (int i = 0; i < count && rows_of(d, layer); i++) {
        const tl_json *rows = rows_of(d, layer);
        patch_remove(d, rows, tl_json_item(rows, on_top ? 0 : rows->count - 1));
    }
}

void rows_trim(document *d, int axis, int side, int count) {
    const int width = rows_width(d);
    cell_grid grid = cells_grid(d);
    for (int layer = LAYER_ALL_LANES; layer <= LAYER_FRONT; layer++) {
        if (axis == TL_Z)
            remove_rows(d, layer, side > 0, count);
        else
            keep_columns(d, layer, side < 0 ? count : 0, side < 0 ? width : width - count);
    }
    grid.origin.raw[axis - TL_Y] += (float)count * grid.cell;
    if (side < 0 && count)
        patch_set_numbers(d, grid_json(d), "origin", grid.origin.raw, 2);
}

// ---- Lanes

// Which old lane a new lane takes its rows from: the same index if the number of lanes is unchanged, else the nearest.
static int lane_to_copy(const tl_lanes *from, const tl_lanes *to, int index) {
    int nearest = 0;
    for (int i = 1; i < from->count; i++)
        if (fabsf(from->x[i] - to->x[index]) < fabsf(from->x[nearest] - to->x[index]))
            nearest = i;
    return from->count == to->count ? index : nearest;
}

// Writes a member of the grid anew, as "rows" for one list of rows or as "lanes" for several.
static void write_lanes(document *d, const tl_json *member, const tl_json *const *layers, int count) {
    assert(count <= TL_MAX_LANES);
    tl_text text = {0};
    tl_text_add(&text, count > 1 ? "\"lanes\": [" : "\"rows\": ");
    for (int i = 0; i < count; i++)
        tl_text_format(&text, "%s%.*s", i ? ", " : "", layers[i]->end - layers[i]->start,
                       tl_text_string(&d->text) + layers[i]->start);
    tl_text_add(&text, count > 1 ? "]" : "");
    document_splice(d, member->key_start, member->end, tl_text_string(&text));
    tl_text_free(&text);
}

void rows_split(document *d, const tl_lanes *lanes) {
    const tl_json *shared = rows_of(d, LAYER_ALL_LANES);
    if (shared && lanes->count > 1)
        write_lanes(d, shared, (const tl_json *[TL_MAX_LANES]){shared, shared, shared}, lanes->count);
}

bool rows_change_lanes(document *d, const tl_lanes *from, const tl_lanes *to) {
    const tl_json *list = tl_json_get(grid_json(d), "lanes"), *layers[TL_MAX_LANES] = {0};
    if (!tl_json_first(list) || list->count != from->count || from->count == to->count)
        return false;
    const int count = to->count;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        layers[i] = tl_json_item(list, lane_to_copy(from, to, i));
        if (i == 0 || layers[i] != layers[i - 1])
            kept++;
    }
    write_lanes(d, list, layers, count);
    return kept < from->count;
}
