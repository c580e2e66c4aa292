#include "import/map_file.h"

#include "content/text_file.h"
#include "import/names.h"
#include "import/xml.h"
#include "platform/files.h"
#include "platform/paths.h"
#include "json/reader.h"

#include <stdlib.h>
#include <string.h>

typedef enum tick { TICK_NONE, TICK_ENTERED, TICK_SETTLED } tick;

struct map_file {
    map_files *files;
    tl_source source;
    const tl_json *root;
    const char *failure;
    uint8_t *ticks;          // each value's is at the offset where it starts
    const xml_place *places; // if the source is XML
    int place_count;
    map_file *older;
};

// ---- Opening

// Returns the length of the JSON.
static int parse_xml(map_file *file, bool was_utf16, tl_report *report) {
    tl_arena *arena = file->files->arena;
    xml_conversion made = {0};
    const char *failure = xml_as_json(&file->source, was_utf16, &made);
    const int length = made.json.bytes.count;
    tl_report in_json = {0};
    if (!failure) {
        file->root = tl_json_parse(arena, &(tl_source){"", tl_text_string(&made.json), length}, &in_json);
        file->places = tl_arena_copy(arena, made.places.items, (size_t)made.places.count, sizeof(xml_place));
        file->place_count = file->places ? made.places.count : 0;
    }
    if (tl_report_first_error(&in_json))
        failure = tl_text_string(&tl_report_first_error(&in_json)->message);
    if (failure)
        tl_report_add(report, TL_ERROR, &file->source, tl_min_int(made.failed_at, file->source.length),
                      "cannot read this XML: %s", failure);
    tl_report_free(&in_json);
    tl_text_free(&made.json);
    free(made.places.items);
    return length;
}

// Returns NULL, or why the file cannot be read. Mistakes in its text go in the report.
static const char *load(map_file *file, tl_report *report) {
    tl_arena *arena = file->files->arena;
    file_bytes contents = {0};
    const char *failure = file_read(file->source.path, TL_MAX_FILE_BYTES, arena, &contents);
    if (failure)
        return failure;
    tl_file text = {file->source.path, contents.bytes, contents.size};
    const text_encoding encoding = text_file_encoding(&text);
    failure = text_file_to_utf8(arena, &text);
    if (failure)
        return failure;
    const int errors_before = report->errors;
    int length = 0;
    if (text.bytes[strspn(text.bytes, TL_UTF8_MARK " \t\r\n")] == '<') {
        if (tl_source_decode_leniently(arena, &text, report, &file->source))
            length = parse_xml(file, encoding == ENCODING_UTF16_LE || encoding == ENCODING_UTF16_BE, report);
    } else if (tl_source_decode(arena, &text, report, &file->source)) {
        file->root = tl_json_parse(arena, &file->source, report);
        length = file->source.length;
    }
    file->ticks = TL_NEW(arena, uint8_t, length + 1);
    if (report->errors > errors_before || !file->ticks)
        file->root = NULL;
    return file->ticks ? NULL : "there is not enough memory";
}

static map_file *add_file(map_files *files, const char *path) {
    map_file *file = TL_NEW(files->arena, map_file, 1);
    const char *kept = tl_arena_string(files->arena, path, strlen(path));
    if (!file || !kept)
        return NULL;
    *file = (map_file){.files = files, .source = {kept, "", 0}, .older = files->newest};
    files->newest = file;
    return file;
}

node map_files_open(map_files *files, const char *path) {
    map_file *file = add_file(files, path);
    if (!file)
        return (node){0};
    file->failure = load(file, files->report);
    if (file->failure)
        tl_report_add(files->report, TL_ERROR, &file->source, 0, "cannot read the file: %s", file->failure);
    return node_enter((node){file->root, file});
}

static void load_beside(map_file *file) {
    tl_arena *arena = file->files->arena;
    tl_report report = {0};
    if (arena->bytes > (size_t)16 * TL_MAX_FILE_BYTES)
        file->failure = "the map's files are too large";
    else if (file_exists(file->source.path) && !file_is_plain(file->source.path))
        file->failure = "it is not an ordinary file";
    else
        file->failure = load(file, &report);
    const tl_finding *error = tl_report_first_error(&report);
    if (error) {
        tl_text words = {0};
        tl_text_format(&words, "line %d: %s", error->line, tl_text_string(&error->message));
        file->failure = tl_arena_string(arena, words.bytes.items, (size_t)words.bytes.count);
        tl_text_free(&words);
    }
    tl_report_free(&report);
    node_enter((node){file->root, file});
}

node map_files_open_beside(node from, const char *name, const char **failure) {
    map_files *files = from.file->files;
    tl_text path = {0};
    node_path_to(from, name, &path);
    map_file *file = files->newest;
    while (file && strcmp(file->source.path, tl_text_string(&path)) != 0)
        file = file->older;
    if (!file) {
        file = add_file(files, tl_text_string(&path));
        if (file)
            load_beside(file);
    }
    tl_text_free(&path);
    if (!file || !file->root) {
        *failure = file && file->failure ? file->failure : "there is not enough memory";
        return (node){0};
    }
    *failure = NULL;
    return (node){file->root, file};
}

// ---- Messages

