#include "ui/error_overlay.h"

#include <stdio.h>
#include <string.h>

static const float MARGIN = 12, ROW = 21;
enum { MAX_SHOWN = 5 };

// Draws the line of the file that has the error, and underlines the column.
static void draw_excerpt(const widgets *w, area row, const tl_finding *finding) {
    const char *excerpt = tl_text_string(&finding->excerpt), *place = excerpt;
    uint32_t skipped;
    for (int i = 0; i < finding->caret && *place; i++)
        place += tl_utf8_read(place, &skipped);
    char before[512];
    snprintf(before, sizeof before, "%.*s", (int)(place - excerpt), excerpt);
    widget_text(w, row, excerpt, COLOR_FAINT);
    widget_fill(w, (area){row.left + widget_text_width(w, before), row.top + ROW - 3, 9, 3}, (tint){COLOR_DANGER, 1});
}

static float row_width(const widgets *w) {
    return w->size.x - 5 * MARGIN;
}

// Returns its first row.
static area draw_panel(widgets *w, float rows_height, uint32_t color) {
    const float height = rows_height + 2 * MARGIN;
    widget_panel(w, (area){MARGIN, MARGIN, w->size.x - 2 * MARGIN, height});
    widget_fill(w, (area){MARGIN, MARGIN, 4, height}, (tint){color, 1});
    return (area){2 * MARGIN + 4, 2 * MARGIN, row_width(w), ROW};
}

// What a long message needs, beyond its first row.
static float wrapped_height(const widgets *w, const tl_finding *finding) {
    return tl_max(widget_finding_height(w, row_width(w), finding) - WIDGET_LINE_HEIGHT, 0);
}

void error_overlay_draw(canvas *c, const tl_report *report, const char *asset_error) {
    const int asset_errors = *asset_error ? 1 : 0;
    const int errors = tl_min_int(report->errors, MAX_SHOWN), rows = 1 + 2 * errors + asset_errors;
    if (rows == 1)
        return;
    widgets w;
    widgets_begin(&w, c, (tl_vec2){{0, 0}});
    const tl_finding *shown[MAX_SHOWN];
    int count = 0;
    float height = (float)rows * ROW;
    for (int i = 0; i < report->findings.count && count < errors; i++) {
        if (report->findings.items[i].severity != TL_ERROR)
            continue;
        shown[count] = &report->findings.items[i];
        height += wrapped_height(&w, shown[count]);
        count++;
    }
    area row = draw_panel(&w, height, COLOR_DANGER);
    char heading[128];
    const int total = report->errors + asset_errors;
    snprintf(heading, sizeof heading, "That save has %d error%s, so the last good version is still running.", total,
             total == 1 ? "" : "s");
    widget_text(&w, row, heading, COLOR_INK);
    for (int i = 0; i < count; i++) {
        const float more = wrapped_height(&w, shown[i]);
        row.top += ROW;
        widget_finding(&w, (area){row.left, row.top, row.width, ROW + more}, shown[i]);
        row.top += ROW + more;
        draw_excerpt(&w, row, shown[i]);
    }
    row.top += ROW;
    widget_text(&w, row, asset_error, COLOR_OFF);
}

void error_overlay_draw_warnings(canvas *c, const char *lines) {
    int rows = 0;
    for (const char *end = strchr(lines, '\n'); end; end = strchr(end + 1, '\n'))
        rows++;
    if (!rows)
        return;
    widgets w;
    widgets_begin(&w, c, (tl_vec2){{0, 0}});
    area row = draw_panel(&w, (float)rows * ROW, COLOR_OFF);
    tl_text line = {0};
    for (int i = 0; i < rows; i++) {
        const int length = (int)strcspn(lines, "\n");
        tl_text_clear(&line);
        tl_text_add_bytes(&line, lines, length);
        widget_text(&w, row, tl_text_string(&line), COLOR_INK);
        lines += length + 1;
        row.top += ROW;
    }
    tl_text_free(&line);
}
