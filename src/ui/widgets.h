// Immediate-mode panels, text and buttons, which are drawn afresh on every frame. Drawing a button records its
// rectangle as a hot spot, and the next click is tested against those. Positions are in units from the top left, and a
// unit is one pixel in a frame of 1280 by 720.
#pragma once
#include "render/canvas.h"
#include "render/color.h"
#include "json/report.h"

typedef struct area {
    float left, top, width, height;
} area;

typedef struct hot_spot {
    area place;
    int command, argument; // for the caller to interpret; a command of 0 only absorbs the click
} hot_spot;

typedef struct widgets {
    canvas *canvas;
    float unit; // in pixels
    tl_vec2 size, pointer;
    hot_spot spots[256]; // no level can make the editor need more
    int spot_count;
} widgets;

// A list that shows only some of its rows.
typedef struct scroller {
    area place; // where it was last drawn, for the wheel to find it
    int first;
} scroller;

#define WIDGET_FONT_SIZE 14.0f
#define WIDGET_LINE_HEIGHT 18.0f

// Starts a frame, and forgets the last one's hot spots. `pointer` is in pixels.
void widgets_begin(widgets *w, canvas *c, tl_vec2 pointer);
// The topmost spot under a pixel, or NULL.
const hot_spot *widgets_spot_at(const widgets *w, tl_vec2 pixel);
bool widgets_hovered(const widgets *w, area place);

void widget_fill(const widgets *w, area place, tint t);
void widget_panel(widgets *w, area place);
float widget_text_width(const widgets *w, const char *text);
// One line, from the left of the area and cut off at its right. Returns its width.
float widget_text(const widgets *w, area place, const char *text, uint32_t color);
// As many lines as the text needs and the area holds.
void widget_paragraph(const widgets *w, area place, const char *text, uint32_t color);
// The height that all of its lines would take.
float widget_paragraph_height(const widgets *w, float width, const char *text);
// Something to click, which lights up under the pointer. It has no label.
void widget_row(widgets *w, hot_spot spot, bool chosen);
// Shows the name of its shortcut key and then its label. A width of 0 fits it to them. Returns the width.
float widget_button(widgets *w, hot_spot spot, const char *key_name, const char *label, bool chosen);
float widget_button_width(const widgets *w, const char *key_name, const char *label);
// A square of a colour, at the right of a row.
void widget_swatch(const widgets *w, area row, uint32_t color);
// Keeps the first row within the list, and draws a bar at the right of `place` if some rows are not shown.
void widget_scroll(const widgets *w, scroller *list, area place, int count, int shown);

// A finding: its place in the file, and as many lines of its message as the area holds.
void widget_finding(const widgets *w, area place, const tl_finding *finding);
float widget_finding_height(const widgets *w, float width, const tl_finding *finding);
