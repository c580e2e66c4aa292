#include "import/xml.h"

#include "import/names.h"
#include "json/json.h"
#include "json/write.h"

#include <expat.h>
#include <string.h>

// ---- From text to elements

// An element can be two levels of JSON: a list, and an object in it.
enum { MAX_DEPTH = TL_JSON_MAX_DEPTH / 2 - 2, MAX_ELEMENTS = 5 * 1000 * 1000 };

typedef struct attribute {
    const char *name, *value;
} attribute;

typedef struct element {
    const char *name, *text;
    const attribute *attributes;
    int attribute_count, offset;
    struct element *first, *last, *next;
} element;

typedef struct tree {
    XML_Parser parser;
    tl_arena arena;
    element *open[MAX_DEPTH + 1]; // the first holds the root
    tl_text texts[MAX_DEPTH + 1];
    int depth, count;
    const char *failure;
} tree;

static const char *keep(tree *t, const char *text) {
    const char *kept = tl_arena_string(&t->arena, text, strlen(text));
    return kept ? kept : "";
}

static void begin_element(void *user, const char *name, const char **pairs) {
    tree *t = user;
    int count = 0;
    for (const char **pair = pairs; *pair; pair += 2)
        count++;
    element *added = TL_NEW(&t->arena, element, 1);
    attribute *attributes = TL_NEW(&t->arena, attribute, count + 1);
    if (!added || !attributes || t->depth == MAX_DEPTH || t->count == MAX_ELEMENTS) {
        t->failure = "it has too many elements, or they are nested too deeply";
        XML_StopParser(t->parser, false);
        return;
    }
    for (int i = 0; i < count; i++, pairs += 2)
        attributes[i] = (attribute){keep(t, pairs[0]), keep(t, pairs[1])};
    *added = (element){.name = keep(t, name),
                       .attributes = attributes,
                       .attribute_count = count,
                       .offset = (int)XML_GetCurrentByteIndex(t->parser)};
    element *parent = t->open[t->depth];
    if (parent->last)
        parent->last->next = added;
    else
        parent->first = added;
    parent->last = added;
    t->count++;
    t->depth++;
    t->open[t->depth] = added;
    tl_text_clear(&t->texts[t->depth]);
}

static void add_text(void *user, const char *text, int length) {
    tree *t = user;
    tl_text_add_bytes(&t->texts[t->depth], text, length);
}

static void end_element(void *user, const char *name) {
    (void)name;
    tree *t = user;
    if (t->failure)
        return;
    t->open[t->depth]->text = keep(t, tl_text_string(&t->texts[t->depth]));
    t->depth--;
}

// ---- From elements to JSON

#define BLANKS " \t\r\n"

static const char *attribute_of(const element *e, const char *name) {
    for (int i = 0; i < e->attribute_count; i++)
        if (strcmp(e->attributes[i].name, name) == 0)
            return e->attributes[i].value;
    return NULL;
}

static bool has_text(const element *e) {
    return e->text[strspn(e->text, BLANKS)];
}

// As a number if it is one, and otherwise as a string.
static void put_word(tl_text *json, const char *key, const char *word, size_t length) {
    tl_text alone = {0};
    tl_text_add_bytes(&alone, word, (int)length);
    double number;
    if (length && (size_t)tl_number_read(tl_text_string(&alone), &number) == length && isfinite(number))
        tl_json_put_raw(json, key, tl_text_string(&alone));
    else
        tl_json_put_string(json, key, tl_text_string(&alone));
    tl_text_free(&alone);
}

static void put_csv(tl_text *json, const char *text) {
    tl_json_open(json, "data", '[');
    for (text += strspn(text, "," BLANKS); *text; text += strspn(text, "," BLANKS)) {
        const size_t length = strcspn(text, "," BLANKS);
        put_word(json, NULL, text, length);
        text += length;
    }
    tl_json_close(json, ']');
}

static void put_base64(tl_text *json, const char *text) {
    tl_text joined = {0};
    for (text += strspn(text, BLANKS); *text; text += strspn(text, BLANKS)) {
        const size_t length = strcspn(text, BLANKS);
        tl_text_add_bytes(&joined, text, (int)length);
        text += length;
    }
    tl_json_put_string(json, "data", tl_text_string(&joined));
    tl_text_free(&joined);
}

// From "x,y x,y".
static void put_points(tl_text *json, const char *key, const char *text) {
    tl_json_open(json, key, '[');
    for (text += strspn(text, BLANKS); *text; text += strspn(text, BLANKS)) {
        const size_t length = strcspn(text, BLANKS), x = strcspn(text, "," BLANKS), y = x < length ? x + 1 : x;
        tl_json_open(json, NULL, '{');
        put_word(json, "x", text, x);
        put_word(json, "y", text + y, length - y);
        tl_json_close(json, '}');
        text += length;
    }
    tl_json_close(json, ']');
}

// The list in which JSON keeps such a child, or NULL if it is a member under its own name.
static const char *list_for(const element *parent, const element *child) {
    static const struct {
        const char *parents, *children, *list;
    } LISTS[] = {{"map group", "layer objectgroup imagelayer group", "layers"},
                 {"map", "tileset", "tilesets"},
                 {"tileset", "tile", "tiles"},
                 {"objectgroup", "object", "objects"},
                 {"data", "chunk", "chunks"},
                 {"properties objecttype", "property", "properties"},
                 {"property item", "item", "value"},
                 {"objecttypes", "objecttype", "objecttypes"}};
    for (int i = 0; i < TL_COUNT(LISTS); i++)
        if (is_one_of(parent->name, LISTS[i].parents) && is_one_of(child->name, LISTS[i].children))
            return LISTS[i].list;
    return NULL;
}

