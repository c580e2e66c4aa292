#include "import/tiles.h"

#include "import/brushes.h"
#include "import/payload.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double FARTHEST_CELL = 1e8;
enum { MAX_BRUSHES = 72 }; // each needs a plain character in the legend

// A tile_kind starts with its number, so this compares those too.
static int compare_numbers(const void *a, const void *b) {
    const uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    if (first == second)
        return 0;
    return first < second ? -1 : 1;
}

bool tiles_read(import_map *map, tile_block *block, node data, const char *compression) {
    block->numbers = payload_read(map, &block->arena, data, compression, (double)block->width * block->height);
    if (!block->numbers)
        return false;
    const int count = block->width * block->height;
    uint32_t *sorted = tl_arena_copy(&block->arena, block->numbers, (size_t)count, sizeof *sorted);
    if (sorted)
        qsort(sorted, (size_t)count, sizeof *sorted, compare_numbers);
    int distinct = 0;
    for (int i = 0; sorted && i < count; i++) {
        if (sorted[i] != (distinct ? sorted[distinct - 1] : 0)) {
            sorted[distinct] = sorted[i];
            distinct++;
        }
    }
    block->kinds = TL_NEW(&block->arena, tile_kind, distinct + 1);
    if (block->arena.exhausted) {
        map->exhausted = true;
        return false;
    }
    block->kind_count = distinct;
    for (int i = 0; sorted && i < distinct; i++)
        block->kinds[i] = (tile_kind){.number = sorted[i], .id = sorted[i], .name = "", .group = ""};
    return true;
}

// ---- What a kind of tile becomes

// The usual names for what a character passes through, in games that have such things.
static bool is_no_wall(const char *name) {
    static const char *const NAMES[] = {"ladder", "rope",  "vine",  "lava", "acid",       "spike",
                                        "air",    "empty", "decor", "bg",   "decoration", "background"};
    for (int i = 0; i < TL_COUNT(NAMES); i++)
        if (names_match(name, NAMES[i]))
            return true;
    return false;
}

// A slope is a triangle that lacks one corner of its cell, and a flip moves that corner.
static void flip_slope(const tile_block *block, const tile_kind *kind, const char *words, brush *b) {
    if (b->shape != BRUSH_RISE && b->shape != BRUSH_FALL)
        return;
    const bool right = b->shape == BRUSH_FALL;
    const bool lacks_right = (right && !kind->flip_diagonal) != kind->flip_x;
    const bool lacks_bottom = (right && kind->flip_diagonal) != kind->flip_y;
    b->shape = lacks_right ? BRUSH_FALL : BRUSH_RISE;
    if (lacks_bottom) {
        b->shape = BRUSH_BLOCK;
        node_warn(block->layer->at, "%s is a slope upside down, which a grid cannot have, so it fills its cell", words);
    }
}

static void explain_guess(const tile_block *block, const tile_kind *kind, const char *words, const brush *b) {
    char number[16];
    snprintf(number, sizeof number, "%u", (unsigned)kind->id);
    const char *flag = *kind->name ? kind->name : number;
    if (!brush_is_set(b))
        node_warn(block->layer->at, "skipped %s: it is named for no material; take it with --map %.40s=metal", words,
                  flag);
    else if (b->shape == BRUSH_NONE)
        node_warn(block->layer->at, "skipped %s: it is no wall; say what it is with --map %.40s=WHAT", words, flag);
    else if (*kind->name || *kind->group || kind->stands_out)
        node_warn(block->layer->at,
                  "%s is named for no material, and is taken as %s; change that with --map %.40s=WHAT", words,
                  b->entity ? b->entity->name : b->material, flag);
}

// From the least exact to the most: the layer, the group, the name, the properties, and then the flags.
static brush brush_for(import_map *map, const tile_block *block, const tile_kind *kind, const char *words) {
    const map_layer *layer = block->layer;
    brush b = layer->brush;
    if (kind->shape != BRUSH_BLOCK)
        b.shape = kind->shape;
    const bool grouped = brush_read_meaning(map, kind->group, &b);
    const bool named = brush_read_meaning(map, kind->name, &b);
    const bool open = !named && (is_no_wall(kind->name) || (!grouped && is_no_wall(kind->group)));
    if (open)
        b = (brush){.shape = BRUSH_NONE};
    bool explained = named || (grouped && !open);
    if (kind->properties) {
        brush_read_properties(map, kind->properties, words, &b);
        properties_skip_unused(kind->properties, words, "a tile takes material, shape, color and portalable");
        explained = explained || properties_find(kind->properties, "material");
    }
    if (layer->all_panel && b.material)
        b.material = "panel";
    char number[16];
    snprintf(number, sizeof number, "%u", (unsigned)kind->id);
    const char *const names[] = {kind->group, kind->name, number};
    for (int i = 0; i < TL_COUNT(names); i++)
        if (brush_read_flags(map, layer, names[i], &b))
            explained = true;
    if (!explained)
        explain_guess(block, kind, words, &b);
    else if (!brush_is_set(&b))
        b.material = "metal";
    flip_slope(block, kind, words, &b);
    return b;
}

