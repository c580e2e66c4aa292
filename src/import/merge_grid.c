#include "import/merge_grid.h"

#include "content/patch.h"
#include "import/pairing.h"
#include "level/level.h"
#include "json/write.h"

#include <string.h>

enum { BACK = TL_MAX_LANES, FRONT, SHEETS };

// In cells, with rows counted upward.
typedef struct area {
    int left, bottom, right, top;
} area;

typedef struct grid {
    area at;
    int lanes;               // 0 if it has "rows"
    uint32_t *cells[SHEETS]; // characters, from the bottom left; NULL for a wall that it lacks
} grid;

// ---- Reading

static const tl_json *rows_of(const tl_json *json, int sheet) {
    if (sheet >= BACK)
        return tl_json_get(json, sheet == BACK ? "back" : "front");
    const tl_json *lanes = tl_json_get(json, "lanes");
    return tl_json_first(lanes) ? tl_json_item(lanes, tl_min_int(sheet, lanes->count - 1)) : tl_json_get(json, "rows");
}

// Returns how many characters it has. `cells` may be NULL.
static int read_row(const tl_json *row, uint32_t *cells) {
    int count = 0;
    for (const char *at = tl_json_string_or(row, ""); *at; count++) {
        uint32_t character = '?';
        at += tl_max_int(tl_utf8_read(at, &character), 1);
        if (cells)
            cells[count] = character;
    }
    return count;
}

static double origin_of(const tl_json *json, int axis) {
    return fmax(fmin(tl_json_number_or(tl_json_item(tl_json_get(json, "origin"), axis), 0), 1e6), -1e6);
}

// False if its layers differ in height, or it is too large.
static bool read_grid(tl_arena *arena, const tl_json *json, grid *g) {
    const tl_json *lanes = tl_json_get(json, "lanes"), *first = rows_of(json, 0);
    const int height = tl_json_first(first) ? first->count : 0;
    int width = 0;
    for (int sheet = 0; sheet < SHEETS; sheet++) {
        const tl_json *rows = rows_of(json, sheet);
        if (rows && (!tl_json_first(rows) || rows->count != height))
            return false;
        for (const tl_json *row = tl_json_first(rows); row; row = row->next)
            width = tl_max_int(width, read_row(row, NULL));
    }
    if (!height || (int64_t)width * height > TL_MAX_CELLS)
        return false;
    const int left = (int)round(origin_of(json, 0)), bottom = (int)round(origin_of(json, 1));
    *g = (grid){{left, bottom, left + width, bottom + height},
                tl_json_first(lanes) ? tl_min_int(lanes->count, TL_MAX_LANES) : 0};
    for (int sheet = 0; sheet < SHEETS; sheet++) {
        const tl_json *row = tl_json_first(rows_of(json, sheet));
        g->cells[sheet] = row ? TL_NEW(arena, uint32_t, width * height + 1) : NULL;
        for (int y = height - 1; row && g->cells[sheet]; row = row->next, y--)
            read_row(row, g->cells[sheet] + (ptrdiff_t)y * width);
    }
    return true;
}

// As it is written, or 0 beyond the end of its row.
static uint32_t character_at(const grid *g, int sheet, int x, int y) {
    const area a = g->at;
    if (!g->cells[sheet] || x < a.left || x >= a.right || y < a.bottom || y >= a.top)
        return 0;
    return g->cells[sheet][(y - a.bottom) * (a.right - a.left) + x - a.left];
}

// 0 for any blank.
static uint32_t cell_at(const grid *g, int sheet, int x, int y) {
    const uint32_t character = character_at(g, sheet, x, y);
    return character == ' ' || character == '.' ? 0 : character;
}

// ---- Merging

typedef struct grids {
    grid base, edited, fresh;
    area at;              // of the result
    int lanes;            // of the result
    bool painted;         // a cell has been edited
    bool changes[SHEETS]; // the map changes a cell of this sheet
    int clashes, x, y;    // cells that both have changed, and the first of them
} grids;

static uint32_t merged_cell(const grids *g, int sheet, int x, int y) {
    const uint32_t edited = cell_at(&g->edited, sheet, x, y);
    return edited == cell_at(&g->base, sheet, x, y) ? cell_at(&g->fresh, sheet, x, y) : edited;
}

static area join(area a, area b) {
    return (area){tl_min_int(a.left, b.left), tl_min_int(a.bottom, b.bottom), tl_max_int(a.right, b.right),
                  tl_max_int(a.top, b.top)};
}

static int merged_edge(int base, int edited, int fresh, int outermost) {
    if (edited == base)
        return fresh;
    return fresh == base ? edited : outermost;
}

