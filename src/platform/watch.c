#include "platform/watch.h"

#include "platform/places.h"

#include <stdlib.h>
#include <string.h>

void watch_add(watch *w, const char *path) {
    const watched file = {tl_arena_string(&w->arena, path, strlen(path)), file_stamp(path)};
    if (file.path)
        (void)TL_PUSH(w->files, file);
}

void watch_add_data(watch *w, const char *folder) {
    tl_text path = {0};
    const char **names = NULL;
    data_path(folder, &path);
    const int folder_length = path.bytes.count, count = folder_list(tl_text_string(&path), &w->arena, &names);
    for (int i = 0; i < count; i++) {
        path.bytes.count = folder_length;
        tl_text_add(&path, names[i]);
        watch_add(w, tl_text_string(&path));
    }
    tl_text_free(&path);
}

bool watch_changed(watch *w) {
    bool changed = false;
    for (int i = 0; i < w->files.count; i++) {
        const uint64_t stamp = file_stamp(w->files.items[i].path);
        changed |= stamp != w->files.items[i].stamp;
        w->files.items[i].stamp = stamp;
    }
    return changed;
}

void watch_free(watch *w) {
    free(w->files.items);
    tl_arena_free(&w->arena);
    *w = (watch){0};
}