static bool same_text(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

// Its place among the map's brushes, where it is added if it is new. -1 if there is no room.
static int index_of(import_map *map, const brush *b) {
    for (int i = 0; i < map->brushes.count; i++) {
        const brush *known = &map->brushes.items[i];
        if (same_text(known->material, b->material) && same_text(known->color, b->color) &&
            same_text(known->portalable, b->portalable) && known->shape == b->shape && known->entity == b->entity &&
            known->water == b->water)
            return i;
    }
    if (map->brushes.count == MAX_BRUSHES || !TL_PUSH(map->brushes, *b))
        return -1;
    return map->brushes.count - 1;
}

static bool choose_brush(import_map *map, const tile_block *block, tile_kind *kind) {
    kind->brush = -1;
    if (kind->is_blank)
        return true;
    tl_text words = {0};
    tl_text_format(&words, "the %s %u ", block->noun, (unsigned)kind->id);
    if (*kind->name)
        tl_text_format(&words, "\"%.40s\" ", kind->name);
    if (*kind->group)
        tl_text_format(&words, "in \"%.40s\" ", kind->group);
    tl_text_format(&words, "of the layer \"%.60s\"", block->layer->name);
    const brush b = brush_for(map, block, kind, tl_text_string(&words));
    tl_text_free(&words);
    if (!brush_is_set(&b) || b.shape == BRUSH_NONE)
        return true;
    kind->brush = index_of(map, &b);
    if (kind->brush < 0)
        return node_error(block->layer->at, "the map has more than %d kinds of cell, which is the limit", MAX_BRUSHES);
    const map_layer *layer = block->layer;
    if (fmodf(layer->offset.x + kind->offset.x, map->unit.x) != 0 ||
        fmodf(layer->offset.y + kind->offset.y, map->unit.y) != 0 || fmodf(layer->tile.x, map->unit.x) != 0)
        node_warn(layer->at, "the layer \"%.60s\"%s is off the grid, and has been moved to the nearest cells",
                  layer->name, kind->offset.x != 0 || kind->offset.y != 0 ? ", with its tileset's offset," : "");
    return true;
}

// ---- Cells

// A tile of a layer with a coarser grid covers several cells, and its slope runs along their diagonal.
static bool add_tile(import_map *map, const map_layer *layer, const tile_kind *kind, double column, double row) {
    const double x = (double)(layer->offset.x + kind->offset.x) + column * (double)layer->tile.x;
    const double y = (double)(layer->offset.y + kind->offset.y) + row * (double)layer->tile.y;
    const double left = round(x / (double)map->unit.x), top = round(y / (double)map->unit.y);
    const double across = round((x + (double)layer->tile.x) / (double)map->unit.x) - left;
    const double down = round((y + (double)layer->tile.y) / (double)map->unit.y) - top;
    if (fabs(left) > FARTHEST_CELL || fabs(top) > FARTHEST_CELL || map->cells.count + across * down > 2 * TL_MAX_CELLS)
        return node_error(layer->at, "the layer \"%.60s\" is too large for a level, which has at most 4,194,304 cells",
                          layer->name);
    const int width = (int)across, height = (int)down;
    brush filling = map->brushes.items[kind->brush];
    const brush_shape shape = filling.shape;
    filling.shape = BRUSH_BLOCK;
    for (int i = 0; i < width * height; i++) {
        const int from_high_side = shape == BRUSH_RISE ? width - 1 - i % width : i % width;
        const int below_slope = shape == BRUSH_BLOCK ? 0 : i / width - from_high_side;
        const int index = below_slope > 0 ? index_of(map, &filling) : kind->brush;
        const cell added = {.column = (int32_t)left + i % width,
                            .row = (int32_t)top + i / width,
                            .brush = (uint8_t)(index < 0 ? kind->brush : index),
                            .lane = (uint8_t)layer->lane,
                            .wall = (uint8_t)layer->wall};
        if (below_slope >= 0 && !TL_PUSH(map->cells, added))
            map->exhausted = true;
    }
    return !map->exhausted;
}

bool tiles_paint(import_map *map, tile_block *block) {
    for (int i = 0; i < block->kind_count; i++)
        if (!choose_brush(map, block, &block->kinds[i]))
            return false;
    for (int i = 0; i < block->width * block->height; i++) {
        const tile_kind *kind =
            bsearch(&block->numbers[i], block->kinds, (size_t)block->kind_count, sizeof(tile_kind), compare_numbers);
        const int row = i / block->width;
        if (kind && kind->brush >= 0 &&
            !add_tile(map, block->layer, kind, block->left + i % block->width, block->top + row))
            return false;
    }
    return true;
}
