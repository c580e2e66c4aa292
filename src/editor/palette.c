#include "editor/palette.h"

#include "editor/edit_command.h"
#include "editor/layout.h"
#include "game/entities/table.h"

#include <stdlib.h>

static const float SWATCH_HEIGHT = 21, TIP_WIDTH = 330;
static const float NARROW = 108, WIDE = 170; // columns: entity types have two narrow ones, and the rest one wide one

typedef struct swatch {
    edit_command command;
    int argument;
    const char *key_name, *label;
    bool chosen;
    uint32_t color;      // or 0
    const char *help;    // or NULL
    const char *texture; // or NULL
} swatch;

typedef TL_LIST(swatch) swatch_list;

static void add(swatch_list *list, swatch s) {
    if (!s.key_name)
        s.key_name = "";
    (void)TL_PUSH(*list, s);
}

static void list_materials(const editor *e, swatch_list *list) {
    const bool in_use = e->tool == TOOL_SOLID || e->brush == BRUSH_MATERIAL;
    const tl_level *level = e->game->level;
    for (int i = 0; i < level->catalog.material_count; i++)
        add(list, (swatch){COMMAND_MATERIAL, i, .label = level->catalog.material_names[i],
                           .chosen = in_use && i == e->material, .color = tl_level_look(level, i).color,
                           .texture = tl_level_look(level, i).texture});
}

static void add_brush(const editor *e, swatch_list *list, uint32_t brush, const char *character, const char *label) {
    add(list, (swatch){COMMAND_BRUSH, (int)brush, character, label, .chosen = brush == e->brush});
}

// An entry of the legend that only names a material is listed as that material.
static void list_brushes(editor *e, swatch_list *list) {
    add_brush(e, list, '<', "<", "slope up");
    add_brush(e, list, '>', ">", "slope down");
    add_brush(e, list, BRUSH_ERASE, "", "erase");
    const tl_json *legend = tl_json_get(grid_json(&e->document), "legend");
    if (!legend || legend->kind != TL_JSON_OBJECT)
        return;
    TL_JSON_EACH (entry, legend) {
        uint32_t character = 0;
        tl_utf8_read(entry->key, &character);
        const char *shape = tl_json_string_or(tl_json_get(entry, "shape"), "metal");
        if (entry->kind == TL_JSON_OBJECT)
            add_brush(e, list, character, entry->key, tl_json_string_or(tl_json_get(entry, "material"), shape));
    }
}

static void list_swatches(editor *e, swatch_list *list) {
    if (e->tool == TOOL_SOLID || e->tool == TOOL_PAINT)
        list_materials(e, list);
    if (e->tool == TOOL_PAINT)
        list_brushes(e, list);
    for (int i = 0; e->tool == TOOL_PLACE && i < TL_ENTITY_TABLE.count; i++)
        add(list, (swatch){COMMAND_TYPE, i, .label = TL_ENTITY_TABLE.types[i]->name, .chosen = i == e->type,
                           .help = TL_ENTITY_TABLE.types[i]->help});
    for (int i = 0; e->tool == TOOL_SNIPPET && i < e->snippets.count; i++)
        add(list, (swatch){COMMAND_SNIPPET, i, .label = e->snippets.names[i], .chosen = i == e->snippet});
    if (e->tool == TOOL_SNIPPET && !e->snippets.count)
        add(list, (swatch){COMMAND_NONE, .label = "(none saved yet)"});
}

static void draw_tip(const widgets *w, float left, float top, const char *help) {
    const area words = {left + 2 * GAP, top + GAP, TIP_WIDTH, widget_paragraph_height(w, TIP_WIDTH, help)};
    widget_fill(w, (area){left, top, TIP_WIDTH + 4 * GAP, words.height + 2 * GAP}, (tint){COLOR_SHADE, 0.94f});
    widget_paragraph(w, words, help, COLOR_INK);
}

static void draw_swatch(editor *e, area place, const swatch *s) {
    widgets *w = &e->widgets;
    if (s->command == COMMAND_SNIPPET) {
        place.width -= ROW_HEIGHT + 2;
        const area square = {place.left + place.width + 2, place.top, ROW_HEIGHT, place.height};
        widget_button(w, (hot_spot){square, COMMAND_REMOVE_SNIPPET, s->argument}, "", "\xC3\x97", false);
    }
    widget_button(w, (hot_spot){place, (int)s->command, s->argument}, s->key_name, s->label, s->chosen);
    if (s->color)
        widget_swatch(w, place, swatches_color(&e->swatches, s->color, s->texture));
}

void palette_draw(editor *e) {
    widgets *w = &e->widgets;
    swatch_list list = {0};
    list_swatches(e, &list);
    if (!list.count)
        return;
    const int columns = e->tool == TOOL_PLACE ? 2 : 1, rows = (list.count + columns - 1) / columns;
    const float top = BAR_HEIGHT + GAP, width = columns > 1 ? NARROW : WIDE, right = (float)columns * width + 2 * GAP;
    const int room = (int)((e->bottom_panel_top - BAR_HEIGHT - top - 2 * GAP) / SWATCH_HEIGHT);
    const int shown = tl_min_int(rows, tl_max_int(tl_min_int(room, MAX_LIST_ROWS), 1));
    const float height = (float)shown * SWATCH_HEIGHT;
    widget_panel(w, (area){-GAP, top, right + GAP, height + 2 * GAP - 2});
    widget_scroll(w, &e->palette_scroll, (area){0, top + GAP, right, height}, rows, shown);
    for (int i = 0; i < list.count; i++) {
        const int column = i / rows, row = i % rows - e->palette_scroll.first;
        if (row < 0 || row >= shown)
            continue;
        const area place = {GAP + (float)column * width, top + GAP + (float)row * SWATCH_HEIGHT, width - 2,
                            SWATCH_HEIGHT - 2};
        draw_swatch(e, place, &list.items[i]);
        if (list.items[i].help && widgets_hovered(w, place))
            draw_tip(w, right + GAP, top, list.items[i].help);
    }
    free(list.items);
}
