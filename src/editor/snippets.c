#include "editor/snippets.h"

#include "content/text_file.h"
#include "platform/log.h"
#include "platform/paths.h"
#include "platform/saves.h"

#include <string.h>

static const char FOLDER[] = "snippets/", ENDING[] = ".json";
static const char NOT_IN_NAMES[] = "/\\:*?\"<>|"; // on one system or another
enum { MAX_NAME_BYTES = 80 };

// Free the result.
static tl_text path_of(const char *name) {
    tl_text path = {0};
    save_location(FOLDER, &path);
    tl_text_format(&path, "%s%s", name, *name ? ENDING : "");
    return path;
}

void snippets_list(snippet_list *list) {
    tl_text folder = path_of("");
    snippets_free(list);
    const int files = saves_available() ? folder_list(tl_text_string(&folder), &list->arena, &list->names) : 0;
    for (int i = 0; i < files; i++) {
        const char *file = list->names[i];
        if (!path_ends_with(file, ENDING))
            continue;
        list->names[list->count] = tl_arena_string(&list->arena, file, strlen(file) - strlen(ENDING));
        if (list->names[list->count])
            list->count++;
    }
    tl_text_free(&folder);
}

void snippets_free(snippet_list *list) {
    tl_arena_free(&list->arena);
    *list = (snippet_list){0};
}

bool snippet_save(const char *name, const tl_text *text) {
    if (!name[strspn(name, " ")] || strlen(name) > MAX_NAME_BYTES)
        return log_error("a snippet needs a name, of up to %d letters", MAX_NAME_BYTES);
    if (*name == '.' || strpbrk(name, NOT_IN_NAMES))
        return log_error("a snippet's name cannot start with a dot, or have any of %s", NOT_IN_NAMES);
    if (!saves_available())
        return log_error("there is no data folder to keep snippets in");
    tl_text folder = path_of(""), path = path_of(name);
    folder_make(tl_text_string(&folder));
    bool saved = false;
    if (file_exists(tl_text_string(&path)))
        log_error("there is a snippet called \"%s\" already; choose another name", name);
    else
        saved = file_create(tl_text_string(&path), tl_text_string(text), (size_t)text->bytes.count);
    tl_text_free(&folder);
    tl_text_free(&path);
    return saved;
}

bool snippet_read(const char *name, tl_text *out) {
    tl_text path = path_of(name);
    tl_arena arena = {0};
    tl_file file;
    const char *failure = text_file_read(tl_text_string(&path), &arena, &file);
    if (failure)
        log_error("cannot read %s: %s", tl_text_string(&path), failure);
    else
        tl_text_add_bytes(out, file.bytes, (int)file.size);
    tl_arena_free(&arena);
    tl_text_free(&path);
    return !failure;
}

void snippet_remove(const char *name) {
    tl_text path = path_of(name);
    file_remove(tl_text_string(&path));
    tl_text_free(&path);
}
