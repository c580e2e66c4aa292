#include "import/tiled_properties.h"

#include "platform/files.h"
#include "platform/paths.h"
#include "json/write.h"

#include <string.h>

// ---- The project

// The way from the map's folder to the nearest project, or "".
static const char *project_name(import_map *map) {
    enum { MAX_FOLDERS_UP = 4 };
    tl_text up = {0}, folder = {0};
    const char *found = NULL;
    for (int i = 0; i <= MAX_FOLDERS_UP && !found; i++) {
        tl_text_clear(&folder);
        node_path_to(map->root, tl_text_string(&up), &folder);
        tl_text_add(&folder, "./");
        const char **names = NULL;
        const int count = folder_list(tl_text_string(&folder), &map->arena, &names);
        for (int k = 0; k < count; k++) {
            if (!path_ends_with(names[k], ".tiled-project"))
                continue;
            if (found)
                node_warn(map->root, "skipped the classes of \"%.60s\": the project is taken to be \"%.60s\"", names[k],
                          found);
            else
                found = names[k];
        }
        tl_text_add(&up, found ? found : "../");
    }
    tl_text_free(&folder);
    const char *name = import_map_keep(map, &up);
    return found ? name : "";
}

// Such a file describes many maps and the editor itself, so what this map does not use is no loss.
static node open_types(node from, const char *name) {
    const char *failure = NULL;
    const node root = *name ? node_settle(map_files_open_beside(from, name, &failure)) : (node){0};
    if (failure)
        node_warn(from, "skipped the defaults of classes: cannot read \"%.100s\": %s", name, failure);
    return root;
}

tiled_types tiled_types_find(import_map *map) {
    const node project = open_types(map->root, project_name(map));
    const node objects = open_types(project, node_text(project, "objectTypesFile"));
    const node in_xml = node_peek(objects, "objecttypes");
    return (tiled_types){map, node_peek(project, "propertyTypes"), in_xml.json ? in_xml : objects};
}

static node find_named(node list, const char *name) {
    NODE_EACH(item, *name ? list : (node){0})
    if (tl_same_word(tl_json_string_or(node_peek(item, "name").json, ""), name))
        return item;
    return (node){0};
}

static node members_of_class(const tiled_types *types, const char *name) {
    const node members = node_peek(find_named(types->custom, name), "members");
    return members.json ? members : node_peek(find_named(types->objects, name), "properties");
}

bool tiled_class_is_defined(const tiled_types *types, const char *name) {
    return members_of_class(types, name).json;
}

// ---- Values

typedef struct typed_value {
    const char *type, *custom_type;
    node value;
} typed_value;

// From a property, an item of a list or a member of a class.
static typed_value read_typed_value(node holder) {
    node_enter(holder);
    // In XML, the members of a class are properties.
    const node value = node_peek(holder, node_peek(holder, "value").json ? "value" : "properties");
    return (typed_value){node_text(holder, "type"), node_text(holder, "propertytype"),
                         value.json ? value : (node){0, holder.file}};
}

const char *tiled_color(import_map *map, node at, const char *color) {
    if (strlen(color) != strlen("#aarrggbb") || *color != '#')
        return color;
    if (!strchr("fF", color[1]) || !strchr("fF", color[2]))
        node_warn(at, "the colour %s is taken as opaque", color);
    tl_text opaque = {0};
    tl_text_format(&opaque, "#%s", color + 3);
    return import_map_keep(map, &opaque);
}

// An enum may be stored as the number of its value, or with a bit for each of several.
static const char *enum_words(import_map *map, node definition, const char *text) {
    double number;
    if (strcmp(node_text(definition, "storageType"), "int") != 0 || !tl_number_read(text, &number))
        return NULL;
    const bool flags = node_flag(definition, "valuesAsFlags", false);
    tl_text words = {0};
    int index = 0;
    NODE_EACH(value, node_peek(definition, "values")) {
        if (flags ? fmod(ldexp(number, -index), 2) >= 1 : number == index)
            tl_text_format(&words, "%s%s", words.bytes.count ? "," : "", tl_json_string_or(value.json, ""));
        index++;
    }
    const char *kept = import_map_keep(map, &words);
    return *kept || flags ? kept : NULL;
}

static property read_value(const tiled_types *types, const char *name, typed_value v, int depth);

static void put_as_json(tl_text *json, const char *key, const property *p) {
    if (p->kind == PROPERTY_JSON)
        tl_json_put_raw(json, key, p->text);
    else if (*p->text)
        tl_json_put_string(json, key, p->text);
}

