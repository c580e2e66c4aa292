#include "platform/watch.h"

#include "platform/assets.h"

#include <stdlib.h>
#include <string.h>

void watch_add(watch *w, const char *path) {
    for (int i = 0; i < w->files.count; i++)
        if (strcmp(w->files.items[i].path, path) == 0)
            return;
    const watched file = {tl_arena_string(&w->arena, path, strlen(path)), file_stamp(path)};
    if (file.path)
        (void)TL_PUSH(w->files, file);
}

void watch_add_assets(watch *w, const char *folder) {
    tl_text path = {0};
    const char **names = NULL;
    const int count = asset_list(folder, &w->arena, &names);
    for (int i = 0; i < count; i++) {
        tl_text_clear(&path);
        asset_path(folder, &path);
        tl_text_add(&path, names[i]);
        watch_add(w, tl_text_string(&path));
    }
    tl_text_free(&path);
}

bool watch_changed(watch *w) {
    bool changed = false;
    for (int i = 0; i < w->files.count; i++) {
        const uint64_t stamp = file_stamp(w->files.items[i].path);
        if (stamp != w->files.items[i].stamp)
            changed = true;
        w->files.items[i].stamp = stamp;
    }
    return changed;
}

void watch_free(watch *w) {
    free(w->files.items);
    tl_arena_free(&w->arena);
    *w = (watch){0};
}
