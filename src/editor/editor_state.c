#include "editor/editor_state.h"

static const float NOTICE_SECONDS = 5;

void editor_open_dialog(editor *e, dialog_kind what) {
    e->dialog = what;
    editor_close_field(e);
}

void editor_say(editor *e, const char *notice) {
    tl_text_set(&e->notice, notice);
    e->notice_seconds = NOTICE_SECONDS;
    e->notice_warns = false;
    e->notice_revision = 0; // whatever change this is about may not have been made yet
}

void editor_warn(editor *e, const char *notice) {
    editor_say(e, notice);
    e->notice_warns = true;
    e->notice_seconds *= 2;
}

void editor_refuse_cells(editor *e) {
    document_rollback(&e->document);
    editor_warn(e, "The grid cannot grow that far at once, or its legend has no character left");
}

bool editor_is_typing(const editor *e) {
    return e->dialog == DIALOG_NAME_SNIPPET || (e->field && !e->choices.items.count);
}

void editor_close_field(editor *e) {
    if (e->previewed)
        document_rollback(&e->document);
    e->previewed = 0;
    e->field = NULL;
}

const tl_lanes *editor_lanes(const editor *e) {
    return &e->game->level->lanes;
}

object_ref editor_focus(const editor *e) {
    return selection_focus(&e->selection);
}

void editor_select(editor *e, object_ref ref) {
    selection_set(&e->selection, ref);
    e->keys_scroll.first = 0;
}

void editor_select_objects(editor *e, tl_bounds box) {
    if (selection_add_objects(&e->selection, &e->objects, editor_lanes(e), e->layer, box))
        return;
    tl_text warning = {0};
    tl_text_format(&warning, "Only the first %d objects are selected, which is the limit", MAX_SELECTED_OBJECTS);
    editor_warn(e, tl_text_string(&warning));
    tl_text_free(&warning);
}

tl_bounds editor_selection_bounds(editor *e) {
    return selection_bounds(&e->selection, &e->document, &e->objects);
}

float editor_step(editor *e) {
    return e->selection.cells.count ? cells_grid(&e->document).cell : e->snap;
}
