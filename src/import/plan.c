#include "import/plan.h"

#include "import/brushes.h"
#include "import/legend.h"
#include "import/links.h"

#include <limits.h>
#include <string.h>

// ---- Its size

typedef struct extent {
    double left, top, right, bottom; // in cells
} extent;

static void include(extent *e, double left, double top, double right, double bottom) {
    *e = (extent){fmin(e->left, left), fmin(e->top, top), fmax(e->right, right), fmax(e->bottom, bottom)};
}

// A map with no edges is as large as what is in it.
static extent extent_of(const import_map *map, bool finite) {
    extent e = {INT_MAX, INT_MAX, INT_MIN, INT_MIN};
    if (finite)
        include(&e, 0, 0, (double)ceilf(map->size.x / map->unit.x), (double)ceilf(map->size.y / map->unit.y));
    for (int i = 0; i < map->cells.count; i++) {
        const cell *c = &map->cells.items[i];
        include(&e, c->column, c->row, c->column + 1, c->row + 1);
    }
    for (int i = 0; i < map->objects.count && !finite; i++) {
        const map_object *o = &map->objects.items[i];
        if (object_noun(o))
            include(&e, (double)floorf(o->min.x / map->unit.x), (double)floorf(o->min.y / map->unit.y),
                    (double)ceilf(o->max.x / map->unit.x), (double)ceilf(o->max.y / map->unit.y));
    }
    return e;
}

static bool measure(const import_map *map, plan *p) {
    const node whole = {.file = map->root.file};
    bool has_solids = false;
    for (int i = 0; i < map->objects.count; i++)
        has_solids = has_solids || map->objects.items[i].is_solid;
    if (!map->cells.count && !has_solids)
        return node_error(whole, "the layers that were taken have no tiles, so there is no level to make");
    const bool finite = map->size.x > 0 && map->size.y > 0;
    const extent e = extent_of(map, finite);
    const double width = e.right - e.left, height = e.bottom - e.top;
    if (fmax(width, height) > (double)TL_WORLD_LIMIT || width * height > TL_MAX_CELLS || fmin(width, height) < 1 ||
        fmax(fabs(e.left), fabs(e.top)) > INT_MAX / 2.0)
        return node_error(
            whole, "the map spans %.0f by %.0f cells, but a level is at most 4,096 each way and 4,194,304 in all",
            width, height);
    *p = (plan){.left = (int)e.left,
                .top = (int)e.top,
                .width = (int)width,
                .height = (int)height,
                .zero_column = finite ? 0 : (int)e.left,
                .zero_row = finite ? (int)ceilf(map->size.y / map->unit.y) : (int)e.bottom,
                .lane_count = 1};
    return true;
}

// ---- Its cells

static int place_of(const plan *p, const cell *c) {
    return (c->row - p->top) * p->width + c->column - p->left;
}

static void paint(import_map *map, plan *p, int sheet, const cell *c) {
    if (!p->sheets[sheet])
        p->sheets[sheet] = TL_NEW(&map->arena, char, p->width * p->height);
    if (!p->sheets[sheet])
        return;
    char *mark = &p->sheets[sheet][place_of(p, c)];
    if (!*mark)
        p->filled++;
    if (!*mark || !brush_is_panel(&map->brushes.items[*mark - 1])) // a panel wins, whichever layer is on top
        *mark = (char)(c->brush + 1);
}

// Claims the widest, then tallest, box of cells that has this one at its top left, as an entity.
static bool take_box(import_map *map, const plan *p, char *filled, int start, const cell *like) {
    const int column = start % p->width, row = start / p->width;
    char *first = filled + start;
    int width = 1, height = 1;
    while (column + width < p->width && first[width])
        width++;
    while (row + height < p->height && memcmp(first + (ptrdiff_t)height * p->width, first, (size_t)width) == 0)
        height++;
    for (int i = 0; i < height; i++)
        memset(first + (ptrdiff_t)i * p->width, 0, (size_t)width);
    map_object object = {.key = "", .class_name = "", .name = "", .at = map->root, .lane = like->lane};
    import_map_box(map, &object,
                   (tl_vec2){{(float)(p->left + column) * map->unit.x, (float)(p->top + row) * map->unit.y}},
                   (tl_vec2){{(float)width * map->unit.x, (float)height * map->unit.y}});
    object_take_brush(map, &object, &map->brushes.items[like->brush]);
    return import_map_add_object(map, &object);
}

