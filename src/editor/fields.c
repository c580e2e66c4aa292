#include "editor/fields.h"

#include "editor/arrange.h"
#include "editor/conditions.h"
#include "editor/create.h"
#include "editor/ids.h"
#include "editor/lanes.h"
#include "editor/legend.h"
#include "editor/values.h"
#include "level/typed.h"

#include <stdlib.h>
#include <string.h>

// ---- Reading

static bool is_named(const tl_field *field, const char *name) {
    return strcmp(field->name, name) == 0;
}

static bool can_be_shared(const tl_field *field) {
    const bool is_place = is_named(field, "position") || is_named(field, "min") || is_named(field, "max") ||
                          field->kind == TL_FIELD_POINTS;
    return value_is_editable(field) && !is_place && !is_named(field, "id") && !tl_field_holds(field, "id");
}

static bool all_have(editor *e, const tl_field *field) {
    for (int i = 0; i < e->selection.objects.count; i++) {
        const object_ref ref = e->selection.objects.items[i];
        const tl_keys keys = object_keys(&e->document, ref);
        if (ref.kind > OBJECT_ENTITY || !keys_find(&keys, field->name))
            return false;
    }
    return !e->selection.cells.count || is_named(field, "material");
}

// "palette" is another name for "theme". Only the one that the level uses is shown.
static bool is_unused_alias(editor *e, const tl_field *field) {
    const bool uses_palette = tl_json_get(document_root(&e->document), "palette") != NULL;
    const bool given = tl_json_get(document_root(&e->document), field->name) != NULL;
    return tl_field_holds(field, "theme") && !given && (uses_palette || is_named(field, "palette"));
}

tl_keys fields_keys(editor *e) {
    const selection *s = &e->selection;
    const tl_keys all = s->cells.count ? tl_legend_keys() : object_keys(&e->document, editor_focus(e));
    tl_keys kept = {0};
    for (int i = 0; i < all.count; i++) {
        const tl_field *field = all.items[i].field;
        if (is_unused_alias(e, field) || (selection_is_group(s) && (!can_be_shared(field) || !all_have(e, field))))
            continue;
        kept.items[kept.count] = all.items[i];
        kept.count++;
    }
    return kept;
}

// The selection's objects are counted first, and then its cells.
static bool show_one(editor *e, int index, const tl_key *k, tl_text *out) {
    const selection *s = &e->selection;
    if (index >= s->objects.count && s->cells.count) {
        legend_material_of(&e->document, s->cells.items[index - s->objects.count].character, out);
        return true;
    }
    const object_ref ref = s->objects.count ? s->objects.items[index] : editor_focus(e);
    const tl_keys keys = object_keys(&e->document, ref);
    const tl_key *own = keys_find(&keys, k->field->name);
    return value_show(object_json(&e->document, ref), own ? own : k, out);
}

shown_value fields_show(editor *e, const tl_key *k, tl_text *out) {
    tl_text_clear(out);
    shown_value shown = show_one(e, 0, k, out) ? VALUE_GIVEN : VALUE_DEFAULT;
    tl_text other = {0};
    for (int i = 1; i < e->selection.objects.count + e->selection.cells.count && shown != VALUE_MIXED; i++) {
        const int place = i - e->selection.objects.count;
        if (place > 0 && e->selection.cells.items[place].character == e->selection.cells.items[place - 1].character)
            continue;
        tl_text_clear(&other);
        show_one(e, i, k, &other);
        if (!tl_text_equals(&other, out))
            shown = VALUE_MIXED;
    }
    if (shown == VALUE_MIXED)
        tl_text_clear(out);
    tl_text_free(&other);
    return shown;
}

// ---- Changing

void fields_open(editor *e, int index) {
    const tl_keys keys = fields_keys(e);
    if (index >= keys.count || !document_root(&e->document))
        return;
    e->field = keys.items[index].field;
    fields_show(e, &keys.items[index], &e->untouched);
    text_field_begin(&e->typing, tl_text_string(&e->untouched));
    choices_find(&e->choices, e->field, e->game->level, tl_text_string(&e->store.path));
    e->choices_scroll.first = 0;
}

// Sets the open field in all that is selected. False, with the document rolled back, if any refuses the value.
static bool write_field(editor *e, selection *s, const char *typed, tl_text *remark) {
    document *d = &e->document;
    bool set = true;
    for (int i = 0; set && i < tl_max_int(s->objects.count, s->cells.count ? 0 : 1); i++) {
        const object_ref ref = s->objects.count ? s->objects.items[i] : selection_focus(s);
        const tl_keys keys = object_keys(d, ref);
        const tl_key *own = keys_find(&keys, e->field->name);
        if (own)
            set = value_set(d, ref, own->field, typed, remark);
    }
    if (set && !arrange_set_cell_material(d, editor_lanes(e), s, *typed ? typed : "metal")) {
        tl_text_add(remark, "The grid's legend has no character left");
        set = false;
    }
    if (!set)
        document_rollback(d);
    return set;
}

static void offer_to_widen(editor *e, tl_lanes old) {
    if (lanes_in(&e->document).count <= old.count)
        return;
    lanes_select_narrow(&e->objects, &e->document, &old, &e->selection);
    e->old_lanes = old;
    if (!selection_is_empty(&e->selection))
        editor_open_dialog(e, DIALOG_WIDEN);
}

static bool set_field(editor *e, const char *typed) {
    const tl_lanes lanes = lanes_in(&e->document);
    tl_text remark = {0};
    const bool set = write_field(e, &e->selection, typed, &remark);
    document_commit(&e->document);
    if (set)
        editor_close_field(e);
    if (remark.bytes.count)
        editor_warn(e, tl_text_string(&remark));
    tl_text_free(&remark);
    offer_to_widen(e, lanes);
    return set;
}

