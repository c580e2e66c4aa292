#include "editor/overlay.h"
#include "editor/clipboard.h"
#include "editor/select_tool.h"
#include "editor/solving.h"
#include "editor/tools.h"
#include "editor/viewport.h"
#include "ui/blueprint.h"

#include <stdio.h>

static const float MIN_GRID_PIXELS = 12, HANDLE_SIZE = 3.5f;
static const float ARROW_SHARE = 0.045f; // of the view's height
static const tint BRIGHT = {COLOR_INK, 0.9f}, GHOST = {COLOR_PORTAL_A, 0.3f};
enum { MAX_OUTLINES = 1024 };

static tl_bounds visible_box(const editor *e, float x) {
    return (tl_bounds){viewport_point(e, (tl_vec2){{0, e->size.y}}, x),
                       viewport_point(e, (tl_vec2){{e->size.x, 0}}, x)};
}

static void draw_grid(editor *e, const plot *p) {
    const tl_bounds seen = visible_box(e, viewport_layer_x(e));
    const cell_grid grid = e->tool == TOOL_PAINT ? cells_grid(&e->document) : (cell_grid){.cell = e->snap};
    float step = grid.cell;
    while (step * e->size.y / e->height < MIN_GRID_PIXELS * p->unit)
        step *= 2;
    for (int axis = TL_Y; axis <= TL_Z; axis++) {
        const float origin = grid.origin.raw[axis - TL_Y];
        for (int i = (int)ceilf((seen.min.raw[axis] - origin) / step); origin + (float)i * step < seen.max.raw[axis];
             i++) {
            tl_bounds line = seen;
            line.min.raw[axis] = origin + (float)i * step;
            line.max.raw[axis] = line.min.raw[axis];
            plot_line(p, line.min, line.max, 1, (tint){COLOR_INK, fmodf(line.min.raw[axis], 5) == 0 ? 0.17f : 0.06f});
        }
    }
}

// Outlines the working layer's solids, since nearer lanes may hide them and the cutaway wall is not drawn at all.
static void draw_layer(const editor *e, plot *p) {
    const tl_level *level = e->game->level;
    const tl_vec2 depth = layer_depth(&level->lanes, e->layer);
    int32_t ids[MAX_OUTLINES];
    tl_id_set found = TL_ID_SET(ids);
    if (e->layer != LAYER_ALL_LANES)
        tl_solids_near(&level->solids, visible_box(e, (depth.x + depth.y) / 2), &found);
    if (found.overflowed)
        p->crowded = true;
    for (int i = 0; i < found.count; i++) {
        const tl_bounds box = level->solids.shapes[ids[i]].bounds;
        if (e->layer != LAYER_BACK)
            plot_fill(p, box, (tint){level->solid_info[ids[i]].color, 0.45f});
        plot_outline(p, box, 1, (tint){COLOR_PORTAL_A, 0.45f});
    }
}

static void draw_size(plot *p, tl_bounds box) {
    char size[48];
    snprintf(size, sizeof size, "%.4g \xC3\x97 %.4g", (double)(box.max.y - box.min.y), (double)(box.max.z - box.min.z));
    plot_label(p, tl_v3(box.min.x, tl_bounds_centre(box).y, box.max.z), size, COLOR_ACCENT);
}

static void draw_objects(const editor *e, plot *p) {
    const tl_bounds seen = visible_box(e, e->centre.x);
    int drawn = 0;
    for (const placed_object *object = e->objects.items; object && object < e->objects.items + e->objects.count;
         object++) {
        if (object->box.max.y < seen.min.y || object->box.min.y > seen.max.y || object->box.max.z < seen.min.z ||
            object->box.min.z > seen.max.z)
            continue;
        if (drawn == MAX_OUTLINES) {
            p->crowded = true;
            break;
        }
        drawn++;
        if (object->ref.kind == OBJECT_WAYPOINT || object->ref.kind == OBJECT_CAMERA ||
            object->ref.kind == OBJECT_RAIL_KEY)
            plot_dot(p, tl_bounds_centre(object->box), 6,
                     (tint){object->ref.kind == OBJECT_WAYPOINT ? BLUEPRINT_PATH : BLUEPRINT_CAMERA, 1});
        else if (object->ref.kind != OBJECT_CAMERA_BOUNDS)
            plot_outline(p, object->box, 1, (tint){COLOR_INK, 0.3f});
    }
}

