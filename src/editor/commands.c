#include "editor/commands.h"
#include "editor/arrange.h"
#include "editor/clipboard.h"
#include "editor/create.h"
#include "editor/dialogs.h"
#include "editor/fields.h"
#include "editor/saving.h"
#include "editor/solving.h"
#include "editor/viewport.h"

#include <stdlib.h>
#include <string.h>

static const float KEY_ZOOM = 1.4f;
static const float SURROUNDINGS = 4; // metres shown around an object that is framed

// A letter is matched by what it types, so it follows the keyboard layout. Any other key is matched by its position.
typedef struct shortcut {
    edit_command command;
    int argument;
    key key;
    char letter;
    bool control, repeats;
} shortcut;

static const shortcut SHORTCUTS[] = {
    {COMMAND_NEXT_LAYER, 1, KEY_TAB},
    {COMMAND_NEXT_SNAP, .letter = 'g'},
    {COMMAND_SOLVE, .letter = 'v'},
    {COMMAND_UNDO, .letter = 'z', .control = true, .repeats = true},
    {COMMAND_REDO, .letter = 'y', .control = true, .repeats = true},
    {COMMAND_SAVE, .letter = 's', .control = true},
    {COMMAND_DUPLICATE, .letter = 'd', .control = true},
    {COMMAND_COPY, .letter = 'c', .control = true},
    {COMMAND_CUT, .letter = 'x', .control = true},
    {COMMAND_SELECT_ALL, .letter = 'a', .control = true},
    {COMMAND_MIRROR, .letter = 'm'},
    {COMMAND_NAME_SNIPPET, .letter = 'n'},
    {COMMAND_LEAVE, REQUEST_CLOSE, .letter = 'w', .control = true},
    {COMMAND_LEAVE, REQUEST_QUIT, .letter = 'q', .control = true},
    {COMMAND_REQUEST, REQUEST_PLAY_FROM_CURSOR, KEY_SPACE},
    {COMMAND_REQUEST, REQUEST_PLAY_FROM_START, KEY_ENTER},
    {COMMAND_REQUEST, REQUEST_RESUME, KEY_F2},
    {COMMAND_NUDGE, -(TL_Y + 1), KEY_LEFT, .repeats = true},
    {COMMAND_NUDGE, TL_Y + 1, KEY_RIGHT, .repeats = true},
    {COMMAND_NUDGE, -(TL_Z + 1), KEY_DOWN, .repeats = true},
    {COMMAND_NUDGE, TL_Z + 1, KEY_UP, .repeats = true},
    {COMMAND_NUDGE, -(TL_X + 1), KEY_PAGE_DOWN, .repeats = true},
    {COMMAND_NUDGE, TL_X + 1, KEY_PAGE_UP, .repeats = true},
    {COMMAND_DELETE, 0, KEY_DELETE},
    {COMMAND_DELETE, 0, KEY_BACKSPACE},
    {COMMAND_TOGGLE_PORTALABLE, .letter = 't'},
    {COMMAND_RAIL_KEY, .letter = 'k'},
    {COMMAND_SELECT, OBJECT_LEVEL, KEY_ESCAPE},
    {COMMAND_FRAME, .letter = 'f'},
    {COMMAND_ZOOM, 1, KEY_MINUS, .repeats = true},
    {COMMAND_ZOOM, -1, KEY_EQUALS, .repeats = true},
};

// Shift turns undo into redo, and goes through the layers backward.
void commands_key(editor *e, const window_event *event) {
    if (event->key >= KEY_1 && event->key < KEY_1 + TOOL_COUNT)
        editor_execute(e, COMMAND_TOOL, (int)(event->key - KEY_1));
    for (const shortcut *s = SHORTCUTS; s < SHORTCUTS + TL_COUNT(SHORTCUTS); s++)
        if ((s->letter ? s->letter == event->letter : s->key == event->key) && s->control == event->control &&
            (s->repeats || event->type == WINDOW_KEY_DOWN))
            editor_execute(e, s->command == COMMAND_UNDO && event->shift ? COMMAND_REDO : s->command,
                           s->command == COMMAND_NEXT_LAYER && event->shift ? -1 : s->argument);
}

// ---- Commands that change the level

// The camera that a command applies to: the selection's, if it has one, and otherwise the level's.
static int camera_owner(editor *e) {
    const object_ref focus = editor_focus(e);
    if (focus.kind == OBJECT_ENTITY)
        return tl_json_get(object_json(&e->document, focus), "camera") ? focus.index : NO_OWNER;
    return focus.kind >= OBJECT_CAMERA ? focus.owner : NO_OWNER;
}

