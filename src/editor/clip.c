#include "editor/clip.h"

#include "editor/ids.h"
#include "editor/legend.h"
#include "editor/reshape.h"
#include "json/write.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    object_kind kind;
    const char *key;
} LISTS[] = {{OBJECT_SOLID, "solids"}, {OBJECT_ENTITY, "entities"}};

static void add_source(tl_text *out, const document *d, const tl_json *json) {
    tl_text_add_bytes(out, tl_text_string(&d->text) + json->start, json->end - json->start);
}

// Changes the cells' characters from one document's to another's, and writes them there. A document with no grid gets
// one that just holds them.
static bool transfer_cells(document *to, document *from, const tl_lanes *lanes, cell_list *cells) {
    const float size = cells_grid(from).cell;
    if (cells->count && !grid_json(to)) {
        const tl_vec3 corner = cells_bounds(cells, size).min;
        patch_set(to, document_root(to), "grid", "{}");
        patch_set_numbers(to, grid_json(to), "origin", (float[]){corner.y, corner.z}, 2);
        tl_text json = {0};
        tl_text_add_float(&json, size);
        if (size != 1)
            patch_set(to, grid_json(to), "cell", tl_text_string(&json));
        tl_text_free(&json);
    }
    for (int i = 0; i < cells->count; i++) {
        cells->items[i].character = legend_import(to, from, cells->items[i].character);
        if (!cells->items[i].character)
            return false;
    }
    return cells_put(to, lanes, cells);
}

// ---- Copying

// They keep the level's order, since that decides between solids that overlap.
static void write_list(document *d, const selection *s, int list, tl_text *out) {
    object_ref ref = {LISTS[list].kind, 0, NO_OWNER};
    bool begun = false;
    for (const tl_json *json = tl_json_first(object_parent(d, ref)); json; json = json->next) {
        if (selection_has(s, ref)) {
            if (!begun)
                tl_text_format(out, "%s\n  \"%s\": [", out->bytes.count > 1 ? "," : "", LISTS[list].key);
            tl_text_add(out, begun ? ",\n    " : "\n    ");
            add_source(out, d, json);
            begun = true;
        }
        ref.index++;
    }
    tl_text_add(out, begun ? "\n  ]" : "");
}

// The cells of the lane that is being worked on are copied as "rows", so that they can be pasted into another.
static void forget_lane(cell_list *cells, int layer) {
    for (int i = 0; i < cells->count; i++)
        if (cells->items[i].layer != layer || layer >= LAYER_BACK)
            return;
    for (int i = 0; i < cells->count; i++)
        cells->items[i].layer = LAYER_ALL_LANES;
}

bool clip_write(document *d, const tl_lanes *lanes, int layer, const selection *s, tl_text *out) {
    selection whole = {0};
    selection_copy(&whole, s);
    for (int i = 0; i < whole.objects.count; i++) {
        const object_ref ref = whole.objects.items[i];
        const int partner = ref.kind == OBJECT_ENTITY ? entity_partner(d, ref.index) : NO_OWNER;
        if (partner != NO_OWNER)
            selection_add(&whole, entity_object(partner));
    }
    tl_text text = {0};
    tl_text_add(&text, "{");
    for (int list = 0; list < TL_COUNT(LISTS); list++)
        write_list(d, &whole, list, &text);
    const bool has_objects = text.bytes.count > 1;
    tl_text_add(&text, has_objects ? "\n}\n" : "}\n");
    document made = {0};
    document_begin(&made, tl_text_string(&text));
    forget_lane(&whole.cells, layer);
    bool written = has_objects || whole.cells.count;
    if (written)
        written = transfer_cells(&made, d, lanes, &whole.cells);
    tl_text_add(out, written ? tl_text_string(&made.text) : "");
    document_free(&made);
    tl_text_free(&text);
    selection_free(&whole);
    return written;
}

// ---- Reading

static bool is_loose_object(const tl_json *json) {
    return tl_json_get(json, "type") || tl_json_get(json, "min") || tl_json_get(json, "points");
}