// For all the cells with the same brush and lane as this one, which is the first of them. `filled` starts and ends
// empty.
static bool join_boxes(import_map *map, const plan *p, const cell *like, char *filled) {
    for (const cell *c = like; c < map->cells.items + map->cells.count; c++)
        if (c->brush == like->brush && c->lane == like->lane)
            filled[place_of(p, c)] = 1;
    for (int i = 0; i < p->width * p->height; i++)
        if (filled[i] && !take_box(map, p, filled, i, like))
            return false;
    return true;
}

bool plan_make(import_map *map, plan *p) {
    if (!measure(map, p))
        return false;
    for (int i = 0; i < map->cells.count; i++) {
        const cell *c = &map->cells.items[i];
        if (c->lane && !c->wall && !map->brushes.items[c->brush].entity)
            p->lane_count = map->lanes.count;
    }
    for (int lane = 0; lane < p->lane_count; lane++)
        p->sheets[lane] = TL_NEW(&map->arena, char, p->width * p->height);
    char *scratch = TL_NEW(&map->arena, char, p->width * p->height);
    bool joined[UINT8_MAX + 1][TL_MAX_LANES + 1] = {0};
    for (int i = 0; i < map->cells.count && !map->arena.exhausted; i++) {
        const cell *c = &map->cells.items[i];
        if (map->brushes.items[c->brush].entity) {
            if (!joined[c->brush][c->lane] && !join_boxes(map, p, c, scratch))
                return false;
            joined[c->brush][c->lane] = true;
        } else if (c->wall) {
            paint(map, p, c->wall == WALL_BACK ? SHEET_BACK : SHEET_FRONT, c);
        } else {
            for (int lane = 1; lane <= p->lane_count; lane++)
                if (!c->lane || c->lane == lane)
                    paint(map, p, lane - 1, c);
        }
    }
    return !map->arena.exhausted;
}

// ---- Writing

static void write_rows(const import_map *map, const plan *p, int sheet, const char *indent, tl_text *out) {
    const char *blank = sheet < SHEET_BACK ? " " : ".";
    tl_text_add(out, "[");
    for (int row = 0; row < p->height; row++) {
        tl_text_format(out, "%s\n%s  \"", row ? "," : "", indent);
        const char *marks = p->sheets[sheet] + (ptrdiff_t)row * p->width;
        for (int column = 0; column < p->width; column++)
            tl_text_add_bytes(out, marks[column] ? &map->brushes.items[marks[column] - 1].character : blank, 1);
        tl_text_add(out, "\"");
    }
    tl_text_format(out, "\n%s]", indent);
}

void plan_write(const import_map *map, const plan *p, tl_text *out) {
    tl_text_format(out, "  \"grid\": {\n    \"origin\": [%d, %d]", p->left - p->zero_column,
                   p->zero_row - p->top - p->height);
    legend_write(map, out);
    if (p->lane_count == 1) {
        tl_text_add(out, ",\n    \"rows\": ");
        write_rows(map, p, 0, "    ", out);
    } else {
        for (int lane = 0; lane < p->lane_count; lane++) {
            tl_text_add(out, lane ? ",\n      " : ",\n    \"lanes\": [\n      ");
            write_rows(map, p, lane, "      ", out);
        }
        tl_text_add(out, "\n    ]");
    }
    for (int sheet = SHEET_BACK; sheet < SHEET_COUNT; sheet++) {
        if (!p->sheets[sheet])
            continue;
        tl_text_add(out, sheet == SHEET_BACK ? ",\n    \"back\": " : ",\n    \"front\": ");
        write_rows(map, p, sheet, "    ", out);
    }
    tl_text_add(out, "\n  },\n");
}

tl_vec3 plan_point(const import_map *map, const plan *p, tl_vec2 pixel, int lane) {
    return tl_v3(map->lanes.x[tl_max_int(lane, 1) - 1], pixel.x / map->unit.x - (float)p->zero_column,
                 (float)p->zero_row - pixel.y / map->unit.y);
}

bool plan_is_solid(const plan *p, tl_vec3 point, int lane) {
    const float column = floorf(point.y) + (float)(p->zero_column - p->left),
                row = (float)(p->zero_row - p->top - 1) - floorf(point.z);
    const char *sheet = p->sheets[tl_min_int(tl_max_int(lane, 1), p->lane_count) - 1];
    return column >= 0 && column < (float)p->width && row >= 0 && row < (float)p->height &&
           sheet[(int)row * p->width + (int)column];
}