// The result holds every cell that either has filled, even where the other has shrunk the grid.
static void survey_cell(grids *g, int x, int y) {
    bool clash = false;
    for (int sheet = 0; sheet < SHEETS; sheet++) {
        const uint32_t base = cell_at(&g->base, sheet, x, y), edited = cell_at(&g->edited, sheet, x, y);
        const uint32_t fresh = cell_at(&g->fresh, sheet, x, y), merged = merged_cell(g, sheet, x, y);
        g->painted = g->painted || (sheet < BACK && edited != base);
        g->changes[sheet] = g->changes[sheet] || merged != edited;
        clash = clash || (fresh != base && fresh != merged);
        if (merged && merged != base)
            g->at = join(g->at, (area){x, y, x + 1, y + 1});
    }
    if (clash && !g->clashes) {
        g->x = x;
        g->y = y;
    }
    if (clash)
        g->clashes++;
}

// False if the result would be too large.
static bool survey(grids *g) {
    const area base = g->base.at, edited = g->edited.at, fresh = g->fresh.at, all = join(edited, fresh);
    if ((int64_t)(all.right - all.left) * (all.top - all.bottom) > TL_MAX_CELLS)
        return false;
    g->at = (area){merged_edge(base.left, edited.left, fresh.left, all.left),
                   merged_edge(base.bottom, edited.bottom, fresh.bottom, all.bottom),
                   merged_edge(base.right, edited.right, fresh.right, all.right),
                   merged_edge(base.top, edited.top, fresh.top, all.top)};
    if (g->at.right <= g->at.left || g->at.top <= g->at.bottom)
        g->at = all;
    for (int y = all.bottom; y < all.top; y++)
        for (int x = all.left; x < all.right; x++)
            survey_cell(g, x, y);
    const bool map_decides = !g->painted && g->edited.lanes == g->base.lanes;
    g->lanes = map_decides ? g->fresh.lanes : tl_max_int(g->edited.lanes, g->fresh.lanes);
    return true;
}

// ---- Writing

static const tl_json *merged_grid(versions *v) {
    return tl_json_get(document_root(&v->merged), "grid");
}

static void set_key(versions *v, const char *key, const char *json) {
    if (merged_grid(v))
        patch_set(&v->merged, merged_grid(v), key, json);
}

static void remove_key(versions *v, const char *key) {
    const tl_json *member = tl_json_get(merged_grid(v), key);
    if (member)
        patch_remove(&v->merged, merged_grid(v), member);
}

// Returns whether it differs from the edited row.
static bool write_row(const grids *g, int sheet, int y, tl_text *json) {
    bool differs = g->at.left != g->edited.at.left || g->at.right != g->edited.at.right;
    tl_text row = {0};
    for (int x = g->at.left; x < g->at.right; x++) {
        uint32_t character = merged_cell(g, sheet, x, y);
        if (character == cell_at(&g->edited, sheet, x, y))
            character = character_at(&g->edited, sheet, x, y);
        else
            differs = true;
        tl_text_add_code_point(&row, character ? character : (uint32_t)(sheet < BACK ? ' ' : '.'));
    }
    tl_text_clear(json);
    tl_json_put_string(json, NULL, tl_text_string(&row));
    tl_text_free(&row);
    return differs;
}

// Fills an empty list. The rows after the first go straight after it, last first.
static void write_sheet(versions *v, const grids *g, int sheet) {
    tl_text json = {0};
    write_row(g, sheet, g->at.top - 1, &json);
    if (rows_of(merged_grid(v), sheet))
        patch_append(&v->merged, rows_of(merged_grid(v), sheet), tl_text_string(&json));
    const tl_json *rows = rows_of(merged_grid(v), sheet);
    for (int y = g->at.bottom; y < g->at.top - 1 && tl_json_first(rows); y++) {
        write_row(g, sheet, y, &json);
        patch_insert(&v->merged, rows, rows->first, tl_text_string(&json));
    }
    tl_text_free(&json);
}

// From the bottom row up, which is from the end of the text back.
static void patch_sheet(versions *v, const grids *g, int sheet) {
    const tl_json *rows = rows_of(merged_grid(v), sheet);
    const item_list old = items_of(v->arena, rows, NULL);
    const area was = g->edited.at;
    tl_text json = {0};
    for (int y = tl_min_int(was.bottom, g->at.bottom); y < tl_max_int(was.top, g->at.top) && old.count; y++) {
        const bool differs = write_row(g, sheet, y, &json);
        if (y < was.bottom)
            patch_insert(&v->merged, rows, old.items[old.count - 1].json, tl_text_string(&json));
        else if (y >= was.top)
            patch_insert(&v->merged, rows, NULL, tl_text_string(&json));
        else if (y < g->at.bottom || y >= g->at.top)
            patch_remove(&v->merged, rows, old.items[was.top - 1 - y].json);
        else if (differs)
            patch_replace(&v->merged, old.items[was.top - 1 - y].json, tl_text_string(&json));
    }
    tl_text_free(&json);
}

