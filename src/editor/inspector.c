#include "editor/inspector.h"

#include "editor/conditions.h"
#include "editor/fields.h"
#include "editor/ids.h"
#include "editor/layout.h"
#include "editor/values.h"
#include "level/typed.h"

#include <stdlib.h>
#include <string.h>

static const float NAME_WIDTH = 78, INDENT = 12, NOT_WIDTH = 38;
static const float MIN_HELP_HEIGHT = 6 * WIDGET_LINE_HEIGHT; // a long list scrolls sooner than leave less
static const uint32_t DEFAULT_INK = 0x7d8898;
static const char ARROW[] = "\xE2\x86\x92", CROSS[] = "\xC3\x97";

// ---- The rows

typedef enum row_kind { ROW_KEY, ROW_TERM, ROW_LINK, ROW_ADD_LANE, ROW_CHOICE } row_kind;

typedef struct row {
    row_kind kind;
    int index;        // of the key or the choice, or the object_kind that a link leads to
    const char *name; // of a link
    const char *help;
    term term;
    bool in_condition; // the term is not in a plain list
} row;

typedef TL_LIST(row) row_list;

// The kind of object that a key leads to, or OBJECT_LEVEL if it leads to none.
static object_kind link_of(const tl_field *field) {
    return tl_field_holds(field, "camera")   ? OBJECT_CAMERA
           : tl_field_holds(field, "bounds") ? OBJECT_CAMERA_BOUNDS
           : tl_field_holds(field, "player") ? OBJECT_PLAYER
                                             : OBJECT_LEVEL;
}

static bool shows_wires(const editor *e, const tl_field *field) {
    return field_takes_wires(field) && !selection_is_group(&e->selection);
}

static void list_terms(editor *e, const tl_field *field, row_list *rows) {
    const bool in_condition = tl_field_holds(field, "condition");
    const char *help = "A click changes \"is\" to \"not\", or \"all\" to \"any\", and back. \xC3\x97 takes a wire "
                       "away, and + adds one.";
    term_list terms = {0};
    condition_terms(tl_json_get(object_json(&e->document, editor_focus(e)), field->name), &terms);
    for (int i = 0; i < terms.count; i++)
        (void)TL_PUSH(*rows, ((row){ROW_TERM, .help = in_condition ? help : field->help, .term = terms.items[i],
                                    .in_condition = in_condition}));
    free(terms.items);
}

static void list_keys(editor *e, const tl_keys *keys, row_list *rows) {
    for (int i = 0; i < keys->count; i++) {
        const tl_field *field = keys->items[i].field;
        if (value_is_editable(field))
            (void)TL_PUSH(*rows, ((row){ROW_KEY, i, .help = field->help}));
        else if (link_of(field) != OBJECT_LEVEL)
            (void)TL_PUSH(*rows, ((row){ROW_LINK, (int)link_of(field), field->name, field->help}));
        if (shows_wires(e, field) && !tl_field_holds(field, "id"))
            list_terms(e, field, rows);
        if (tl_field_holds(field, "lanes") && editor_lanes(e)->count < TL_MAX_LANES)
            (void)TL_PUSH(*rows, ((row){ROW_ADD_LANE, .help = "Adds a lane 3 m behind the farthest."}));
    }
    const object_kind kind = editor_focus(e).kind;
    if (kind == OBJECT_RAIL_KEY || kind == OBJECT_CAMERA_BOUNDS)
        (void)TL_PUSH(*rows, ((row){ROW_LINK, OBJECT_CAMERA, "camera"}));
}

// Draws a square button at the right of a row, and takes that room from it.
static void draw_end_button(editor *e, area *place, edit_command command, int argument, const char *sign, bool chosen) {
    const area square = {place->left + place->width - ROW_HEIGHT, place->top, ROW_HEIGHT, place->height};
    widget_button(&e->widgets, (hot_spot){square, (int)command, argument}, "", sign, chosen);
    place->width -= ROW_HEIGHT + 2;
}

static void draw_key(editor *e, area place, const tl_key *k, int index) {
    widgets *w = &e->widgets;
    const float name_width = tl_max(NAME_WIDTH, widget_text_width(w, k->field->name) + GAP);
    widget_text(w, place, k->field->name, COLOR_FAINT);
    place = (area){place.left + name_width, place.top, place.width - name_width, place.height};
    if (shows_wires(e, k->field) && k->field != e->field)
        draw_end_button(e, &place, COMMAND_WIRE_INTO, index, "+", e->wiring == k->field);
    widget_row(w, (hot_spot){place, COMMAND_FIELD, index}, false);
    if (k->field == e->field) {
        text_field_draw(&e->typing, w, place);
        return;
    }
    tl_text value = {0};
    const shown_value shown = fields_show(e, k, &value);
    if (shown == VALUE_MIXED)
        tl_text_add(&value, "(mixed)");
    widget_text(w, (area){place.left + 5, place.top, place.width - 8, place.height}, tl_text_string(&value),
                shown == VALUE_GIVEN ? COLOR_INK : DEFAULT_INK);
    tl_text_free(&value);
}

