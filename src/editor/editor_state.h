// The editor's state, which all its modules share: the document, the selection, the tool, the view and any notice.
#pragma once
#include "editor/choices.h"
#include "editor/clip.h"
#include "editor/recovery.h"
#include "editor/snippets.h"
#include "editor/store.h"
#include "editor/swatches.h"
#include "editor/walls.h"
#include "replay/route.h"
#include "solve/survey.h"
#include "ui/text_field.h"

// What the editor asks its owner to do.
typedef enum editor_request {
    REQUEST_NONE,
    REQUEST_PLAY_FROM_START,
    REQUEST_PLAY_FROM_CURSOR,
    REQUEST_RESUME,
    REQUEST_STORE_SOLUTION,
    REQUEST_WATCH_FOUND, // the win that the search has found
    REQUEST_STORE_FOUND,
    REQUEST_COPY, // puts `copied` on the clipboard
    REQUEST_SHARE,
    REQUEST_DOWNLOAD,
    REQUEST_DOWNLOAD_SOLUTION,
    REQUEST_CLOSE,
    REQUEST_QUIT
} editor_request;

typedef enum tool { TOOL_SELECT, TOOL_SOLID, TOOL_PAINT, TOOL_PLACE, TOOL_WIRE, TOOL_SNIPPET, TOOL_COUNT } tool;

// A brush is a grid character, or one of these.
enum { BRUSH_ERASE, BRUSH_MATERIAL };

typedef enum dialog_kind {
    DIALOG_NONE,
    DIALOG_SAVE_FIRST,
    DIALOG_OVERWRITE,
    DIALOG_RECOVER,
    DIALOG_STORE_FOUND,
    DIALOG_STORE_SOLUTION,
    DIALOG_WIDEN,
    DIALOG_NAME_SNIPPET,
    DIALOG_REMOVE_SNIPPET
} dialog_kind;

typedef enum drag_kind {
    DRAG_NONE,
    DRAG_PAN,
    DRAG_BOX,
    DRAG_MOVE,
    DRAG_RESIZE,
    DRAG_WALL,
    DRAG_SOLID,
    DRAG_PAINT,
    DRAG_ERASE,
    DRAG_WIRE
} drag_kind;

typedef struct drag {
    drag_kind kind;
    key button;
    bool shift, control;
    bool begun;       // the pointer has gone far enough that this is no click
    tl_vec2 pixel;    // where it began
    tl_vec3 from;     // the same, in the world
    tl_bounds box;    // of what is dragged, as it was then
    tl_vec3 sides;    // which of the box's sides a resize moves: -1, 0 or 1 on each axis
    tl_bounds result; // the box that the drag gives, with the pointer where it is now
    wall wall;
} drag;

typedef struct editor {
    document document;
    store store;
    recovery recovery;
    int kept_revision; // the document's revision when the recovery copy was last written

    // From the owner. The game is the last version of the level that had no errors, as it starts.
    const tl_game *game;
    const tl_report *report;
    const tl_route *route;
    bool can_resume;
    editor_request request;

    object_list objects;
    int objects_revision;
    selection selection;
    selection held; // the selection as it was when the drag began
    tool tool;
    int layer;
    float snap;
    int material; // of new solids and cells
    uint32_t brush;
    int type; // of new entities, in the table
    drag drag;
    bool by_finger;     // the owner sets this for an event that came from a touch screen
    tl_lanes old_lanes; // while it asks whether to widen the barriers

    tl_text copied;
    snippet_list snippets;
    int snippet; // the one to place, or -1
    clip snippet_clip;

    tl_vec3 centre;  // of the view
    float height;    // of the view, in metres
    bool framed;     // the owner has chosen a first view
    bool panning[4]; // left, right, down, up
    tl_vec2 size, pointer;

    const tl_field *field;  // that is being typed in or chosen for, or NULL
    choice_list choices;    // for that field; there are none if it is typed in
    int previewed;          // the choice that is in the text but not committed, counted from 1; or 0
    const tl_field *wiring; // the key that the next entity to be clicked is wired into, or NULL
    text_field typing;
    tl_text untouched; // the field's text before any typing
    dialog_kind dialog;
    editor_request after_saving;
    tl_text notice;
    float notice_seconds;
    bool notice_warns;
    int notice_revision; // the notice is hidden when the document moves on from this revision
    int shown_finding;   // counted from 1, or 0
    widgets widgets;
    swatches swatches;
    scroller findings_scroll, palette_scroll, keys_scroll, choices_scroll;
    float bottom_panel_top;

    bool solving;
    tl_level *surveyed; // or NULL, while the text has errors
    int surveyed_revision;
    tl_survey survey;
} editor;

void editor_open_dialog(editor *e, dialog_kind what);
void editor_say(editor *e, const char *notice);
void editor_warn(editor *e, const char *notice);
// Rolls back an edit for which the grid had no room, and says so.
void editor_refuse_cells(editor *e);

bool editor_is_typing(const editor *e);
// Closes the inspector's field, and takes back any choice that was only being previewed.
void editor_close_field(editor *e);

const tl_lanes *editor_lanes(const editor *e);
// The object whose keys the inspector shows.
object_ref editor_focus(const editor *e);
void editor_select(editor *e, object_ref ref);
// Adds the objects of the working layer that are in a box, and warns if there are too many.
void editor_select_objects(editor *e, tl_bounds box);
// It is empty if nothing that has a place is selected.
tl_bounds editor_selection_bounds(editor *e);
// How far the selection moves at a time: a cell if it has any, and otherwise the snapping step.
float editor_step(editor *e);