const tl_source *node_source(node n) {
    return &n.file->source;
}

void node_path_to(node from, const char *name, tl_text *out) {
    if (!path_is_absolute(name))
        path_folder(from.file->source.path, out);
    tl_text_add(out, name);
}

// In XML it is the start of the element that the value came from.
static int offset_of(node n) {
    const int in_json = n.json ? n.json->start : 0;
    int low = 0, high = n.file->place_count;
    while (high - low > 1) {
        const int middle = (low + high) / 2;
        if (n.file->places[middle].json <= in_json)
            low = middle;
        else
            high = middle;
    }
    return n.file->place_count ? n.file->places[low].xml : in_json;
}

void node_warn(node at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (at.file)
        notes_add(&at.file->files->notes, &at.file->source, offset_of(at), format, arguments);
    va_end(arguments);
}

bool node_error(node at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (at.file)
        tl_report_add_list(at.file->files->report, TL_ERROR, &at.file->source, offset_of(at), format, arguments);
    va_end(arguments);
    return false;
}

// ---- Reading

static bool is_kind(node n, tl_json_kind kind) {
    return n.json && n.json->kind == kind;
}

static bool has_children(node n) {
    return is_kind(n, TL_JSON_ARRAY) || is_kind(n, TL_JSON_OBJECT);
}

node node_peek(node object, const char *key) {
    return (node){tl_json_get(object.json, key), object.file};
}

node node_first(node parent) {
    return (node){has_children(parent) ? parent.json->first : NULL, parent.file};
}

node node_next(node child) {
    return (node){child.json ? child.json->next : NULL, child.file};
}

node node_settle(node value) {
    if (value.json)
        value.file->ticks[value.json->start] = TICK_SETTLED;
    return value;
}

node node_take(node object, const char *key) {
    return node_settle(node_peek(object, key));
}

node node_enter(node value) {
    if (has_children(value))
        value.file->ticks[value.json->start] = TICK_ENTERED;
    return value;
}

void node_set_aside_children(node list) {
    NODE_EACH(child, node_enter(list))
    if (child.file->ticks[child.json->start] == TICK_NONE)
        node_settle(child);
}

node node_list(node object, const char *key) {
    const node member = node_peek(object, key);
    return is_kind(member, TL_JSON_ARRAY) ? node_enter(member) : (node){0};
}

node node_object(node object, const char *key) {
    const node member = node_peek(object, key);
    return is_kind(member, TL_JSON_OBJECT) ? node_enter(member) : (node){0};
}

const char *node_text(node object, const char *key) {
    const node member = node_peek(object, key);
    return is_kind(member, TL_JSON_STRING) ? node_settle(member).json->string : "";
}

float node_number(node object, const char *key, float fallback) {
    const node member = node_take(object, key);
    if (is_kind(member, TL_JSON_NUMBER))
        return (float)fmax(fmin(member.json->number, 1e9), -1e9);
    if (member.json && !is_kind(member, TL_JSON_NULL))
        node_warn(member, "\"%s\" should be a number, with no quotes; it is taken as %g", key, (double)fallback);
    return fallback;
}

// XML has 0 and 1 for false and true. NAN for anything else.
static double number_or_flag(node n) {
    return is_kind(n, TL_JSON_BOOL) ? n.json->boolean : tl_json_number_or(n.json, (double)NAN);
}

bool node_flag(node object, const char *key, bool fallback) {
    const node member = node_peek(object, key);
    if (isnan(number_or_flag(member)))
        return fallback;
    return number_or_flag(node_settle(member)) != 0;
}

void node_ignore(node object, const char *keys) {
    NODE_EACH(member, object)
    if (is_one_of(member.json->key, keys))
        node_settle(member);
}

void node_ignore_usual(node object, const char *keys, double usual) {
    NODE_EACH(member, object)
    if (is_one_of(member.json->key, keys) && number_or_flag(member) == usual)
        node_settle(member);
}

// ---- What is left

static bool holds_nothing(const tl_json *value) {
    return value->kind == TL_JSON_NULL || (value->kind == TL_JSON_STRING && !*value->string) ||
           (value->kind == TL_JSON_ARRAY && !value->count);
}

// `owner` is the name of the nearest thing around it that has one, and `key` the nearest key.
static void name_unread(node n, const char *owner, const char *key) {
    static const char *const NAMES[] = {"name", "identifier", "__identifier"};
    const tick state = n.file->ticks[n.json->start];
    if (state == TICK_SETTLED || holds_nothing(n.json))
        return;
    if (n.json->key)
        key = n.json->key;
    if (state == TICK_NONE) {
        node_warn(n, "skipped %s\"%.60s\"%s%.60s%s: import does not read it", n.json->key ? "" : "an item of ", key,
                  *owner ? " in \"" : "", owner, *owner ? "\"" : "");
        return;
    }
    for (int i = 0; i < TL_COUNT(NAMES); i++)
        owner = tl_json_string_or(tl_json_get(n.json, NAMES[i]), owner);
    NODE_EACH(child, n)
    name_unread(child, owner, key);
}

void map_files_name_unread(map_files *files) {
    for (map_file *file = files->newest; file; file = file->older)
        if (file->root)
            name_unread((node){file->root, file}, "", "");
}