// Cells that are next to each other in a row are drawn as one box.
static void draw_cells(const editor *e, plot *p, const cell_list *cells, float size, tl_vec3 by, tint t) {
    const tl_vec3 half = tl_v3(0, size / 2, size / 2);
    const tl_bounds seen = visible_box(e, e->centre.x);
    int drawn = 0;
    for (int i = 0; i < cells->count && drawn < MAX_OUTLINES; i++) {
        const cell *first = &cells->items[i], *last = first;
        while (i + 1 < cells->count && last[1].layer == last->layer &&
               tl_distance(last[1].centre, tl_add(last->centre, tl_v3(0, size, 0))) < size / 4) {
            last++;
            i++;
        }
        tl_bounds box = tl_bounds_shift(tl_bounds_grow((tl_bounds){first->centre, last->centre}, half), by);
        box.min.x = seen.min.x;
        box.max.x = seen.min.x;
        if (!tl_bounds_meet(box, seen))
            continue;
        box = tl_bounds_shift(box, tl_v3(layer_depth(editor_lanes(e), first->layer).x - seen.min.x, 0, 0));
        plot_fill(p, box, t);
        drawn++;
    }
    if (drawn == MAX_OUTLINES)
        p->crowded = true;
}

static void draw_selection(editor *e, plot *p) {
    const selection *s = &e->selection;
    draw_cells(e, p, &s->cells, cells_grid(&e->document).cell, TL_ZERO, (tint){COLOR_ACCENT, 0.4f});
    for (int i = 0; i < tl_min_int(s->objects.count, MAX_OUTLINES); i++) {
        const placed_object *object = objects_get(&e->objects, s->objects.items[i]);
        if (object && selection_is_group(s))
            plot_fill(p, object->box, (tint){COLOR_ACCENT, 0.25f});
        if (object)
            plot_outline(p, object->box, 2, (tint){COLOR_ACCENT, 1});
    }
    if (s->objects.count > MAX_OUTLINES)
        p->crowded = true;
    const placed_object *resizable = select_tool_resizable(e);
    for (int i = 0; i < HANDLE_COUNT && resizable; i++)
        canvas_box(p->canvas, select_tool_handle(e, resizable->box, i),
                   (tl_vec2){{HANDLE_SIZE * p->unit, HANDLE_SIZE * p->unit}}, p->unit, (tint){COLOR_ACCENT, 1});
    if (resizable && e->drag.kind == DRAG_RESIZE)
        draw_size(p, resizable->box);
}

// A line along its face, and an arrow each way that it can go.
static void draw_wall(const editor *e, plot *p, const wall *w, tl_bounds face) {
    const tint lit = {COLOR_PORTAL_A, 1};
    face.max.x = face.min.x;
    const tl_vec3 middle = tl_bounds_nearest(face, viewport_point(e, e->pointer, face.min.x));
    plot_line(p, face.min, face.max, 4, lit);
    for (int way = -1; way <= 1; way += 2)
        plot_arrow(p, middle, tl_add(middle, tl_axis(w->axis, (float)way * e->height * ARROW_SHARE)), 2.5f, lit);
    if (e->drag.kind != DRAG_WALL)
        return;
    char moved[32];
    snprintf(moved, sizeof moved, "%.4g m", (double)fabsf(face.min.raw[w->axis] - w->face.min.raw[w->axis]));
    plot_label(p, tl_along(middle, TL_UP, e->height * ARROW_SHARE), moved, COLOR_ACCENT);
}

static void draw_grip(editor *e, plot *p) {
    const grip under = select_tool_grip(e);
    if (under.kind == DRAG_WALL)
        draw_wall(e, p, &under.wall, under.wall.face);
    else if (under.object)
        plot_outline(p, under.object->box, 1.5f, BRIGHT);
}