static void draw_term(editor *e, area place, const row *r) {
    widgets *w = &e->widgets;
    const term t = r->term;
    const int offset = t.outer->start;
    const float indent = INDENT * (float)(1 + tl_min_int(t.depth, 6));
    place = (area){place.left + indent, place.top, place.width - indent, place.height};
    draw_end_button(e, &place, COMMAND_REMOVE_TERM, offset, CROSS, false);
    if (r->in_condition) {
        const bool negated = t.outer != t.inner;
        widget_row(w, (hot_spot){{place.left, place.top, NOT_WIDTH, place.height}, COMMAND_NEGATE_TERM, offset},
                   negated);
        widget_text(w, (area){place.left + GAP + 1, place.top, NOT_WIDTH, place.height}, negated ? "not" : "is",
                    negated ? COLOR_INK : DEFAULT_INK);
        place = (area){place.left + NOT_WIDTH + 2, place.top, place.width - NOT_WIDTH - 2, place.height};
    }
    if (term_group(t))
        widget_button(w, (hot_spot){place, COMMAND_SWITCH_GROUP, offset}, term_group(t), "of", false);
    else
        widget_text(w, (area){place.left + GAP, place.top, place.width - GAP, place.height},
                    tl_json_string_or(t.inner, "(see above)"), COLOR_INK);
}

static void draw_choice(editor *e, area place, int index) {
    const choice *c = &e->choices.items.items[index];
    const bool current = *c->value && tl_same_word(c->value, tl_text_string(&e->untouched));
    widget_button(&e->widgets, (hot_spot){place, COMMAND_CHOICE, index}, "", *c->value ? c->value : "(default)",
                  current);
    if (c->color)
        widget_swatch(&e->widgets, place, swatches_color(&e->swatches, c->color, c->texture));
}

static void draw_row(editor *e, area place, const tl_keys *keys, const row *r) {
    widgets *w = &e->widgets;
    const area indented = {place.left + NAME_WIDTH, place.top, place.width - NAME_WIDTH, place.height};
    switch (r->kind) {
    case ROW_KEY: draw_key(e, place, &keys->items[r->index], r->index); break;
    case ROW_TERM: draw_term(e, place, r); break;
    case ROW_LINK: widget_button(w, (hot_spot){place, COMMAND_SELECT, r->index}, ARROW, r->name, false); break;
    case ROW_ADD_LANE: widget_button(w, (hot_spot){indented, COMMAND_ADD_LANE}, "+", "Add a lane", false); break;
    case ROW_CHOICE: draw_choice(e, place, r->index); break;
    }
}

// ---- The rest of the panel

static void count_in(tl_text *out, int count, const char *noun) {
    if (count)
        tl_text_format(out, "%s%d %s%s", out->bytes.count ? ", " : "", count, noun, count == 1 ? "" : "s");
}

// Returns the help that goes with it.
static const char *write_heading(editor *e, tl_text *out) {
    static const char *const NAMES[][2] = {
        [OBJECT_LEVEL] =
            {"Level",
             "Click an object to see its keys. A grey value is the default, and clearing a value goes back to that."},
        [OBJECT_PLAYER] = {"Player", "Where the level starts."},
        [OBJECT_SOLID] = {"Solid", "A box or a hull that never moves."},
        [OBJECT_ENTITY] = {"Entity of no known type", "Delete it, or mend its type in the file."},
        [OBJECT_WAYPOINT] = {"Point of a mover's path", "Duplicate it to add another."},
        [OBJECT_CAMERA] = {"Camera", "K adds a rail key at the pointer."},
        [OBJECT_CAMERA_BOUNDS] = {"Camera bounds", "The frame stays within this box."},
        [OBJECT_RAIL_KEY] =
            {"Rail key", "It is shown where it looks. It keeps the last key's rotation and fov unless it has its own."},
    };
    if (e->field && !editor_is_typing(e)) {
        const char *filter = tl_text_string(&e->choices.filter);
        tl_text_format(out, "%s: %s", e->field->name, *filter ? filter : "type to find");
        return e->field->help;
    }
    if (selection_is_group(&e->selection)) {
        count_in(out, e->selection.objects.count, "object");
        count_in(out, e->selection.cells.count, "cell");
        return "Drag any of them to move them all. Shift and a click adds or drops one. A key that they all have is "
               "changed in all of them.";
    }
    const object_ref focus = editor_focus(e);
    const tl_entity_type *type = focus.kind == OBJECT_ENTITY ? entity_type_of(object_json(&e->document, focus)) : NULL;
    tl_text_add(out, type ? type->name : NAMES[focus.kind][0]);
    return type ? type->help : NAMES[focus.kind][1];
}