// `first` and the values after it are entities and solids, in any order.
static void gather_loose_objects(const char *text, const tl_json *first, tl_text *out) {
    tl_json_open(out, NULL, '{');
    for (int list = 0; list < TL_COUNT(LISTS); list++) {
        tl_json_open(out, LISTS[list].key, '[');
        for (const tl_json *json = first; json; json = json->next)
            if (is_loose_object(json) && (tl_json_get(json, "type") != NULL) == (LISTS[list].kind == OBJECT_ENTITY))
                tl_text_format(out, "%.*s,", json->end - json->start, text + json->start);
        tl_json_close(out, ']');
    }
    tl_json_close(out, '}');
}

// The text is read inside brackets, so that a few lines from the middle of a level's list are JSON too.
static void write_as_level(const char *text, tl_text *out, tl_text *refusal) {
    tl_arena arena = {0};
    tl_report report = {0};
    tl_text list = {0};
    tl_source source;
    const tl_json *first = NULL;
    tl_text_format(&list, "[\n%s\n]", text + (strncmp(text, TL_UTF8_MARK, 3) == 0 ? 3 : 0));
    if (tl_source_decode(&arena, &(tl_file){"", tl_text_string(&list), (size_t)list.bytes.count}, &report, &source))
        first = tl_json_first(tl_json_parse(&arena, &source, &report));
    const tl_finding *error = tl_report_first_error(&report);
    if (error)
        tl_text_format(refusal, "That is not a piece of a level. Line %d: %s", error->line - 1,
                       tl_text_string(&error->message));
    else if (first && first->kind == TL_JSON_OBJECT && !is_loose_object(first))
        tl_text_add_bytes(out, source.text + first->start, first->end - first->start);
    else if (first)
        gather_loose_objects(source.text, tl_json_first(first) ? first->first : first, out);
    tl_text_free(&list);
    tl_report_free(&report);
    tl_arena_free(&arena);
}

bool clip_read(clip *c, const char *text, const tl_game *game, tl_text *refusal) {
    tl_text level = {0};
    clip_free(c);
    write_as_level(text, &level, refusal);
    document_begin(&c->document, tl_text_string(&level));
    tl_text_free(&level);
    objects_find_unloaded(&c->document, game, &c->objects);
    cells_find(&c->document, LAYER_ALL_LANES, tl_bounds_around(TL_ZERO, tl_splat(TL_WORLD_LIMIT)), &c->cells);
    c->bounds = cells_bounds(&c->cells, cells_grid(&c->document).cell);
    int kept = 0;
    for (int i = 0; i < c->objects.count; i++) {
        const placed_object object = c->objects.items[i];
        if (object.ref.kind != OBJECT_SOLID && object.ref.kind != OBJECT_ENTITY)
            continue;
        c->objects.items[kept] = object;
        c->bounds = tl_bounds_join(c->bounds, object.box);
        kept++;
    }
    c->objects.count = kept;
    if (kept > 2 * MAX_SELECTED_OBJECTS) { // each that was selected may have brought a partner
        clip_free(c);
        tl_text_format(refusal, "That has %d objects, and the limit is %d", kept, 2 * MAX_SELECTED_OBJECTS);
        return false;
    }
    const bool has_any = kept || c->cells.count;
    if (!has_any && !refusal->bytes.count)
        tl_text_add(refusal, "That has no entities, solids or grid");
    return has_any;
}

void clip_free(clip *c) {
    document_free(&c->document);
    free(c->objects.items);
    free(c->cells.items);
    *c = (clip){0};
}

// ---- Pasting

tl_vec3 clip_move_to(clip *c, document *d, tl_vec3 point, float snap) {
    const cell_grid own = cells_grid(&c->document), level = grid_json(d) ? cells_grid(d) : own;
    const float step = c->cells.count ? level.cell : snap;
    tl_vec3 by = TL_ZERO;
    for (int axis = TL_Y; axis <= TL_Z; axis++) {
        const float offset = c->cells.count ? level.origin.raw[axis - TL_Y] - own.origin.raw[axis - TL_Y] : 0;
        const float wanted = point.raw[axis] - tl_bounds_centre(c->bounds).raw[axis];
        by.raw[axis] = offset + roundf((wanted - offset) / step) * step;
    }
    return by;
}

