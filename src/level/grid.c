// Reads a level's "grid": a room drawn as rows of characters. Equal neighbours merge into as few boxes as a greedy
// pass finds, and the room gets its back and cutaway walls.
#include "level/loader.h"

#include <string.h>

enum { MAX_MARKS = 255 };

// A slope is named for the way it goes, read from left to right.
typedef enum cell_shape { SHAPE_BLOCK, SHAPE_RISE, SHAPE_FALL, SHAPE_EMPTY } cell_shape;
static const char *const SHAPES[] = {"block", "rise", "fall", "empty", NULL};

typedef struct mark {
    uint32_t character;
    cell_shape shape;
    tl_finish finish;
} mark;

static const tl_field MARK_FIELDS[] = {
    {TL_FIELD(mark, shape, CHOICE), "What fills the cell.", .choices = SHAPES},
};

typedef struct grid {
    tl_vec2 origin;
    float cell;
    const tl_json *legend, *rows, *lanes, *back, *front;

    tl_loader *loader;
    mark marks[MAX_MARKS];
    int mark_count;
    int width, height;
    uint8_t *cells; // one layer's marks, from the top left
} grid;

static const tl_field GRID_FIELDS[] = {
    {TL_FIELD(grid, origin, VEC2), "The Y and Z of the bottom left corner.", TL_ANY_POINT},
    {TL_FIELD(grid, cell, FLOAT), "The size of a character, in metres.", .low = 0.1f, .high = 64},
    {TL_FIELD(grid, legend, OBJECT), "What each character stands for.", .holds = "legend"},
    {TL_FIELD(grid, rows, LIST), "The room, from top to bottom, the same in every lane.", .holds = "rows"},
    {TL_FIELD(grid, lanes, LIST), "A list of rows for each lane, nearest first.", .holds = "layers"},
    {TL_FIELD(grid, back, LIST), "The back wall's rows.", .holds = "rows"},
    {TL_FIELD(grid, front, LIST), "The cutaway wall's rows.", .holds = "rows"},
};

static const grid DEFAULT_GRID = {.cell = 1};

tl_keys tl_grid_keys(void) {
    tl_keys keys = {0};
    TL_ADD_KEYS(&keys, GRID_FIELDS, &DEFAULT_GRID);
    return keys;
}

tl_keys tl_legend_keys(void) {
    tl_keys keys = {0};
    TL_ADD_KEYS(&keys, MARK_FIELDS, DEFAULT_GRID.marks);
    tl_add_finish_keys(&keys);
    return keys;
}

// The first three marks: a cell that is already part of a solid, plain wall, and a blank. A blank leaves a lane's cell
// empty, and makes a wall's cell plain wall.
enum { MARK_DONE, MARK_WALL, MARK_BLANK };

// Later marks win, so the legend overrides the built-in ones.
static int find_mark(const grid *g, uint32_t character) {
    int index = g->mark_count - 1;
    while (index >= MARK_BLANK && g->marks[index].character != character)
        index--;
    return index >= MARK_BLANK ? index : -1;
}

static void add_mark(grid *g, mark m) {
    g->marks[g->mark_count] = m;
    g->mark_count++;
}

static void add_built_in_marks(grid *g) {
    g->marks[MARK_DONE] = (mark){0, SHAPE_EMPTY};
    g->marks[MARK_WALL] = (mark){0, SHAPE_BLOCK, tl_finish_of(g->loader, TL_MATERIAL_WALL)};
    g->marks[MARK_BLANK] = (mark){' ', SHAPE_EMPTY};
    g->mark_count = MARK_BLANK + 1;
    for (tl_material_id id = 0; id < TL_MATERIAL_COUNT; id++)
        if (TL_MATERIALS[id].needs_no_legend)
            add_mark(g, (mark){(uint32_t)TL_MATERIALS[id].character[0], SHAPE_BLOCK, tl_finish_of(g->loader, id)});
    const tl_finish metal = tl_finish_of(g->loader, TL_MATERIAL_METAL);
    add_mark(g, (mark){'<', SHAPE_RISE, metal});
    add_mark(g, (mark){'>', SHAPE_FALL, metal});
}

// False, with an error, if the entry's key cannot join the legend. `first_own` is the index of the legend's first mark.
static bool read_legend_key(const grid *g, const tl_json *entry, int first_own, uint32_t *character) {
    const tl_reader *reader = &g->loader->reader;
    const int length = tl_utf8_read(entry->key, character);
    if (!*character || entry->key[length])
        tl_report_add(reader->report, TL_ERROR, &reader->source, entry->key_start, "a legend's key is one character");
    else if (find_mark(g, *character) >= first_own)
        tl_report_add(reader->report, TL_ERROR, &reader->source, entry->key_start,
                      "the legend has this character twice; keep one");
    else if (g->mark_count == MAX_MARKS)
        tl_report_add(reader->report, TL_ERROR, &reader->source, entry->key_start,
                      "the legend has too many characters; the limit is %d", MAX_MARKS - first_own);
    else
        return true;
    return false;
}

