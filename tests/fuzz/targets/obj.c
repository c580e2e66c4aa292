// The mesh is a prop that the player and a cube fall on.
#include "fuzz/fuzz.h"

#include <string.h>

static const char LEVEL[] = "{\"version\": 1, \"player\": {\"position\": [0, 0, 2.5]}, \"entities\": [{\"type\": "
                            "\"cube\", \"position\": [0, 1, 2]},"
                            "{\"type\": \"prop\", \"position\": [0, 0, 0], \"mesh\": \"a.obj\", \"rotation\": [5, 20, "
                            "0], \"scale\": [1, -2, 1]}]}";

typedef struct one_file {
    tl_files files;
    tl_file file;
} one_file;

static const char *read_it(const tl_files *files, const char *name, tl_arena *arena, tl_file *file) {
    *file = ((const one_file *)files)->file;
    return NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    tl_report report = {0};
    const one_file mesh = {{read_it}, fuzz_file(data, size)};
    tl_level *level = tl_game_read_level(&(tl_file){"level", LEVEL, strlen(LEVEL)}, &mesh.files, &report);
    if (level)
        exercise_level(level);
    finish_report(&report, level);
    tl_level_free(level);
    return 0;
}
