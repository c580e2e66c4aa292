#include "editor/clipboard.h"

#include "editor/arrange.h"
#include "editor/ids.h"
#include "editor/reshape.h"
#include "editor/viewport.h"
#include "platform/log.h"

#include <string.h>

static bool write_selection(editor *e, tl_text *out) {
    const bool written = clip_write(&e->document, editor_lanes(e), e->layer, &e->selection, out);
    if (!written)
        editor_warn(e, "Select some solids, entities or cells first");
    return written;
}

static bool read_clip(editor *e, const char *text, clip *out) {
    tl_text refusal = {0};
    const bool read = clip_read(out, text, e->game, &refusal);
    if (!read)
        editor_warn(e, tl_text_string(&refusal));
    tl_text_free(&refusal);
    return read;
}

static bool selection_to_clip(editor *e, clip *out) {
    tl_text text = {0};
    bool made = write_selection(e, &text);
    if (made)
        made = read_clip(e, tl_text_string(&text), out);
    tl_text_free(&text);
    return made;
}

static void put_clip(editor *e, clip *c, tl_vec3 by) {
    tl_text remark = {0};
    const paste how = {.lanes = editor_lanes(e), .layer = e->layer, .by = by};
    if (!clip_paste(c, &e->document, how, &e->selection, &remark)) {
        document_rollback(&e->document);
        selection_clear(&e->selection);
    }
    document_commit(&e->document);
    if (remark.bytes.count)
        editor_warn(e, tl_text_string(&remark));
    tl_text_free(&remark);
}

static tl_vec3 move_to_pointer(editor *e, clip *c) {
    return clip_rest_on_floor(c, e->game->level, clip_move_to(c, &e->document, editor_play_point(e), e->snap));
}

// ---- The clipboard

bool clipboard_copy(editor *e) {
    tl_text_clear(&e->copied);
    if (!write_selection(e, &e->copied))
        return false;
    e->request = REQUEST_COPY;
    editor_say(e, "Copied. Ctrl V pastes it at the pointer, in this level or another");
    return true;
}

// Whatever would be deleted along with the selection is copied with it, and what cannot be copied stays.
void clipboard_cut(editor *e) {
    document *d = &e->document;
    ref_list *refs = &e->selection.objects;
    for (int i = refs->count - 1; i >= 0; i--)
        if (refs->items[i].kind != OBJECT_SOLID && refs->items[i].kind != OBJECT_ENTITY)
            selection_toggle(&e->selection, refs->items[i]);
    for (int i = 0; i < refs->count; i++) {
        const char *id = id_of(object_json(d, refs->items[i]));
        if (id && entity_naming(d, id) != NO_OWNER)
            selection_add(&e->selection, entity_object(entity_naming(d, id)));
        if (refs->items[i].kind == OBJECT_ENTITY && entity_partner(d, refs->items[i].index) != NO_OWNER)
            selection_add(&e->selection, entity_object(entity_partner(d, refs->items[i].index)));
    }
    if (!clipboard_copy(e))
        return;
    arrange_delete(d, editor_lanes(e), &e->selection);
    document_commit(d);
    editor_say(e, "Cut. Ctrl V pastes it at the pointer");
}

void clipboard_paste(editor *e, const char *text) {
    clip c = {0};
    if (!*text) {
        editor_warn(e, "The clipboard has no text");
    } else if (read_clip(e, text, &c)) {
        put_clip(e, &c, move_to_pointer(e, &c));
        e->tool = TOOL_SELECT;
    }
    clip_free(&c);
}

void clipboard_duplicate(editor *e) {
    const tl_bounds box = editor_selection_bounds(e);
    const float step = editor_step(e), width = tl_max(box.max.y - box.min.y, step);
    const tl_vec3 by = tl_v3(0, ceilf(width / step - TL_COPLANAR) * step, 0);
    clip c = {0};
    if (!selection_is_group(&e->selection) && editor_focus(e).kind == OBJECT_WAYPOINT) {
        editor_select(e, waypoint_duplicate(&e->document, editor_focus(e), by));
        document_commit(&e->document);
    } else if (selection_to_clip(e, &c)) {
        put_clip(e, &c, by);
    }
    clip_free(&c);
}

// ---- Snippets

bool clipboard_save_snippet(editor *e, const char *name) {
    clip c = {0};
    bool saved = selection_to_clip(e, &c);
    if (saved) {
        clip_cut_outside_wires(&c);
        saved = snippet_save(name, &c.document.text);
        if (!saved)
            editor_warn(e, log_last_error());
    }
    clip_free(&c);
    if (!saved)
        return false;
    clipboard_list_snippets(e, name);
    editor_say(e, "Saved. The Snippet tool places it, in any level");
    return true;
}

void clipboard_choose_snippet(editor *e, int index) {
    tl_text text = {0};
    clip_free(&e->snippet_clip);
    e->snippet = index < e->snippets.count ? index : -1;
    if (e->snippet < 0)
        return;
    if (snippet_read(e->snippets.names[index], &text))
        read_clip(e, tl_text_string(&text), &e->snippet_clip);
    else
        editor_warn(e, log_last_error());
    tl_text_free(&text);
}

// The name may be in the old list, so that is freed last.
void clipboard_list_snippets(editor *e, const char *name) {
    snippet_list old = e->snippets;
    int index = 0;
    e->snippets = (snippet_list){0};
    snippets_list(&e->snippets);
    for (int i = 0; i < e->snippets.count; i++)
        if (strcmp(e->snippets.names[i], name) == 0)
            index = i;
    snippets_free(&old);
    clipboard_choose_snippet(e, index);
}

void clipboard_remove_snippet(editor *e) {
    if (e->snippet >= 0)
        snippet_remove(e->snippets.names[e->snippet]);
    clipboard_list_snippets(e, "");
}

tl_vec3 clipboard_snippet_move(editor *e) {
    return move_to_pointer(e, &e->snippet_clip);
}

void clipboard_place_snippet(editor *e) {
    if (e->snippet_clip.objects.count || e->snippet_clip.cells.count)
        put_clip(e, &e->snippet_clip, clipboard_snippet_move(e));
}