static void read_legend(grid *g) {
    const int first_own = g->mark_count;
    TL_JSON_EACH (entry, g->legend) {
        mark m = {.finish = tl_finish_of(g->loader, TL_MATERIAL_METAL)};
        if (!read_legend_key(g, entry, first_own, &m.character))
            continue;
        int material = TL_MATERIAL_METAL;
        if (entry->kind != TL_JSON_STRING)
            tl_load_finish(g->loader, entry, "a legend's entry", TL_FORM(MARK_FIELDS, &m), &m.finish);
        else if (tl_load_material(g->loader, entry, &material))
            m.finish = tl_finish_of(g->loader, material);
        add_mark(g, m);
    }
}

static int count_characters(const char *text) {
    int count = 0;
    for (; *text; text++)
        if (((uint8_t)*text & 0xC0) != 0x80)
            count++;
    return count;
}

// Widens the grid to hold a layer. Every layer must have the same number of rows.
static bool measure(grid *g, const tl_json *rows) {
    const tl_reader *reader = &g->loader->reader;
    if (!tl_read_kind(reader, rows, TL_JSON_ARRAY))
        return false;
    if (g->height && rows->count != g->height)
        return tl_read_error(reader, rows, "this has %d rows, but the room has %d; give every layer the same number",
                             rows->count, g->height);
    g->height = rows->count;
    if (!rows->count)
        return tl_read_error(reader, rows, "a grid needs at least one row");
    bool ok = true;
    TL_JSON_EACH (row, rows) {
        if (tl_read_kind(reader, row, TL_JSON_STRING))
            g->width = tl_max_int(g->width, count_characters(row->string));
        else
            ok = false;
    }
    return ok;
}

static bool has_escapes(const tl_json *row) {
    return (int)strlen(row->string) != row->end - row->start - 2;
}

// Outside plain ASCII a character may be invisible, or look like another, so its number is given too.
static void report_unknown_mark(const grid *g, const tl_json *row, const char *at) {
    const tl_reader *reader = &g->loader->reader;
    uint32_t character;
    const int length = tl_utf8_read(at, &character);
    tl_text name = {0};
    if (tl_is_control(character))
        tl_text_add(&name, character == '\t' ? "a tab" : "a control character");
    else
        tl_text_format(&name, "'%.*s'", length, at);
    if (character < ' ' || character > '~')
        tl_text_format(&name, " (U+%04X)", (unsigned)character);
    tl_text known = {0};
    for (int i = 0; i < TL_MATERIAL_COUNT; i++)
        if (TL_MATERIALS[i].needs_no_legend)
            tl_text_format(&known, "%c ", TL_MATERIALS[i].character[0]);
    tl_report_add(reader->report, TL_ERROR, &reader->source,
                  row->start + (has_escapes(row) ? 0 : 1 + (int)(at - row->string)),
                  "%s is not in the legend; add it there, or use one of %s< > . and space", tl_text_string(&name),
                  tl_text_string(&known));
    tl_text_free(&known);
    tl_text_free(&name);
}

static void read_row(grid *g, const tl_json *row, uint8_t *cells, uint8_t blank) {
    for (const char *at = row->string; *at; cells++) {
        uint32_t character;
        const int length = tl_utf8_read(at, &character);
        int index = find_mark(g, character);
        if (index < 0 && character != '.') {
            report_unknown_mark(g, row, at);
            return;
        }
        *cells = index <= MARK_BLANK ? blank : (uint8_t)index;
        at += length;
    }
}

static tl_bounds cell_bounds(const grid *g, tl_vec2 depth, int column, int row, int width, int height) {
    return (tl_bounds){
        tl_v3(depth.x, g->origin.x + (float)column * g->cell,
              g->origin.y + (float)(g->height - row - height) * g->cell),
        tl_v3(depth.y, g->origin.x + (float)(column + width) * g->cell,
              g->origin.y + (float)(g->height - row) * g->cell),
    };
}

// Claims the widest, then tallest, rectangle of equal cells that has this one at its top left.
static tl_convex take_block(grid *g, tl_vec2 depth, int column, int row) {
    uint8_t *first = &g->cells[row * g->width + column];
    int width = 1, height = 1;
    while (column + width < g->width && first[width] == *first)
        width++;
    while (row + height < g->height && memcmp(first + (ptrdiff_t)height * g->width, first, (size_t)width) == 0)
        height++;
    for (int i = 0; i < height; i++)
        memset(first + (ptrdiff_t)i * g->width, MARK_DONE, (size_t)width);
    return tl_convex_box(cell_bounds(g, depth, column, row, width, height));
}