static void draw_snippet(editor *e, plot *p) {
    clip *c = &e->snippet_clip;
    if (!c->objects.count && !c->cells.count)
        return;
    const tl_vec3 by = clipboard_snippet_move(e);
    draw_cells(e, p, &c->cells, cells_grid(&c->document).cell, by, GHOST);
    for (int i = 0; i < tl_min_int(c->objects.count, MAX_OUTLINES); i++) {
        plot_fill(p, tl_bounds_shift(c->objects.items[i].box, by), GHOST);
        plot_outline(p, tl_bounds_shift(c->objects.items[i].box, by), 1.5f, BRIGHT);
    }
}

static void draw_drag(editor *e, plot *p) {
    const drag *d = &e->drag;
    const placed_object *under = viewport_pick(e);
    if (d->kind == DRAG_WIRE) {
        plot_arrow(p, tl_bounds_centre(d->box), viewport_point(e, e->pointer, d->from.x), 2.5f,
                   (tint){BLUEPRINT_WIRE, 1});
        if (under)
            plot_outline(p, under->box, 1.5f, BRIGHT);
    } else if (d->kind == DRAG_SOLID || d->kind == DRAG_PAINT || d->kind == DRAG_ERASE) {
        plot_outline(p, d->result, 2, BRIGHT);
        draw_size(p, d->result);
    } else if (d->kind == DRAG_BOX && d->begun) {
        plot_fill(p, d->result, (tint){COLOR_INK, 0.08f});
        plot_outline(p, d->result, 1.5f, BRIGHT);
    } else if (d->kind == DRAG_WALL) {
        draw_wall(e, p, &d->wall, d->begun ? d->result : d->box);
    }
}

// What a press would do.
static void draw_preview(editor *e, plot *p) {
    const tl_vec3 point = viewport_point(e, e->pointer, viewport_layer_x(e));
    const placed_object *under = viewport_pick(e);
    if (e->wiring)
        plot_arrow(p, point, tl_bounds_centre(editor_selection_bounds(e)), 2.5f, (tint){BLUEPRINT_WIRE, 1});
    if (e->wiring || e->tool == TOOL_WIRE) {
        if (under)
            plot_outline(p, under->box, 1.5f, BRIGHT);
    } else if (e->tool == TOOL_PAINT) {
        plot_outline(p, tl_bounds_shift(cells_between(cells_grid(&e->document), point, point), tl_v3(point.x, 0, 0)), 2,
                     BRIGHT);
    } else if (e->tool == TOOL_SOLID) {
        plot_dot(p, tl_v3(point.x, viewport_snap(e, point.y), viewport_snap(e, point.z)), 4, BRIGHT);
    } else if (e->tool == TOOL_PLACE) {
        plot_fill(p, tools_placing(e), GHOST);
        plot_outline(p, tools_placing(e), 1.5f, BRIGHT);
    } else if (e->tool == TOOL_SNIPPET) {
        draw_snippet(e, p);
    } else {
        draw_grip(e, p);
    }
}

void overlay_draw(editor *e, canvas *c) {
    plot p = {.canvas = c, .view = editor_view(e), .unit = tl_min(e->size.x / 1280, e->size.y / 720)};
    draw_grid(e, &p);
    draw_layer(e, &p);
    solving_draw_findings(e, &p);
    blueprint_draw(&p, e->game);
    draw_objects(e, &p);
    if (!e->previewed)
        draw_selection(e, &p);
    if (e->drag.kind)
        draw_drag(e, &p);
    else if (!e->dialog && !widgets_spot_at(&e->widgets, e->pointer))
        draw_preview(e, &p);
    plot_note_crowding(&p, "Zoom in to see the rest.");
    const tl_finding *finding = e->shown_finding && e->shown_finding <= e->report->findings.count
                                    ? &e->report->findings.items[e->shown_finding - 1]
                                    : NULL;
    if (finding && finding->placed)
        canvas_arc(c, plot_pixel(&p.view, e->size, finding->place), 34 * p.unit, 3 * p.unit, (tl_vec2){{1, 0}}, 180,
                   (tint){COLOR_DANGER, 1});
}
