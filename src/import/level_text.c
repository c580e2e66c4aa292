#include "import/level_text.h"

#include "game/game.h"
#include "import/links.h"
#include "import/names.h"
#include "import/objects.h"
#include "import/solids.h"
#include "level/format.h"
#include "json/write.h"

#include <stdlib.h>
#include <string.h>

// Each key of the level that the map has a property for gets a line.
static void write_settings(writer *w) {
    import_map *map = w->map;
    const tl_keys keys = tl_level_keys();
    for (int i = 0; i < keys.count; i++) {
        const tl_field *field = keys.items[i].field;
        const int line = w->out->bytes.count;
        tl_text_add(w->out, "  ");
        if (!is_one_of(field->name, "version player grid solids entities"))
            writer_put_key(w, NULL, field, tl_v3(0, 0, 0));
        const bool given = properties_find(&map->properties, field->name);
        if (!given && strcmp(field->name, "name") == 0)
            tl_json_put_string(w->out, "name", map->name);
        if (!given && strcmp(field->name, "lanes") == 0 && map->lanes.count > 1)
            tl_json_put_tidy(w->out, "lanes", map->lanes.x, map->lanes.count);
        if (w->out->bytes.count > line + 2)
            tl_text_add(w->out, ",\n");
        else
            w->out->bytes.count = line;
    }
}

static int write_level(writer *w) {
    w->spans.count = 0;
    tl_text_clear(&w->keys);
    tl_text_set(w->out, "{\n  \"version\": 1,\n");
    write_settings(w);
    plan_write(w->map, w->plan, w->out);
    solids_write(w);
    player_write(w);
    tl_text_add(w->out, ",\n");
    const int entities = entities_write(w);
    tl_text_add(w->out, "}\n");
    return entities;
}

static const span *span_at(const writer *w, int offset) {
    for (int i = 0; i < w->spans.count; i++)
        if (offset >= w->spans.items[i].from && offset < w->spans.items[i].to)
            return &w->spans.items[i];
    return NULL;
}

// Leaves out what caused one of the loader's errors. False, with an error, if no property or object did.
static bool drop_cause(const writer *w, const tl_finding *error) {
    const char *message = tl_text_string(&error->message);
    const span *cause = span_at(w, error->offset);
    if (!cause)
        return node_error((node){.file = w->map->root.file}, "the map does not make a level: %s", message);
    if (cause->property && !cause->property->refused)
        writer_skip(cause->object, cause->property, message);
    if (cause->property || !object_noun(cause->object))
        return true;
    node_warn(cause->object->at, "skipped this %s: %s", object_noun(cause->object), message);
    cause->object->type = NULL;
    cause->object->is_solid = false;
    return true;
}

// An error in another file, such as a mesh or the pack's list, has no place in the level's text. It is passed on.
static bool drop_causes(const writer *w, const tl_report *report) {
    const node whole = {.file = w->map->root.file};
    bool dropped = false;
    for (int i = 0; i < report->findings.count; i++) {
        const tl_finding *f = &report->findings.items[i];
        if (f->severity == TL_ERROR && f->path.bytes.count)
            node_warn(whole, "%s:%d: %s", tl_text_string(&f->path), f->line, tl_text_string(&f->message));
        else if (f->severity == TL_ERROR && !drop_cause(w, f))
            return false;
        else if (f->severity == TL_ERROR)
            dropped = true;
    }
    if (!dropped)
        node_error(whole, "a file that the level needs has a mistake; mend it, and import again");
    return dropped;
}

// For what looks like a try at giving it a depth.
static void explain_depth(const map_object *object, const char *owner) {
    for (property *p = object->properties.first; p; p = p->next) {
        if (p->used || !(names_match(p->name, "x") || (!object->type && names_match(p->name, "depth"))))
            continue;
        property_skip(p, owner,
                      object->type ? "to move it toward the back wall, give it the property \"depth\", in metres"
                                   : "only an entity has a \"depth\"; give this a \"lane\"");
    }
}

static void name_unused_properties(import_map *map) {
    properties_skip_unused(&map->properties, "the map", "a level has no such key that a map can set");
    for (int i = 0; i < map->objects.count; i++) {
        const map_object *object = &map->objects.items[i];
        if (!object_noun(object) && !object->is_path)
            continue;
        tl_text owner = {0};
        tl_text_format(&owner, "this %s", object_noun(object) ? object_noun(object) : "path");
        explain_depth(object, tl_text_string(&owner));
        properties_skip_unused(&object->properties, tl_text_string(&owner), "it has no such key");
        tl_text_free(&owner);
    }
}

bool level_text_write(import_map *map, const plan *p, level_text *out) {
    enum { MAX_ATTEMPTS = 16 };
    writer w = {.map = map, .plan = p, .out = &out->text};
    bool can_retry = true, loaded = false;
    for (int attempt = 0; can_retry && !loaded && attempt < MAX_ATTEMPTS; attempt++) {
        out->entities = write_level(&w);
        tl_report load_report = {0};
        tl_level *level = tl_game_read_level(&(tl_file){"", tl_text_string(w.out), (size_t)w.out->bytes.count},
                                             map->request->meshes, &load_report);
        loaded = level != NULL;
        if (!loaded)
            can_retry = drop_causes(&w, &load_report);
        tl_level_free(level);
        tl_report_free(&load_report);
    }
    if (!loaded && can_retry)
        node_error((node){.file = map->root.file}, "too many of the map's objects have mistakes; mend those above");
    name_unused_properties(map);
    out->keys = w.keys;
    free(w.spans.items);
    return loaded;
}