static bool is_camera_mode(const editor *e) {
    return editor_focus(e).kind == OBJECT_CAMERA && is_named(e->field, "mode");
}

// The choices start with the one that leaves the key out.
static void set_camera_mode(editor *e, int index) {
    const tl_rig_mode mode = index > 0 ? (tl_rig_mode)(index - 1) : TL_RIG_FOLLOW;
    const tl_vec3 focus = tl_v3(editor_lanes(e)->x[0], roundf(e->centre.y), roundf(e->centre.z));
    if (mode != TL_RIG_RAIL && camera_mode_of(object_json(&e->document, editor_focus(e))) == TL_RIG_RAIL)
        editor_warn(e, "The rail's keys have gone with it. Undo brings them back");
    camera_set_mode(&e->document, editor_focus(e).owner, mode, focus);
    document_commit(&e->document);
    editor_close_field(e);
}

void fields_choose(editor *e, int index) {
    if (!e->field || index >= e->choices.items.count)
        return;
    fields_preview(e, -1);
    if (is_camera_mode(e))
        set_camera_mode(e, index);
    else
        set_field(e, e->choices.items.items[index].value);
}

// Only what changes the picture is previewed. The selection's cells keep their characters until the choice is made.
void fields_preview(editor *e, int index) {
    if (!e->field || index + 1 == e->previewed || index >= e->choices.items.count)
        return;
    if (!is_named(e->field, "material") && !tl_field_holds(e->field, "theme") && !tl_field_holds(e->field, "mesh"))
        return;
    document_rollback(&e->document);
    e->previewed = index + 1;
    if (index < 0)
        return;
    selection copy = {0};
    tl_text ignored = {0};
    selection_copy(&copy, &e->selection);
    write_field(e, &copy, e->choices.items.items[index].value, &ignored);
    selection_free(&copy);
    tl_text_free(&ignored);
}

bool fields_commit(editor *e) {
    if (e->field && editor_is_typing(e) && !tl_text_equals(&e->typing.text, &e->untouched))
        return set_field(e, tl_text_string(&e->typing.text));
    editor_close_field(e);
    return true;
}

static void open_next_field(editor *e, const tl_field *after, int step) {
    const tl_keys keys = fields_keys(e);
    int index = 0;
    while (index < keys.count && keys.items[index].field != after)
        index++;
    do
        index += step;
    while (index >= 0 && index < keys.count && !value_is_editable(keys.items[index].field));
    if (index >= 0)
        fields_open(e, index);
}

// It goes by keys, not by typed text, so that opening a list brings up no keyboard on a touch screen.
static void filter_choices(editor *e, const window_event *event) {
    tl_text *filter = &e->choices.filter;
    if ((event->type != WINDOW_KEY_DOWN && event->type != WINDOW_KEY_REPEAT) || event->control)
        return;
    if (event->key == KEY_BACKSPACE && filter->bytes.count) {
        filter->bytes.count--;
        filter->bytes.items[filter->bytes.count] = '\0';
    } else if (event->letter) {
        tl_text_add_bytes(filter, &event->letter, 1);
    } else {
        return;
    }
    e->choices_scroll.first = 0;
}

static void choose_first_match(editor *e) {
    int index = 0;
    while (index < e->choices.items.count && !choices_match(&e->choices, index))
        index++;
    fields_choose(e, index);
}

// A shortcut with Control, such as saving, commits what has been typed first.
bool fields_event(editor *e, const window_event *event) {
    const key k = event->type == WINDOW_KEY_DOWN ? event->key : KEY_NONE;
    const bool enter = k == KEY_ENTER || k == KEY_NUMBER_PAD_ENTER;
    const tl_field *field = e->field;
    const bool shortcut = k != KEY_NONE && event->control && event->letter && strchr("sqw", event->letter);
    if (k == KEY_ESCAPE) {
        editor_close_field(e);
    } else if (enter && e->choices.filter.bytes.count) {
        choose_first_match(e);
    } else if (enter || k == KEY_TAB || shortcut) {
        const bool committed = fields_commit(e);
        if (committed && k == KEY_TAB && !e->dialog)
            open_next_field(e, field, event->shift ? -1 : 1);
        return committed && shortcut;
    } else if (k != KEY_NONE && event->control && event->letter == 'c') {
        tl_text_set(&e->copied, tl_text_string(&e->typing.text));
        e->request = REQUEST_COPY;
    } else if (editor_is_typing(e)) {
        text_field_event(&e->typing, event);
    } else {
        filter_choices(e, event);
    }
    return false;
}

void fields_add_lane(editor *e) {
    const tl_lanes old = lanes_in(&e->document);
    if (lanes_add(&e->document))
        offer_to_widen(e, old);
}

// ---- Conditions

void fields_begin_wiring(editor *e, int index) {
    const tl_keys keys = fields_keys(e);
    if (index < keys.count && editor_focus(e).kind == OBJECT_ENTITY)
        e->wiring = keys.items[index].field;
}

void fields_change_term(editor *e, edit_command command, int offset) {
    document *d = &e->document;
    const tl_json *entity = object_json(d, editor_focus(e)), *condition = entity ? entity->first : NULL;
    while (condition && condition->end <= offset)
        condition = condition->next;
    term_list terms = {0};
    condition_terms(condition, &terms);
    for (int i = 0; i < terms.count; i++) {
        const term t = terms.items[i];
        if (t.outer->start != offset)
            continue;
        if (command == COMMAND_NEGATE_TERM)
            term_negate(d, t);
        else if (command == COMMAND_SWITCH_GROUP)
            term_switch_group(d, t);
        else
            condition_remove(d, entity, condition, t.outer);
    }
    free(terms.items);
}
