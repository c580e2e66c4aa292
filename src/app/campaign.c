#include "app/campaign.h"

#include "platform/files.h"

#include <string.h>

static bool ends_with(const char *text, const char *ending) {
    return strlen(text) >= strlen(ending) && strcmp(text + strlen(text) - strlen(ending), ending) == 0;
}

bool is_solution_path(const char *path) {
    return ends_with(path, ".solution.json");
}

void solution_path_of(const char *level_path, tl_text *out) {
    const size_t stem = strlen(level_path) - (ends_with(level_path, ".json") ? strlen(".json") : 0);
    tl_text_format(out, "%.*s.solution.json", (int)stem, level_path);
}

bool campaign_next(const char *current, tl_text *next) {
    tl_arena arena = {0};
    tl_text folder = {0};
    const char **names = NULL;
    data_path("assets/levels", &folder);
    const int count = folder_list(tl_text_string(&folder), &arena, &names);
    bool passed = !current, found = false;
    for (int i = 0; i < count && !found; i++) {
        if (!ends_with(names[i], ".json") || is_solution_path(names[i]))
            continue;
        tl_text_clear(next);
        tl_text_format(next, "%s/%s", tl_text_string(&folder), names[i]);
        found = passed;
        passed = passed || file_same(current, tl_text_string(next));
    }
    tl_text_free(&folder);
    tl_arena_free(&arena);
    return found;
}