static void select_kind(editor *e, object_kind kind) {
    const tl_bounds whole = tl_bounds_grow(e->game->level->bounds, tl_splat(1));
    if (kind == OBJECT_CAMERA_BOUNDS)
        editor_select(e, camera_add_bounds(&e->document, camera_owner(e), whole));
    else
        editor_select(e, (object_ref){kind, 0, kind == OBJECT_CAMERA ? camera_owner(e) : NO_OWNER});
}

static void select_all(editor *e) {
    const tl_bounds world = tl_bounds_around(TL_ZERO, tl_splat(TL_WORLD_LIMIT));
    selection_clear(&e->selection);
    editor_select_objects(e, world);
    selection_add_cells(&e->selection, &e->document, e->layer, world);
}

// If nothing that is selected has a material, it is the grid's cell under the pointer that changes.
static void toggle_portalable(editor *e) {
    document *d = &e->document;
    if (arrange_toggle_portalable(d, e->game->level, &e->selection))
        return;
    const tl_level *level = e->game->level;
    const tl_vec3 point = viewport_point(e, e->pointer, viewport_layer_x(e));
    bool toggled = false;
    if (grid_json(d) && tl_bounds_hold(level->bounds, point))
        toggled = cells_toggle_portalable(d, &level->lanes, e->layer, point);
    if (!toggled)
        editor_warn(e, "Select a solid or a block, or point at a cell of plain metal, wall or panel");
}

static void nudge(editor *e, int way) {
    const int axis = abs(way) - 1;
    const float step = axis == TL_X ? e->snap : editor_step(e);
    if (!arrange_move(&e->document, editor_lanes(e), &e->selection, tl_axis(axis, way < 0 ? -step : step)))
        editor_refuse_cells(e);
}

static void mirror(editor *e) {
    const tl_bounds box = editor_selection_bounds(e);
    if (box.min.y > box.max.y)
        editor_warn(e, "Select something to mirror first");
    else if (!arrange_mirror(&e->document, editor_lanes(e), &e->selection, box))
        editor_refuse_cells(e);
}

static void delete_selection(editor *e) {
    if (selection_is_empty(&e->selection)) {
        editor_warn(e, "Nothing is selected");
        return;
    }
    const bool several = selection_is_group(&e->selection);
    if (arrange_delete(&e->document, editor_lanes(e), &e->selection) > 0)
        editor_warn(e, several ? "What the level needs, such as the player, has been kept" : "The level needs that");
}

static void add_rail_key(editor *e) {
    const tl_vec3 point = editor_play_point(e);
    const tl_vec3 focus = tl_v3(editor_lanes(e)->x[0], viewport_snap(e, point.y), viewport_snap(e, point.z));
    editor_select(e, camera_add_rail_key(&e->document, e->game->level, camera_owner(e), focus));
}

static void name_snippet(editor *e) {
    if (selection_is_empty(&e->selection)) {
        editor_warn(e, "Select what the snippet should hold first");
        return;
    }
    editor_open_dialog(e, DIALOG_NAME_SNIPPET);
    text_field_begin(&e->typing, "");
}

static void change_level(editor *e, edit_command command, int argument) {
    switch (command) {
    case COMMAND_NUDGE: nudge(e, argument); break;
    case COMMAND_MIRROR: mirror(e); break;
    case COMMAND_DELETE: delete_selection(e); break;
    case COMMAND_DUPLICATE: clipboard_duplicate(e); break;
    case COMMAND_COPY: clipboard_copy(e); break;
    case COMMAND_CUT: clipboard_cut(e); break;
    case COMMAND_NAME_SNIPPET: name_snippet(e); break;
    case COMMAND_TOGGLE_PORTALABLE: toggle_portalable(e); break;
    case COMMAND_RAIL_KEY: add_rail_key(e); break;
    case COMMAND_SELECT: select_kind(e, (object_kind)argument); break;
    case COMMAND_SELECT_ALL: select_all(e); break;
    case COMMAND_ADD_LANE: fields_add_lane(e); break;
    case COMMAND_WIRE_INTO: fields_begin_wiring(e, argument); break;
    default: fields_change_term(e, command, argument);
    }
    document_commit(&e->document);
}

// ---- Other commands

static void next_layer(editor *e, int step) {
    const int lanes = e->game->level->lanes.count, count = LAYER_FRONT - LAYER_ALL_LANES + 1;
    do
        e->layer = (e->layer - LAYER_ALL_LANES + step + count) % count + LAYER_ALL_LANES;
    while (e->layer >= (lanes > 1 ? lanes : 0) && e->layer < LAYER_BACK);
}