static const struct {
    edit_command command;
    const char *label;
} ACTIONS[] = {{COMMAND_COPY, "Copy"},     {COMMAND_CUT, "Cut"},       {COMMAND_DUPLICATE, "Duplicate"},
               {COMMAND_MIRROR, "Mirror"}, {COMMAND_DELETE, "Delete"}, {COMMAND_NAME_SNIPPET, "To snippet"}};
enum { ACTION_COLUMNS = 3, ACTION_ROWS = TL_COUNT(ACTIONS) / ACTION_COLUMNS };

static void draw_actions(editor *e, area first_row) {
    static const float EDGES[ACTION_COLUMNS + 1] = {0, 0.3f, 0.6f, 1};
    for (int i = 0; i < TL_COUNT(ACTIONS); i++) {
        const int column = i % ACTION_COLUMNS, line = i / ACTION_COLUMNS;
        const area place = {first_row.left + EDGES[column] * (first_row.width + 2),
                            first_row.top + (float)line * ROW_HEIGHT,
                            (EDGES[column + 1] - EDGES[column]) * (first_row.width + 2) - 2, first_row.height};
        widget_button(&e->widgets, (hot_spot){place, (int)ACTIONS[i].command}, "", ACTIONS[i].label, false);
    }
}

static area row_place(const editor *e, int index) {
    return (area){e->widgets.size.x - INSPECTOR_WIDTH + 2 * GAP, BAR_HEIGHT + 3 * GAP + ROW_HEIGHT * (float)(index + 1),
                  INSPECTOR_WIDTH - 3 * GAP - 2, ROW_HEIGHT - 2};
}

// The help of the row that is being typed in or pointed at. A row that is typed in is also scrolled into view.
static const char *follow_rows(editor *e, const tl_keys *keys, const row_list *rows, scroller *list, int shown) {
    list->first = tl_max_int(tl_min_int(list->first, rows->count - shown), 0);
    for (int i = 0; i < rows->count; i++) {
        const row *r = &rows->items[i];
        if (r->kind == ROW_KEY && keys->items[r->index].field == e->field) {
            list->first = tl_max_int(tl_min_int(list->first, i), i - shown + 1);
            return r->help;
        }
        if (!e->field && i >= list->first && i < list->first + shown &&
            widgets_hovered(&e->widgets, row_place(e, i - list->first)))
            return r->help;
    }
    return NULL;
}

void inspector_draw(editor *e) {
    widgets *w = &e->widgets;
    const bool choosing = e->field && !editor_is_typing(e);
    const object_kind kind = editor_focus(e).kind;
    const bool acts = !choosing && (selection_is_group(&e->selection) || kind == OBJECT_SOLID || kind == OBJECT_ENTITY);
    const tl_keys keys = fields_keys(e);
    row_list rows = {0};
    for (int i = 0; choosing && i < e->choices.items.count; i++)
        if (choices_match(&e->choices, i))
            (void)TL_PUSH(rows, ((row){ROW_CHOICE, i}));
    if (!choosing)
        list_keys(e, &keys, &rows);

    const float bottom = e->bottom_panel_top - BAR_HEIGHT, actions = acts ? ACTION_ROWS * ROW_HEIGHT + GAP : 0;
    const int room = (int)((bottom - MIN_HELP_HEIGHT - actions - 2 * GAP - row_place(e, 0).top) / ROW_HEIGHT);
    const int shown = tl_min_int(rows.count, tl_max_int(tl_min_int(room, MAX_LIST_ROWS), 1));
    scroller *list = choosing ? &e->choices_scroll : &e->keys_scroll;
    tl_text heading = {0};
    const char *general_help = write_heading(e, &heading), *row_help = follow_rows(e, &keys, &rows, list, shown);
    const char *help = row_help ? row_help : general_help;
    area below = row_place(e, shown);
    below.top += GAP;
    area words = {below.left, below.top + actions, below.width - 2, 0};
    words.height = tl_min(widget_paragraph_height(w, words.width, help), bottom - GAP - words.top);

    const area panel = {w->size.x - INSPECTOR_WIDTH, BAR_HEIGHT + GAP, INSPECTOR_WIDTH + GAP,
                        words.top + words.height - BAR_HEIGHT + 2};
    widget_panel(w, panel);
    widget_text(w, (area){below.left, panel.top + GAP, below.width, ROW_HEIGHT - 2}, tl_text_string(&heading),
                COLOR_PORTAL_A);
    widget_scroll(w, list, (area){panel.left, row_place(e, 0).top, INSPECTOR_WIDTH, (float)shown * ROW_HEIGHT},
                  rows.count, shown);
    for (int i = 0; i < shown; i++)
        draw_row(e, row_place(e, i), &keys, &rows.items[list->first + i]);
    if (acts)
        draw_actions(e, below);
    widget_paragraph(w, words, help, COLOR_FAINT);
    tl_text_free(&heading);
    free(rows.items);
}