// A class's value has only the members that have been set. JSON leaves their types to the project too.
static void put_class(const tiled_types *types, typed_value v, int depth, tl_text *json) {
    const node defaults = members_of_class(types, v.custom_type);
    const bool from_xml = v.value.json && v.value.json->kind == TL_JSON_ARRAY;
    tl_json_open(json, NULL, '{');
    NODE_EACH(member, node_enter(v.value)) {
        const char *name = member.json->key ? member.json->key : node_text(member, "name");
        typed_value own = read_typed_value(from_xml ? member : find_named(defaults, name));
        if (!from_xml)
            own.value = member;
        const property p = read_value(types, name, own, depth + 1);
        put_as_json(json, name, &p);
    }
    NODE_EACH(member, defaults) {
        const char *name = node_text(member, "name");
        if (node_peek(v.value, name).json || find_named(v.value, name).json)
            continue;
        const property p = read_value(types, name, read_typed_value(member), depth + 1);
        put_as_json(json, name, &p);
    }
    tl_json_close(json, '}');
}

static void put_list(const tiled_types *types, node list, int depth, tl_text *json) {
    tl_json_open(json, NULL, '[');
    NODE_EACH(item, node_enter(list)) {
        const property p = read_value(types, "", read_typed_value(item), depth + 1);
        put_as_json(json, NULL, &p);
    }
    tl_json_close(json, ']');
}

static property read_value(const tiled_types *types, const char *name, typed_value v, int depth) {
    enum { MAX_DEPTH = 8, MAX_BYTES = 1 << 30 }; // a class may hold itself, many times over
    import_map *map = types->map;
    const bool is_class = strcmp(v.type, "class") == 0;
    if (depth > MAX_DEPTH || map->arena.bytes > MAX_BYTES) {
        node_warn(node_settle(v.value), "skipped \"%.40s\": it is nested too deeply, or is too large", name);
        return (property){.name = name, .text = ""};
    }
    if (is_class || strcmp(v.type, "list") == 0) {
        tl_text json = {0};
        if (is_class)
            put_class(types, v, depth, &json);
        else
            put_list(types, v.value, depth, &json);
        return (property){.name = name, .text = import_map_keep(map, &json), .kind = PROPERTY_JSON, .at = v.value};
    }
    property p = import_map_property(map, name, node_settle(v.value));
    const char *words = enum_words(map, find_named(types->custom, v.custom_type), p.text);
    double number;
    if (words) {
        p.text = words;
        p.kind = PROPERTY_TEXT;
    } else if (strcmp(v.type, "object") == 0) {
        p.kind = PROPERTY_REFERENCE;
        p.text = strcmp(p.text, "0") == 0 ? "" : p.text;
    } else if (strcmp(v.type, "color") == 0) {
        p.text = tiled_color(map, v.value, p.text);
    } else if (strcmp(v.type, "file") == 0 && *p.text) {
        p.text = import_map_file_name(map, v.value, p.text);
    } else if (is_one_of(v.type, "int float bool") && *p.text) { // XML has them as text
        if (is_one_of(p.text, "true false") || !p.text[tl_number_read(p.text, &number)])
            p.kind = PROPERTY_JSON;
    } else if (*v.type && !is_one_of(v.type, "string file int float bool")) {
        node_warn(v.value, "the property \"%.40s\" has the unknown type \"%.40s\", and is taken as it is", name,
                  v.type);
    }
    return p;
}

// ---- Lists of properties

static void add_property(const property_reader *reader, const char *name, typed_value v, bool in_list) {
    property p = read_value(reader->types, name, v, 0);
    p.in_list = in_list;
    if (*p.text)
        properties_add(&reader->types->map->arena, reader->list, p);
}

static bool is_overridden(const property_reader *reader, int earlier, const char *name) {
    for (int i = 0; i < earlier; i++)
        if (names_match(reader->names[i], name))
            return true;
    return false;
}

void tiled_properties_read(property_reader *reader, node properties, node kinds) {
    const int earlier = reader->count;
    NODE_EACH(item, node_enter(properties)) {
        const char *key = item.json->key, *name = key ? key : node_text(item, "name");
        if (!key && item.json->kind != TL_JSON_OBJECT)
            continue;
        if (reader->count == TL_COUNT(reader->names)) {
            node_warn(node_settle(properties), "skipped these properties after the first %d", reader->count);
            return;
        }
        if (is_overridden(reader, earlier, name)) {
            node_settle(item);
            continue;
        }
        reader->names[reader->count] = name;
        reader->count++;
        const typed_value v = key ? (typed_value){node_text(kinds, key), "", item} : read_typed_value(item);
        if (strcmp(v.type, "list") != 0)
            add_property(reader, name, v, false);
        else
            NODE_EACH(each, node_enter(v.value))
        add_property(reader, name, read_typed_value(each), true);
    }
}

void tiled_properties_read_from(property_reader *reader, node holder) {
    tiled_properties_read(reader, node_peek(holder, "properties"), node_take(holder, "propertytypes"));
}

void tiled_properties_read_defaults(property_reader *reader, const char *class_name) {
    tiled_properties_read(reader, members_of_class(reader->types, class_name), (node){0});
}