static void frame(editor *e, tl_bounds box) {
    editor_frame(e, tl_bounds_grow(box, tl_splat(SURROUNDINGS)));
}

static void show_finding(editor *e, int index) {
    if (index >= e->report->findings.count)
        return;
    const tl_finding *finding = &e->report->findings.items[index];
    const bool in_level = tl_same_word(tl_text_string(&finding->path), tl_text_string(&e->store.path));
    const placed_object *placed = in_level ? objects_at_offset(&e->objects, finding->offset) : NULL;
    const object_ref camera = {OBJECT_CAMERA, 0, NO_OWNER};
    const tl_json *rig = object_json(&e->document, camera);
    const bool in_rig = in_level && rig && finding->offset >= rig->start && finding->offset < rig->end;
    editor_select(e, placed ? placed->ref : in_rig ? camera : (object_ref){OBJECT_LEVEL, 0, NO_OWNER});
    e->shown_finding = index + 1;
    if (placed || finding->placed)
        frame(e, placed ? placed->box : (tl_bounds){finding->place, finding->place});
    editor_say(e, tl_text_string(&finding->excerpt) + strspn(tl_text_string(&finding->excerpt), " "));
}

static void undo(editor *e) {
    if (!document_undo(&e->document))
        editor_say(e, "Nothing to undo");
}

static void redo(editor *e) {
    if (!document_redo(&e->document))
        editor_say(e, "Nothing to redo");
}

// Cycles through 1, 0.5, 0.25 and 0.05 metres.
static float next_snap(float snap) {
    if (snap > 0.3f)
        return snap / 2;
    return snap > 0.1f ? 0.05f : 1;
}

static void frame_selection(editor *e) {
    const tl_bounds box = editor_selection_bounds(e);
    if (box.min.y <= box.max.y)
        frame(e, box);
    else
        editor_frame(e, e->game->level->bounds);
}

static void choose_tool(editor *e, tool chosen) {
    e->tool = chosen;
    e->palette_scroll.first = 0;
    if (chosen == TOOL_SNIPPET)
        clipboard_list_snippets(e, e->snippet >= 0 ? e->snippets.names[e->snippet] : "");
}

void editor_execute(editor *e, edit_command command, int argument) {
    if (command != COMMAND_ZOOM)
        e->wiring = NULL;
    e->shown_finding = 0;
    switch (command) {
    case COMMAND_NONE: break;
    case COMMAND_TOOL: choose_tool(e, (tool)argument); break;
    case COMMAND_NEXT_LAYER: next_layer(e, argument); break;
    case COMMAND_NEXT_SNAP: e->snap = next_snap(e->snap); break;
    case COMMAND_MATERIAL:
        e->material = argument;
        e->brush = BRUSH_MATERIAL;
        break;
    case COMMAND_BRUSH: e->brush = (uint32_t)argument; break;
    case COMMAND_TYPE: e->type = argument; break;
    case COMMAND_SNIPPET: clipboard_choose_snippet(e, argument); break;
    case COMMAND_REMOVE_SNIPPET:
        clipboard_choose_snippet(e, argument);
        editor_open_dialog(e, DIALOG_REMOVE_SNIPPET);
        break;
    case COMMAND_UNDO: undo(e); break;
    case COMMAND_REDO: redo(e); break;
    case COMMAND_SAVE:
        e->after_saving = REQUEST_NONE;
        saving_save(e, false);
        break;
    case COMMAND_SOLVE: solving_toggle(e); break;
    case COMMAND_KEEP_FOUND: editor_open_dialog(e, DIALOG_STORE_FOUND); break;
    case COMMAND_REQUEST: e->request = (editor_request)argument; break;
    case COMMAND_LEAVE: editor_leave(e, (editor_request)argument); break;
    case COMMAND_FRAME: frame_selection(e); break;
    case COMMAND_ZOOM:
        viewport_zoom(e, argument > 0 ? KEY_ZOOM : 1 / KEY_ZOOM, (tl_vec2){{e->size.x / 2, e->size.y / 2}});
        break;
    case COMMAND_FIELD: fields_open(e, argument); break;
    case COMMAND_CHOICE: fields_choose(e, argument); break;
    case COMMAND_FINDING: show_finding(e, argument); break;
    case COMMAND_ANSWER: dialogs_answer(e, argument); break;
    default:
        if (document_root(&e->document))
            change_level(e, command, argument);
    }
}
