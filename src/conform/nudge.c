#include "conform/nudge.h"

#include "conform/compare.h"
#include "conform/reference/reference.h"
#include "core/random.h"

#include <string.h>

// Each is a random direction, and is tried both ways.
enum { DIRECTIONS = 2 };

// A speed of zero is exact in any port, and rules depend on that. A frame's length is in seconds, and so moves less.
static float nudge_for(const char *key, double number, float size) {
    static const char *const PLACES[] = {"position", "from", "to", "point", "centre", "pixel", "rotation"};
    for (int i = 0; i < TL_COUNT(PLACES); i++)
        if (strcmp(key, PLACES[i]) == 0)
            return size;
    if (strcmp(key, "frames") == 0)
        return size / 1000;
    return number != 0 && (strcmp(key, "velocity") == 0 || strcmp(key, "run") == 0) ? size : 0;
}

// `owner` is the key of the value, or of the list that it is in.
static void put_nudged(const message *m, const tl_json *value, const char *owner, tl_random *random, float size,
                       tl_text *out) {
    const bool list = value->kind == TL_JSON_ARRAY;
    if ((list && strcmp(owner, "solids") != 0) || value->kind == TL_JSON_OBJECT) {
        tl_json_open(out, value->key, list ? '[' : '{');
        TL_JSON_EACH (child, value)
            put_nudged(m, child, list ? owner : child->key, random, size, out);
        tl_json_close(out, list ? ']' : '}');
    } else if (value->kind == TL_JSON_NUMBER && nudge_for(owner, value->number, size) != 0) {
        const float nudge = nudge_for(owner, value->number, size) * tl_random_between(random, -1, 1);
        tl_json_put_float(out, value->key, (float)value->number + nudge);
    } else {
        message_put(m, value->key, value, out);
    }
}

bool is_steady(const message *question, const message *expected, float size) {
    bool steady = true;
    for (int i = 0; steady && i < 2 * DIRECTIONS; i++) {
        message nudged = {0}, answer = {0};
        put_nudged(question, question->root, "", &(tl_random){(uint64_t)i / 2}, i % 2 ? -size : size, &nudged.text);
        message_parse(&nudged);
        steady = reference_answer(nudged.root, &answer) && !find_difference(expected->root, answer.root).key;
        message_free(&nudged);
        message_free(&answer);
    }
    return steady;
}
