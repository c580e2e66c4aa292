#include "editor/editor.h"
#include "editor/clipboard.h"
#include "editor/commands.h"
#include "editor/dialogs.h"
#include "editor/fields.h"
#include "editor/inspector.h"
#include "editor/overlay.h"
#include "editor/palette.h"
#include "editor/panels.h"
#include "editor/solving.h"
#include "editor/tools.h"
#include "game/entities/table.h"
#include "platform/files.h"

#include <stdlib.h>

static const char *const FIRST_TYPE_OFFERED = "cube"; // what the Place tool starts with

static const float PAN_SPEED = 0.9f; // heights of the view, a second
static const float WHEEL_ZOOM = 1.2f;

bool editor_open(editor *e, const char *path, const char *fresh, tl_report *report) {
    *e = (editor){.snippet = -1,
                  .layer = LAYER_ALL_LANES,
                  .snap = 0.5f,
                  .brush = BRUSH_MATERIAL,
                  .height = 20,
                  .size = {{1280, 720}}};
    for (int i = 0; i < TL_ENTITY_TABLE.count; i++)
        if (tl_same_word(TL_ENTITY_TABLE.types[i]->name, FIRST_TYPE_OFFERED))
            e->type = i;
    store_begin(&e->store, path);
    const bool exists = file_exists(path);
    if (exists) {
        if (!store_read(&e->store, report))
            return false;
    }
    document_begin(&e->document, exists ? tl_text_string(&e->store.saved) : fresh);
    e->kept_revision = e->document.revision;
    if (!recovery_open(&e->recovery, path, &e->document.text))
        editor_warn(e, "A copy of unsaved work could not be read. It is in the data folder");
    if (e->recovery.found.bytes.count)
        editor_open_dialog(e, DIALOG_RECOVER);
    return true;
}

void editor_close(editor *e) {
    solving_free(e);
    document_free(&e->document);
    store_free(&e->store);
    free(e->objects.items);
    selection_free(&e->selection);
    selection_free(&e->held);
    choices_free(&e->choices);
    swatches_free(&e->swatches);
    snippets_free(&e->snippets);
    clip_free(&e->snippet_clip);
    tl_text_free(&e->copied);
    recovery_close(&e->recovery);
    tl_text_free(&e->typing.text);
    tl_text_free(&e->untouched);
    tl_text_free(&e->notice);
}

static void find_objects(editor *e) {
    objects_find(&e->document, e->game, &e->objects);
    e->objects_revision = e->document.revision;
    if (e->previewed)
        return;
    const int count = e->selection.objects.count;
    selection_prune(&e->selection, &e->document);
    if (e->selection.objects.count != count) {
        editor_close_field(e);
        e->wiring = NULL;
    }
}

void editor_show(editor *e, const tl_game *game, const tl_report *report, const tl_route *route) {
    e->game = game;
    e->report = report;
    e->route = route;
    if (e->material >= game->level->catalog.material_count)
        e->material = TL_MATERIAL_METAL;
    if (e->layer < LAYER_BACK && (e->layer >= game->level->lanes.count || game->level->lanes.count == 1))
        e->layer = LAYER_ALL_LANES;
    find_objects(e);
}

// ---- Events

static void hold_pan_key(editor *e, const window_event *event) {
    static const key KEYS[] = {KEY_A, KEY_D, KEY_S, KEY_W};
    for (int i = 0; i < TL_COUNT(KEYS); i++)
        if (event->type == WINDOW_FOCUS_LOST || event->key == KEYS[i])
            e->panning[i] = (event->type == WINDOW_KEY_DOWN && !event->control && !e->field && !e->dialog) ||
                            (event->type == WINDOW_KEY_REPEAT && e->panning[i]);
}

static void click(editor *e, const window_event *press) {
    const hot_spot *spot = widgets_spot_at(&e->widgets, e->pointer);
    const edit_command command = spot && press->key == KEY_MOUSE_LEFT ? (edit_command)spot->command : COMMAND_NONE;
    if (e->dialog && command != COMMAND_ANSWER)
        return;
    if (!e->dialog && command != COMMAND_CHOICE) { // clicking away from a field commits what was typed in it
        const bool committed = fields_commit(e);
        if (!committed || e->dialog)
            return;
    }
    if (spot)
        editor_execute(e, command, spot->argument);
    else
        tools_press(e, press);
}

