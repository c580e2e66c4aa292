// A clip is a piece of a level as JSON text, as the clipboard and a snippet hold it. It is written like a level, with
// any of "grid", "solids" and "entities":
//
//     {"entities": [{"type": "button", "id": "plate", "position": [0, 3, 0.08]},
//                   {"type": "door", "position": [0, 6, 1.5], "when": "plate"}]}
//
// So a whole level is a clip too, and so is one entity or solid, or a list of them, copied from a text editor.
#pragma once
#include "editor/selection.h"

// Adds the selection's solids, entities and cells to `out`. One of a pair takes its partner along. `layer` is the one
// being worked on. False if there is nothing that can be copied.
bool clip_write(document *d, const tl_lanes *lanes, int layer, const selection *s, tl_text *out);

// All zeros holds nothing.
typedef struct clip {
    document document;
    object_list objects;
    cell_list cells;
    tl_bounds bounds;
} clip;

// False, with the cause in `refusal`, if the text is no clip. Free it either way.
bool clip_read(clip *c, const char *text, const tl_game *game, tl_text *refusal);
void clip_free(clip *c);

typedef struct paste {
    const tl_lanes *lanes;
    int layer;  // in a single lane, the clip's "rows" go only there
    tl_vec3 by; // from where the clip was
} paste;

// The move that takes a clip's middle nearest to a point, in steps of `snap`, or with its cells on the level's.
tl_vec3 clip_move_to(clip *c, document *d, tl_vec3 point, float snap);
// Changes a move so that the clip's lowest entity stands on a floor that it would be near, as a new one does. A clip
// with cells or solids is moved as it was.
tl_vec3 clip_rest_on_floor(clip *c, const tl_level *level, tl_vec3 by);
// Adds a clip to a level, and selects what it added. An id that the level has already is changed, along with the clip's
// references to it. A wire from outside the clip stays if the level has that id. `remark` gets a warning of anything
// that was lost, or the cause of a refusal; then it returns false, and the caller rolls the document back.
bool clip_paste(clip *c, document *d, paste how, selection *pasted, tl_text *remark);

// Takes out the wires that come from outside a clip, for one that will be used in other levels.
void clip_cut_outside_wires(clip *c);