tl_vec3 clip_rest_on_floor(clip *c, const tl_level *level, tl_vec3 by) {
    static const float MAX_RISE = 0.75f, MAX_DROP = 1, BODY_CLEARANCE = 0.01f;
    const tl_entity_type *lowest = NULL;
    tl_vec3 foot = TL_ZERO;
    for (int i = 0; i < c->objects.count && !c->cells.count; i++) {
        const placed_object *object = &c->objects.items[i];
        const tl_entity_type *type = entity_type_of(object_json(&c->document, object->ref));
        if (object->ref.kind != OBJECT_ENTITY || !type)
            return by;
        tl_vec3 bottom = tl_bounds_centre(object->box);
        if (type->mount != TL_MOUNT_ORIGIN)
            bottom.z = object->box.min.z;
        if (!lowest || bottom.z < foot.z) {
            lowest = type;
            foot = bottom;
        }
    }
    if (!lowest || (lowest->mount != TL_MOUNT_FLOOR && lowest->mount != TL_MOUNT_ORIGIN))
        return by;
    foot = tl_add(foot, by);
    foot.x = tl_clamp(foot.x, level->lanes.x[0], level->lanes.x[level->lanes.count - 1]);
    const tl_hit floor =
        tl_trace(&(tl_scene){.solids = &level->solids},
                 &(tl_query){.from = tl_along(foot, TL_UP, MAX_RISE), .to = tl_along(foot, TL_UP, -MAX_DROP)});
    if (floor.hit && !floor.start_solid)
        by.z += floor.position.z - foot.z + (lowest->traits & TL_TRAIT_FREE_BODY ? BODY_CLEARANCE : 0);
    return by;
}

// `level` may be NULL. Lists the ids that it took out in `lost`.
static void cut_loose_wires(document *piece, document *level, tl_text *lost) {
    tl_text id = {0};
    while (id_find_loose_wire(piece, level, &id)) {
        tl_text_format(lost, "%s\"%s\"", lost->bytes.count ? ", " : "", tl_text_string(&id));
        id_unwire(piece, tl_text_string(&id));
    }
    tl_text_free(&id);
}

void clip_cut_outside_wires(clip *c) {
    tl_text lost = {0};
    cut_loose_wires(&c->document, NULL, &lost);
    tl_text_free(&lost);
}

static void rename_if_taken(document *piece, document *level, object_ref ref) {
    const char *id = id_of(object_json(piece, ref));
    if (!id || !id_exists(level, id))
        return;
    tl_text old = {0}, fresh = {0};
    tl_text_add(&old, id);
    id_make(level, piece, id, &fresh);
    patch_set_string(piece, object_json(piece, ref), "id", tl_text_string(&fresh));
    id_rename_references(piece, tl_text_string(&old), tl_text_string(&fresh));
    tl_text_free(&old);
    tl_text_free(&fresh);
}

// An object of several lines gets the level's own line ends.
static void write_for_level(document *piece, object_ref ref, const document *level, tl_text *out) {
    const tl_json *json = object_json(piece, ref);
    const char *text = tl_text_string(&piece->text), *line_end = patch_line_end(tl_text_string(&level->text));
    tl_text_clear(out);
    for (int at = json->start; at < json->end; at++) {
        if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n'))
            tl_text_add(out, line_end);
        else if (text[at] != '\r')
            tl_text_add_bytes(out, text + at, 1);
    }
}