static bool make_slope(grid *g, tl_bounds cell, cell_shape shape, tl_convex *slope) {
    tl_vec3 points[6];
    for (int i = 0; i < 6; i++) // the four bottom corners, and the two top ones on the high side
        points[i] = tl_bounds_corner(cell, i < 4 || shape == SHAPE_FALL ? i : i + 2);
    return tl_convex_hull(g->loader->arena, points, TL_COUNT(points), slope) == TL_HULL_BUILT;
}

// Each solid remembers the character at its top left as its place in the file, so that a message can point there.
static bool add_row(grid *g, const tl_json *text, int row, tl_vec2 depth, bool cutaway) {
    const bool plain = text->kind == TL_JSON_STRING && !has_escapes(text);
    const char *character = plain ? text->string : "";
    for (int column = 0; column < g->width; column++) {
        const mark *m = &g->marks[g->cells[row * g->width + column]];
        const tl_json at = {.start = text->start + (plain ? 1 + (int)(character - text->string) : 0)};
        uint32_t skipped;
        if (*character)
            character += tl_utf8_read(character, &skipped);
        if (m->shape == SHAPE_EMPTY)
            continue;
        tl_convex shape;
        if (m->shape == SHAPE_BLOCK)
            shape = take_block(g, depth, column, row);
        else if (!make_slope(g, cell_bounds(g, depth, column, row, 1, 1), m->shape, &shape))
            continue;
        if (!tl_load_add_solid(g->loader, &at, &shape, m->finish, cutaway))
            return false;
    }
    return true;
}

// `rows` may be NULL for a plain wall. `depth` is the layer's least and greatest X.
static bool add_layer(grid *g, const tl_json *rows, const tl_json *at, tl_vec2 depth, uint8_t blank, bool cutaway) {
    memset(g->cells, blank, (size_t)g->width * (size_t)g->height);
    uint8_t *cells = g->cells;
    for (const tl_json *row = rows ? rows->first : NULL; row; row = row->next, cells += g->width)
        read_row(g, row, cells, blank);
    const tl_json *text = rows ? rows->first : NULL;
    for (int row = 0; row < g->height; row++, text = text ? text->next : NULL)
        if (!add_row(g, text ? text : at, row, depth, cutaway))
            return false;
    return true;
}

static bool measure_layers(grid *g, const tl_json *object) {
    const tl_reader *reader = &g->loader->reader;
    const int lane_count = g->loader->level->lanes.count;
    if ((g->rows && g->lanes) || (!g->rows && !g->lanes))
        return tl_read_error(reader, object,
                             "a grid needs either \"rows\", or \"lanes\" with a list of rows for each lane");
    if (g->lanes && g->lanes->count != lane_count)
        return tl_read_error(reader, g->lanes, "the grid draws %d lanes, but the level's \"lanes\" has %d",
                             g->lanes->count, lane_count);
    bool ok = true;
    if (g->rows)
        ok = measure(g, g->rows);
    for (const tl_json *rows = tl_json_first(g->lanes); rows; rows = rows->next)
        if (!measure(g, rows))
            ok = false;
    const tl_json *const walls[] = {g->back, g->front};
    for (int i = 0; i < TL_COUNT(walls); i++) {
        if (!walls[i])
            continue;
        if (!measure(g, walls[i]))
            ok = false;
    }
    const float right = g->origin.x + (float)g->width * g->cell, top = g->origin.y + (float)g->height * g->cell;
    if (ok && ((int64_t)g->width * g->height > TL_MAX_CELLS || right > TL_WORLD_LIMIT || top > TL_WORLD_LIMIT))
        return tl_read_error(
            reader, object, "the grid is too large: it may have 4,194,304 cells, and must stay within 4,096 m of zero");
    return ok;
}

void tl_load_grid(tl_loader *loader, const tl_json *object) {
    grid g = DEFAULT_GRID;
    g.loader = loader;
    tl_read_form(&loader->reader, NULL, object, "a grid", TL_FORM(GRID_FIELDS, &g));
    add_built_in_marks(&g);
    if (g.legend)
        read_legend(&g);
    if (!measure_layers(&g, object))
        return;
    g.cells = TL_NEW(&loader->scratch, uint8_t, g.width * g.height);
    if (!g.cells)
        return;

    const tl_lanes *lanes = &loader->level->lanes;
    const float near_x = tl_lane_depth(lanes, 0).x, far_x = tl_lane_depth(lanes, lanes->count - 1).y;
    if (!add_layer(&g, g.back, object, (tl_vec2){{far_x, far_x + TL_WALL_THICKNESS}}, MARK_WALL, false))
        return;
    if (!add_layer(&g, g.front, object, (tl_vec2){{near_x - TL_WALL_THICKNESS, near_x}}, MARK_WALL, true))
        return;
    if (g.rows) {
        add_layer(&g, g.rows, object, (tl_vec2){{near_x, far_x}}, MARK_BLANK, false);
        return;
    }
    for (int lane = 0; lane < lanes->count; lane++)
        if (!add_layer(&g, tl_json_item(g.lanes, lane), object, tl_lane_depth(lanes, lane), MARK_BLANK, false))
            return;
}
