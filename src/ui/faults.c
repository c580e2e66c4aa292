#include "ui/faults.h"

#include <stdio.h>

static const float MARGIN = 12, ROW = 21;
enum { MOST_SHOWN = 5 };

// The excerpt, with a mark under the place.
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

void faults_draw(canvas *c, const tl_report *report, const char *fault) {
    const int errors = tl_min_int(report->errors, MOST_SHOWN), rows = 1 + 2 * errors + (*fault != '\0');
    if (rows == 1)
        return;
    widgets w;
    widgets_begin(&w, c, (tl_vec2){{0, 0}});
    widget_panel(&w, (area){MARGIN, MARGIN, w.size.x - 2 * MARGIN, (float)rows * ROW + 2 * MARGIN});
    widget_fill(&w, (area){MARGIN, MARGIN, 4, (float)rows * ROW + 2 * MARGIN}, (tint){COLOR_DANGER, 1});
    area row = {2 * MARGIN + 4, 2 * MARGIN, w.size.x - 5 * MARGIN, ROW};
    char heading[128];
    const int total = report->errors + (*fault != '\0');
    snprintf(heading, sizeof heading, "That save has %d error%s, so the last good version is still running.", total,
             total == 1 ? "" : "s");
    widget_text(&w, row, heading, COLOR_INK);
    for (int i = 0, shown = 0; i < report->findings.count && shown < errors; i++) {
        if (report->findings.items[i].severity != TL_ERROR)
            continue;
        row.top += ROW;
        widget_finding(&w, row, &report->findings.items[i]);
        row.top += ROW;
        draw_excerpt(&w, row, &report->findings.items[i]);
        shown++;
    }
    row.top += ROW;
    widget_text(&w, row, fault, COLOR_OFF);
}
