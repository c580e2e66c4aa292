#include "editor/panels.h"
#include "editor/edit_command.h"
#include "editor/layout.h"
#include "editor/saving.h"
#include "editor/viewport.h"
#include "platform/page.h"

#include <stdio.h>

static const float BUTTON_GAP = 3, LINE_GAP = ROW_HEIGHT - WIDGET_LINE_HEIGHT;
enum { FINDINGS_SHOWN = 3 };

static const struct {
    const char *key_name, *label, *hint;
} TOOLS[TOOL_COUNT] = {
    {"1", "Select",
     "Click or drag a box to select; Shift adds. Drag an object to move it, or a wall to resize the room."},
    {"2", "Solid", "Drag to draw a box in this layer."},
    {"3", "Paint", "Drag to fill the grid's cells in this layer. The right button erases."},
    {"4", "Place", "Choose a type, and click to place it."},
    {"5", "Wire", "Drag from a button to a door, or the like. Doing it again removes the wire."},
    {"6", "Snippet", "Choose a snippet, and click to place it. To make one, select something and press N."},
};

// ---- The toolbar

typedef struct bar_button {
    edit_command command;
    int argument;
    const char *key_name, *label;
    bool chosen;
} bar_button;

// Returns where the next one goes.
static float draw_bar_button(editor *e, float left, bar_button b) {
    const hot_spot spot = {{left, GAP, 0, BAR_HEIGHT - 2 * GAP}, (int)b.command, b.argument};
    return left + widget_button(&e->widgets, spot, b.key_name, b.label, b.chosen) + BUTTON_GAP;
}

// These are set against the right edge. Where there is not room for all their keys' names, the last go first.
static void draw_bar_right(editor *e, float left) {
    bar_button buttons[] = {
        {COMMAND_REQUEST, REQUEST_PLAY_FROM_CURSOR, "Space", "Play here"},
        {COMMAND_REQUEST, REQUEST_PLAY_FROM_START, "Enter", "Play"},
        {COMMAND_UNDO, 0, "Ctrl Z", "Undo"},
        {COMMAND_REDO, 0, "Ctrl Y", "Redo"},
        {COMMAND_SAVE, 0, "Ctrl S", "Save", editor_is_unsaved(e)},
        {COMMAND_LEAVE, REQUEST_CLOSE, "", "Close"},
    };
    float start = 0;
    for (int named = TL_COUNT(buttons); named >= 0 && start < left; named--) {
        start = e->widgets.size.x - GAP + BUTTON_GAP;
        for (int i = 0; i < TL_COUNT(buttons); i++) {
            if (i >= named)
                buttons[i].key_name = "";
            start -= widget_button_width(&e->widgets, buttons[i].key_name, buttons[i].label) + BUTTON_GAP;
        }
    }
    for (int i = 0; i < TL_COUNT(buttons); i++)
        start = draw_bar_button(e, start, buttons[i]);
}

static void draw_bar(editor *e) {
    char snap[16];
    snprintf(snap, sizeof snap, "%g m", (double)e->snap);
    widget_panel(&e->widgets, (area){-GAP, -GAP, e->widgets.size.x + 2 * GAP, BAR_HEIGHT + GAP});
    float left = GAP;
    for (tool t = 0; t < TOOL_COUNT; t++)
        left = draw_bar_button(e, left,
                               (bar_button){COMMAND_TOOL, (int)t, TOOLS[t].key_name, TOOLS[t].label, t == e->tool});
    const char *layer = layer_name(editor_lanes(e), e->layer);
    left = draw_bar_button(e, left + 2 * GAP,
                           (bar_button){COMMAND_NEXT_LAYER, 1, "Tab", layer, e->layer != LAYER_ALL_LANES});
    left = draw_bar_button(e, left, (bar_button){COMMAND_NEXT_SNAP, 0, "G", snap});
    draw_bar_right(e, left + GAP);
}

// ---- The bottom panel

// The keys are those for what is selected, or else those for looking around.
static void draw_keys(const editor *e, area row) {
    static const struct {
        const char *name, *label;
        bool with_selection;
    } KEYS[] = {
        {"Arrows", "nudge", true},
        {"PgUp PgDn", "depth", true},
        {"Ctrl C X V", "copy, cut, paste", true},
        {"Ctrl D", "duplicate", true},
        {"M", "mirror", true},
        {"Del", "delete", true},
        {"T", "portalable", true},
        {"N", "snippet", true},
        {"F", "frame", true},
        {"Esc", "deselect", true},
        {"WASD, right drag", "pan"},
        {"Wheel", "zoom"},
        {"F", "frame"},
        {"Ctrl A", "select all"},
        {"Ctrl V", "paste"},
        {"T", "portalable"},
        {"K", "rail key"},
        {"F2", "back to play"},
    };
    const int count = e->can_resume ? TL_COUNT(KEYS) : TL_COUNT(KEYS) - 1; // F2 is last
    for (int i = 0; i < count; i++) {
        if (KEYS[i].with_selection == selection_is_empty(&e->selection))
            continue;
        const float key_width = widget_text(&e->widgets, row, KEYS[i].name, COLOR_ACCENT);
        row.left += GAP + key_width;
        const float label_width = widget_text(&e->widgets, row, KEYS[i].label, COLOR_FAINT);
        row.left += 2.5f * GAP + label_width;
    }
}

