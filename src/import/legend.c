#include "import/legend.h"

#include "import/brushes.h"
#include "json/write.h"

#include <string.h>

static const char CHARACTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+@&$!?^:;|-_,'`/()[]{}%~*";

static void put_entry(const brush *b, const char *key, tl_text *out) {
    if (b->shape == BRUSH_BLOCK && !b->color && !b->portalable) {
        tl_json_put_string(out, key, b->material);
        return;
    }
    tl_json_open(out, key, '{');
    tl_json_put_string(out, "material", b->material);
    if (b->shape != BRUSH_BLOCK)
        tl_json_put_string(out, "shape", b->shape == BRUSH_RISE ? "rise" : "fall");
    if (b->color)
        tl_json_put_raw(out, "color", b->color);
    if (b->portalable)
        tl_json_put_raw(out, "portalable", b->portalable);
    tl_json_close(out, '}');
}

static char character_in(const tl_json *legend, const brush *b) {
    tl_text wanted = {0}, found = {0};
    char character = '\0';
    put_entry(b, NULL, &wanted);
    for (const tl_json *entry = legend ? legend->first : NULL; entry && !character; entry = entry->next) {
        tl_text_clear(&found);
        tl_json_put_value(&found, NULL, entry);
        if (tl_text_equals(&wanted, &found) && strlen(entry->key) == 1 && strchr(CHARACTERS, *entry->key))
            character = *entry->key;
    }
    tl_text_free(&wanted);
    tl_text_free(&found);
    return character;
}

// If the level's legend leaves no character free, one of its own is used, and the merge warns of the clash.
static char free_character(const import_map *map, const brush *b, const tl_json *edited) {
    tl_text choices = {0};
    brush_suggest_characters(b, &choices);
    tl_text_add(&choices, CHARACTERS);
    char found = '\0';
    for (const char *at = tl_text_string(&choices); *at && !found; at++) {
        bool taken = !strchr(CHARACTERS, *at);
        for (int i = 0; i < map->brushes.count; i++)
            taken = taken || map->brushes.items[i].character == *at;
        for (const tl_json *entry = edited ? edited->first : NULL; entry; entry = entry->next)
            taken = taken || (*entry->key == *at && character_in(edited, b) != *at);
        if (!taken)
            found = *at;
    }
    tl_text_free(&choices);
    if (!found && edited)
        return free_character(map, b, NULL);
    return found;
}

void legend_choose(import_map *map, const tl_json *imported, const tl_json *edited) {
    imported = imported && imported->kind == TL_JSON_OBJECT ? imported : NULL;
    edited = edited && edited->kind == TL_JSON_OBJECT ? edited : NULL;
    for (int i = 0; i < map->brushes.count; i++) {
        brush *b = &map->brushes.items[i];
        if (!b->entity)
            b->character = brush_built_in_character(b);
        if (!b->entity && !b->character)
            b->character = character_in(imported, b);
    }
    for (int i = 0; i < map->brushes.count; i++) {
        brush *b = &map->brushes.items[i];
        if (!b->entity && !b->character)
            b->character = free_character(map, b, edited);
    }
}

void legend_write(const import_map *map, tl_text *out) {
    int entries = 0;
    for (int i = 0; i < map->brushes.count; i++) {
        const brush *b = &map->brushes.items[i];
        if (b->entity || brush_built_in_character(b))
            continue;
        if (!entries)
            tl_text_add(out, ",\n    \"legend\": {");
        put_entry(b, (char[]){b->character, '\0'}, out);
        entries++;
    }
    if (entries)
        tl_text_add(out, "}");
}