// The first is appended. The rest go in just after it, from the last backward, so that one parse serves them all.
static void append_objects(document *d, document *piece, const selection *from, int list, selection *pasted) {
    const object_ref any = {LISTS[list].kind, 0, NO_OWNER};
    ref_list refs = {0};
    for (int i = 0; i < from->objects.count; i++)
        if (from->objects.items[i].kind == any.kind)
            (void)TL_PUSH(refs, from->objects.items[i]);
    if (refs.count && !object_parent(d, any))
        patch_set(d, document_root(d), LISTS[list].key, "[]");
    if (refs.count && object_parent(d, any)->kind == TL_JSON_ARRAY) {
        const int start = object_parent(d, any)->count;
        tl_text json = {0};
        write_for_level(piece, refs.items[0], d, &json);
        patch_append(d, object_parent(d, any), tl_text_string(&json));
        const tl_json *parent = object_parent(d, any), *first = tl_json_item(parent, start);
        for (int i = refs.count - 1; i > 0 && first; i--) {
            write_for_level(piece, refs.items[i], d, &json);
            patch_insert(d, parent, first, tl_text_string(&json));
        }
        for (int i = 0; i < refs.count; i++)
            (void)TL_PUSH(pasted->objects, ((object_ref){any.kind, start + i, NO_OWNER}));
        tl_text_free(&json);
    }
    free(refs.items);
}

// The clip's text is changed to suit the level, and then changed back.
static void paste_objects(clip *c, document *d, tl_vec3 by, selection *pasted, tl_text *remark) {
    document *piece = &c->document;
    selection all = {0};
    tl_text lost = {0};
    cut_loose_wires(piece, d, &lost);
    if (lost.bytes.count)
        tl_text_format(remark, "The wires from %s were left out, since this level has no such sender",
                       tl_text_string(&lost));
    for (int i = 0; i < c->objects.count; i++) {
        (void)TL_PUSH(all.objects, c->objects.items[i].ref);
        rename_if_taken(piece, d, c->objects.items[i].ref);
    }
    objects_move(piece, all.objects.items, all.objects.count, by);
    for (int list = 0; list < TL_COUNT(LISTS); list++)
        append_objects(d, piece, &all, list, pasted);
    document_rollback(piece);
    tl_text_free(&lost);
    selection_free(&all);
}

// Adds a cell of the clip in each list of rows that it goes to. False if the level has no such lane.
static bool add_in_layers(document *d, paste how, cell c, cell_list *out) {
    const bool lanes_differ = rows_of(d, 0) != NULL;
    if (c.layer == LAYER_ALL_LANES && how.layer < LAYER_BACK)
        c.layer = how.layer;
    if (c.layer >= how.lanes->count && c.layer < LAYER_BACK)
        return false;
    if (c.layer == LAYER_ALL_LANES && lanes_differ) {
        for (c.layer = 0; c.layer < how.lanes->count; c.layer++)
            (void)TL_PUSH(*out, c);
    } else {
        (void)TL_PUSH(*out, c);
    }
    return true;
}

static bool paste_cells(clip *c, document *d, paste how, cell_list *pasted, tl_text *remark) {
    const float size = cells_grid(&c->document).cell;
    if (c->cells.count && grid_json(d) && size != cells_grid(d).cell) {
        tl_text_format(remark, "Those cells are %g m wide, but this level's are %g m", (double)size,
                       (double)cells_grid(d).cell);
        return false;
    }
    bool lost = false;
    for (int i = 0; i < c->cells.count; i++) {
        cell moved = c->cells.items[i];
        moved.centre = tl_add(moved.centre, tl_v3(0, how.by.y, how.by.z));
        if (!add_in_layers(d, how, moved, pasted))
            lost = true;
    }
    if (!transfer_cells(d, &c->document, how.lanes, pasted)) {
        tl_text_add(remark, "Those cells do not fit: they are too far from the grid, or not in a legend");
        return false;
    }
    tl_text_add(remark, lost ? "The cells of the lanes that this level lacks were left out. " : "");
    return true;
}

bool clip_paste(clip *c, document *d, paste how, selection *pasted, tl_text *remark) {
    selection_clear(pasted);
    if (!paste_cells(c, d, how, &pasted->cells, remark))
        return false;
    paste_objects(c, d, how.by, pasted, remark);
    if (!document_root(d))
        tl_text_set(remark, "That is nested too deeply for a level");
    return document_root(d) != NULL;
}