// Above the right end of the bottom panel. Only a browser needs downloads.
static void draw_sharing(editor *e) {
    static const struct {
        editor_request request;
        const char *label;
    } BUTTONS[] = {{REQUEST_SHARE, "Share a link"},
                   {REQUEST_DOWNLOAD_SOLUTION, "Download solution"},
                   {REQUEST_DOWNLOAD, "Download"}};
    area place = {e->widgets.size.x, e->bottom_panel_top - BAR_HEIGHT + GAP, 0, BAR_HEIGHT - 2 * GAP};
    for (int i = 0; i < (PAGE ? TL_COUNT(BUTTONS) : 1); i++) {
        place.width = widget_text_width(&e->widgets, BUTTONS[i].label) + 3 * GAP;
        place.left -= place.width + GAP;
        widget_panel(&e->widgets, place);
        widget_button(&e->widgets, (hot_spot){place, COMMAND_REQUEST, (int)BUTTONS[i].request}, "", BUTTONS[i].label,
                      false);
    }
}

// The pointer's place, and how many findings there are, at the right of a row.
static void draw_counts(const editor *e, area row) {
    const tl_report *report = e->report;
    const tl_vec3 point = viewport_point(e, e->pointer, viewport_layer_x(e));
    char status[96];
    // Adding 0 turns a negative zero, which would print as "-0", into zero.
    const int length = snprintf(status, sizeof status, "Y %g   Z %g      ", (double)viewport_snap(e, point.y) + 0,
                                (double)viewport_snap(e, point.z) + 0);
    snprintf(status + length, sizeof status - (size_t)length,
             report->findings.count ? "%d error%s, %d warning%s" : "No mistakes", report->errors,
             report->errors == 1 ? "" : "s", report->warnings, report->warnings == 1 ? "" : "s");
    const float width = widget_text_width(&e->widgets, status);
    widget_text(&e->widgets, (area){row.left + row.width - width, row.top, width, row.height}, status,
                report->findings.count ? COLOR_OFF : COLOR_FAINT);
}

typedef struct message {
    const char *words;
    uint32_t color;
} message;

// The chosen material may be scrolled out of its list, so the hint names it.
static const char *write_hint(const editor *e, tl_text *out) {
    if (e->tool == TOOL_SOLID || (e->tool == TOOL_PAINT && e->brush == BRUSH_MATERIAL))
        tl_text_format(out, "Material: %s. ", e->game->level->catalog.material_names[e->material]);
    tl_text_add(out, TOOLS[e->tool].hint);
    return tl_text_string(out);
}

static message current_message(const editor *e, tl_text *hint) {
    if (e->wiring)
        return (message){"Click the entity to wire from. Esc cancels.", COLOR_PORTAL_A};
    if (e->notice_seconds > 0)
        return (message){tl_text_string(&e->notice), e->notice_warns ? COLOR_OFF : COLOR_PORTAL_A};
    if (!e->document.root)
        return (message){"The text is not JSON, so nothing can be edited. Mend the file in a text editor, or undo.",
                         COLOR_OFF};
    if (e->report->errors)
        return (message){"The picture is of the last version that had no errors. Click an error to go to it.",
                         COLOR_INK};
    return (message){write_hint(e, hint), COLOR_INK};
}

static float finding_height(const editor *e, float width, int index) {
    return widget_finding_height(&e->widgets, width, &e->report->findings.items[index]) + LINE_GAP;
}

// It grows to hold every line of the findings that it shows, and of the message.
static void draw_bottom_panel(editor *e) {
    static const float COUNTS_WIDTH = 310;
    widgets *w = &e->widgets;
    const int count = e->report->findings.count, shown = tl_min_int(count, FINDINGS_SHOWN);
    const int first = tl_max_int(tl_min_int(e->findings_scroll.first, count - shown), 0);
    tl_text hint = {0};
    const message said = current_message(e, &hint);
    area row = {2 * GAP, 0, w->size.x - 4 * GAP, 0};
    const float message_height =
        tl_max(widget_paragraph_height(w, row.width - COUNTS_WIDTH, said.words), WIDGET_LINE_HEIGHT);
    float findings_height = 0;
    for (int i = first; i < first + shown; i++)
        findings_height += finding_height(e, row.width, i);
    e->bottom_panel_top = w->size.y - GAP - findings_height - message_height - LINE_GAP - ROW_HEIGHT;
    widget_panel(w, (area){-GAP, e->bottom_panel_top, w->size.x + 2 * GAP, w->size.y});
    row.top = e->bottom_panel_top + GAP / 2;
    widget_scroll(w, &e->findings_scroll, (area){0, row.top, w->size.x, findings_height}, count, shown);
    for (int i = first; i < first + shown; i++) {
        row.height = finding_height(e, row.width, i) - 1;
        widget_row(w, (hot_spot){{GAP, row.top, w->size.x - 2 * GAP, row.height}, COMMAND_FINDING, i},
                   i + 1 == e->shown_finding);
        widget_finding(w, row, &e->report->findings.items[i]);
        row.top += row.height + 1;
    }
    row.height = ROW_HEIGHT - 1;
    draw_counts(e, row);
    widget_paragraph(w, (area){row.left, row.top + 1.5f, row.width - COUNTS_WIDTH, message_height}, said.words,
                     said.color);
    row.top += message_height + LINE_GAP;
    draw_keys(e, row);
    tl_text_free(&hint);
}

void panels_draw(editor *e) {
    draw_bar(e);
    draw_bottom_panel(e);
    draw_sharing(e);
}