static void write_sheets(versions *v, const grids *g) {
    static const char *const EMPTY[] = {"[]", "[[]]", "[[], []]", "[[], [], []]"};
    const bool overlaps = g->at.bottom < g->edited.at.top && g->at.top > g->edited.at.bottom;
    const bool in_place = overlaps && g->lanes == g->edited.lanes;
    if (!in_place) {
        set_key(v, g->lanes ? "lanes" : "rows", EMPTY[g->lanes]);
        remove_key(v, g->lanes ? "rows" : "lanes");
    }
    for (int lane = 0; lane < tl_max_int(g->lanes, 1); lane++) {
        if (in_place)
            patch_sheet(v, g, lane);
        else
            write_sheet(v, g, lane);
    }
    for (int wall = BACK; wall < SHEETS; wall++) {
        if (g->edited.cells[wall] && overlaps) {
            patch_sheet(v, g, wall);
        } else if (g->edited.cells[wall] || g->changes[wall]) {
            set_key(v, wall == BACK ? "back" : "front", "[]");
            write_sheet(v, g, wall);
        }
    }
}

static const tl_json *entry_of(const tl_json *legend, const char *character) {
    for (const tl_json *entry = legend && legend->kind == TL_JSON_OBJECT ? legend->first : NULL; entry;
         entry = entry->next)
        if (strcmp(entry->key, character) == 0) // letter case matters here
            return entry;
    return NULL;
}

// No entry is removed, since cells that were painted by hand may need it.
static void merge_legend(versions *v, const tl_json *base, const tl_json *edited, const tl_json *fresh) {
    tl_text added = {0};
    for (const tl_json *entry = fresh ? fresh->first : NULL; entry; entry = entry->next) {
        const tl_json *own = entry_of(edited, entry->key);
        if (!own)
            tl_json_put_raw(&added, entry->key, version_text(v, &v->fresh, entry));
        else if (!json_same(own, entry) && !json_same(entry_of(base, entry->key), entry))
            versions_warn(v, own, "kept this entry of the legend, though the map needs its character for %.200s",
                          version_text(v, &v->fresh, entry));
    }
    if (added.bytes.count && !edited)
        set_key(v, "legend", "{}");
    const tl_json *legend = tl_json_get(merged_grid(v), "legend");
    if (added.bytes.count && legend && legend->kind == TL_JSON_OBJECT)
        patch_append(&v->merged, legend, tl_text_string(&added));
    tl_text_free(&added);
}

// A grid that is the size it was has been moved or scaled as a whole, and its cells still stand for the same ones.
static void align(grids *g, double cell) {
    area *edited = &g->edited.at;
    const area base = g->base.at;
    const int width = edited->right - edited->left, height = edited->top - edited->bottom;
    if (cell != 1 || (width == base.right - base.left && height == base.top - base.bottom))
        *edited = (area){base.left, base.bottom, base.left + width, base.bottom + height};
}

void merge_grid(versions *v) {
    const tl_json *edited = tl_json_get(v->edited.root, "grid"), *fresh = tl_json_get(v->fresh.root, "grid");
    const tl_json *base = v->base.root ? tl_json_get(v->base.root, "grid") : edited;
    if (json_same(base, fresh))
        return;
    const double cell = tl_json_number_or(tl_json_get(edited, "cell"), 1);
    grids g = {0};
    const bool read = read_grid(v->arena, base, &g.base) && read_grid(v->arena, edited, &g.edited) &&
                      read_grid(v->arena, fresh, &g.fresh);
    if (read)
        align(&g, cell);
    if (!read || !survey(&g)) {
        versions_warn(v, edited,
                      "skipped the changes to the map's tiles: this grid has mistakes, or is too far from them");
        return;
    }
    if (g.clashes)
        versions_warn(v, edited,
                      "cells have changed both here and in the map, and are kept as they are here: %d in all, the "
                      "first at Y %d, Z %d",
                      g.clashes, g.x, g.y);
    write_sheets(v, &g);
    merge_legend(v, tl_json_get(base, "legend"), tl_json_get(edited, "legend"), tl_json_get(fresh, "legend"));
    const float origin[] = {(float)(origin_of(edited, 0) + (g.at.left - g.edited.at.left) * cell),
                            (float)(origin_of(edited, 1) + (g.at.bottom - g.edited.at.bottom) * cell)};
    if ((g.at.left != g.edited.at.left || g.at.bottom != g.edited.at.bottom) && merged_grid(v))
        patch_set_numbers(&v->merged, merged_grid(v), "origin", origin, 2);
}