static void turn_wheel(editor *e, int direction) {
    if (!widgets_spot_at(&e->widgets, e->pointer)) {
        viewport_zoom(e, direction > 0 ? WHEEL_ZOOM : 1 / WHEEL_ZOOM, e->pointer);
        return;
    }
    scroller *const lists[] = {&e->findings_scroll, &e->palette_scroll,
                               e->field ? &e->choices_scroll : &e->keys_scroll};
    e->widgets.pointer = e->pointer;
    for (int i = 0; i < TL_COUNT(lists); i++)
        if (widgets_hovered(&e->widgets, lists[i]->place))
            lists[i]->first += direction;
}

static void send_to_field(editor *e, const window_event *event) {
    const bool is_shortcut = fields_event(e, event);
    if (is_shortcut)
        commands_key(e, event);
}

static void paste_text(editor *e, const char *text) {
    e->wiring = NULL;
    clipboard_paste(e, text);
}

static void take_event(editor *e, const window_event *event) {
    const bool down = event->type == WINDOW_KEY_DOWN;
    if (e->drag.kind && (event->type == WINDOW_FOCUS_LOST || (down && event->key == KEY_ESCAPE)))
        tools_cancel(e);
    else if (e->drag.kind && event->type == WINDOW_KEY_UP && event->key == e->drag.button)
        tools_release(e);
    else if (down && (event->key == KEY_WHEEL_UP || event->key == KEY_WHEEL_DOWN))
        turn_wheel(e, event->key == KEY_WHEEL_DOWN ? 1 : -1);
    else if (e->drag.kind)
        return;
    else if (down && event->key >= KEY_MOUSE_LEFT && event->key <= KEY_MOUSE_RIGHT)
        click(e, event);
    else if (e->dialog)
        dialogs_key(e, event);
    else if (e->field)
        send_to_field(e, event);
    else if (e->wiring && down && event->key == KEY_ESCAPE)
        e->wiring = NULL;
    else if (event->type == WINDOW_PASTE && document_root(&e->document))
        paste_text(e, event->opened);
    else if (down || event->type == WINDOW_KEY_REPEAT)
        commands_key(e, event);
}

// Updates all that depends on the text: the notice, the list of objects and the recovery copy.
static void catch_up(editor *e) {
    if (e->notice_revision && e->notice_revision != e->document.revision)
        e->notice_seconds = 0;
    e->notice_revision = e->document.revision;
    if (e->objects_revision != e->document.revision)
        find_objects(e);
    if (!e->drag.kind)
        saving_keep_copy(e);
}

void editor_event(editor *e, const window_event *event) {
    e->pointer = event->pointer;
    hold_pan_key(e, event);
    take_event(e, event);
    catch_up(e);
}

static float pan_axis(bool negative, bool positive) {
    if (negative == positive)
        return 0;
    return positive ? 1 : -1;
}

void editor_update(editor *e, float seconds, tl_vec2 size) {
    const tl_vec3 way = tl_v3(0, pan_axis(e->panning[0], e->panning[1]), pan_axis(e->panning[2], e->panning[3]));
    e->size = size;
    e->centre = tl_along(e->centre, way, PAN_SPEED * e->height * tl_min(seconds, 0.1f));
    e->notice_seconds -= seconds;
    tools_drag(e);
    const hot_spot *spot = widgets_spot_at(&e->widgets, e->pointer);
    fields_preview(e, spot && spot->command == COMMAND_CHOICE ? spot->argument : -1);
    catch_up(e);
    solving_update(e);
}

void editor_draw(editor *e, canvas *c) {
    swatches_refresh(&e->swatches);
    overlay_draw(e, c);
    widgets_begin(&e->widgets, c, e->dialog || e->drag.kind ? (tl_vec2){{-1, -1}} : e->pointer);
    panels_draw(e);
    palette_draw(e);
    solving_draw_panel(e);
    inspector_draw(e);
    e->widgets.pointer = e->pointer;
    dialogs_draw(e);
}
