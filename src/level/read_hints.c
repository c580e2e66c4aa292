// Reads a level's hints and its par. Neither has any effect on the simulation.
#include "level/loader.h"

#include <string.h>

// So that a hint fits on the screen in any writing system.
enum { MAX_HINT_BYTES = 400 };

static const tl_field HINT_FIELDS[] = {
    {TL_FIELD(tl_hint, text, TEXT), "What the hint says.", .required = true},
    {TL_FIELD(tl_hint, position, VEC3), "A place that is ringed while the hint is shown.", TL_ANY_POINT},
};

static const tl_field PAR_FIELDS[] = {
    {TL_FIELD(tl_par, seconds, FLOAT), "A time that a player who knows the answer can meet.", .low = 1, .high = 3600},
    {TL_FIELD(tl_par, shots, INT), "The shots that such a player needs.", .low = 0, .high = 999},
};

tl_keys tl_hint_keys(void) {
    tl_keys keys = {0};
    TL_ADD_KEYS(&keys, HINT_FIELDS, NULL);
    return keys;
}

tl_keys tl_par_keys(void) {
    tl_keys keys = {0};
    TL_ADD_KEYS(&keys, PAR_FIELDS, NULL);
    return keys;
}

static void read_hint(tl_loader *loader, const tl_json *item, tl_hint *hint) {
    const tl_reader *reader = &loader->reader;
    if (item->kind == TL_JSON_STRING) {
        hint->text = tl_arena_string(loader->arena, item->string, strlen(item->string));
    } else if (item->kind == TL_JSON_OBJECT) {
        tl_read_form(reader, loader->arena, item, "a hint", TL_FORM(HINT_FIELDS, hint));
        hint->points = tl_json_get(item, "position") != NULL;
    } else {
        tl_read_error(reader, item, "a hint must be text in quotes, or an object with a \"text\" and a \"position\"");
    }
    if (!hint->text)
        return;
    const size_t length = strlen(hint->text);
    if (length == 0)
        tl_read_error(reader, item, "this hint has no words");
    else if (length > MAX_HINT_BYTES)
        tl_read_error(reader, item, "a hint can have up to %d bytes of text, but this one has %d; split it in two",
                      MAX_HINT_BYTES, (int)length);
}

void tl_load_hints(tl_loader *loader, const tl_json *list) {
    if (list->count > TL_MAX_HINTS) {
        tl_read_error(&loader->reader, list, "a level can have up to %d hints, but this list has %d", TL_MAX_HINTS,
                      list->count);
        return;
    }
    tl_hint *hints = TL_NEW(loader->arena, tl_hint, list->count);
    if (!hints)
        return;
    tl_level *level = loader->level;
    level->hints = hints;
    TL_JSON_EACH (item, list) {
        read_hint(loader, item, &hints[level->hint_count]);
        level->hint_count++;
    }
}

void tl_load_par(tl_loader *loader, const tl_json *object) {
    tl_read_form(&loader->reader, loader->arena, object, "a par", TL_FORM(PAR_FIELDS, &loader->level->par));
}