static void put_members(xml_conversion *out, const element *e, const char *encoding);

static void put_object(xml_conversion *out, const char *key, const element *e, const char *encoding) {
    if (!TL_PUSH(out->places, ((xml_place){out->json.bytes.count, e->offset})))
        out->json.exhausted = true;
    tl_json_open(&out->json, key, '{');
    if (is_one_of(e->name, "layer objectgroup imagelayer group"))
        tl_json_put_string(&out->json, "type", strcmp(e->name, "layer") == 0 ? "tilelayer" : e->name);
    put_members(out, e, encoding);
    tl_json_close(&out->json, '}');
}

static bool is_plain_tile(const element *e) {
    return strcmp(e->name, "tile") == 0 && !e->first && e->attribute_count == (attribute_of(e, "gid") ? 1 : 0);
}

// The tiles of a <data> or a <chunk>. With no encoding, each is an element.
static void put_tiles(tl_text *json, const element *e, const char *encoding) {
    if (encoding && strcmp(encoding, "csv") == 0) {
        put_csv(json, e->text);
    } else if (encoding) {
        put_base64(json, e->text);
    } else {
        tl_json_open(json, "data", '[');
        for (const element *tile = e->first; tile; tile = tile->next) {
            const char *gid = attribute_of(tile, "gid") ? attribute_of(tile, "gid") : "0";
            if (is_plain_tile(tile))
                put_word(json, NULL, gid, strlen(gid));
        }
        tl_json_close(json, ']');
    }
}

static void put_children(xml_conversion *out, const element *e, const char *encoding) {
    const char *list = NULL;
    for (const element *child = e->first; child; child = child->next) {
        const char *points = is_one_of(child->name, "polygon polyline") ? attribute_of(child, "points") : NULL;
        if (list_for(e, child) || (is_one_of(e->name, "data chunk") && !encoding && is_plain_tile(child)))
            continue;
        if (points)
            put_points(&out->json, child->name, points);
        if (points || is_one_of(child->name, "properties data")) // JSON has their members in the parent
            put_members(out, child, attribute_of(child, "encoding"));
        else
            put_object(out, child->name, child, NULL);
    }
    // Only a map has two lists, and its tilesets may be among its layers.
    for (int turn = 0; turn < 2; turn++) {
        const char *done = list;
        list = NULL;
        for (const element *child = e->first; child; child = child->next) {
            const char *own = list_for(e, child);
            if (!own || own == done || (list && own != list))
                continue;
            if (!list)
                tl_json_open(&out->json, own, '[');
            list = own;
            put_object(out, NULL, child, encoding);
        }
        if (!list)
            return;
        tl_json_close(&out->json, ']');
    }
}

static void put_members(xml_conversion *out, const element *e, const char *encoding) {
    for (const attribute *a = e->attributes; a < e->attributes + e->attribute_count; a++) {
        if (is_one_of(a->name, "name type class value default propertytype source template"))
            tl_json_put_string(&out->json, strcmp(a->name, "default") == 0 ? "value" : a->name, a->value);
        else if (strcmp(a->name, "points") != 0 || !is_one_of(e->name, "polygon polyline"))
            put_word(&out->json, a->name, a->value, strlen(a->value));
    }
    const bool has_chunks = e->first && strcmp(e->first->name, "chunk") == 0;
    if (is_one_of(e->name, "data chunk") && !has_chunks)
        put_tiles(&out->json, e, encoding);
    else if (has_text(e))
        tl_json_put_string(&out->json, is_one_of(e->name, "property item") ? "value" : "text", e->text);
    put_children(out, e, encoding);
}

const char *xml_as_json(const tl_source *xml, bool is_utf8, xml_conversion *out) {
    static const char NO_MEMORY[] = "there is not enough memory";
    element top = {0};
    tree t = {.parser = XML_ParserCreate(is_utf8 ? "UTF-8" : NULL), .open = {&top}};
    if (!t.parser)
        return NO_MEMORY;
    XML_SetUserData(t.parser, &t);
    XML_SetElementHandler(t.parser, begin_element, end_element);
    XML_SetCharacterDataHandler(t.parser, add_text);
    const bool parsed = XML_Parse(t.parser, xml->text, xml->length, true) == XML_STATUS_OK;
    if (parsed && top.first)
        put_object(out, NULL, top.first, NULL);
    else if (!t.failure)
        t.failure = XML_ErrorString(XML_GetErrorCode(t.parser));
    out->failed_at = tl_max_int((int)XML_GetCurrentByteIndex(t.parser), 0);
    bool exhausted = t.arena.exhausted || out->json.exhausted;
    for (int i = 0; i <= MAX_DEPTH; i++) {
        exhausted = exhausted || t.texts[i].exhausted;
        tl_text_free(&t.texts[i]);
    }
    XML_ParserFree(t.parser);
    tl_arena_free(&t.arena);
    return exhausted ? NO_MEMORY : t.failure;
}
