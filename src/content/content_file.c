#include "content/content_file.h"

#include "content/zip.h"

#include <string.h>

#define ZIP_ENDING ".zip"

// A level reads many files from one zip, so the last one stays open until it changes or another is needed.
static struct {
    tl_text path;
    uint64_t stamp;
    zip *zip;
} last;

static bool ends_as_zip(const char *path, size_t length) {
    char ending[sizeof ZIP_ENDING] = "";
    if (length >= strlen(ZIP_ENDING))
        memcpy(ending, path + length - strlen(ZIP_ENDING), sizeof ending - 1);
    return tl_same_word(ending, ZIP_ENDING);
}

bool content_is_zip(const char *path) {
    return ends_as_zip(path, strlen(path)) && file_is_plain(path);
}

// The length of the zip's own path at the start of a path inside it, or 0.
static int zip_path_length(const char *path) {
    int length = 0;
    tl_text start = {0};
    for (const char *end = strpbrk(path, "/\\"); end && !length; end = strpbrk(end + 1, "/\\")) {
        if (!ends_as_zip(path, (size_t)(end - path)))
            continue;
        tl_text_clear(&start);
        tl_text_add_bytes(&start, path, (int)(end - path));
        if (file_is_plain(tl_text_string(&start)))
            length = start.bytes.count;
    }
    tl_text_free(&start);
    return length;
}

bool content_is_in_zip(const char *path) {
    return zip_path_length(path) > 0;
}

void content_disk_path(const char *path, tl_text *out) {
    const int length = zip_path_length(path);
    tl_text_add_bytes(out, path, length ? length : (int)strlen(path));
}

uint64_t content_stamp(const char *path) {
    tl_text on_disk = {0};
    content_disk_path(path, &on_disk);
    const uint64_t stamp = file_stamp(tl_text_string(&on_disk));
    tl_text_free(&on_disk);
    return stamp;
}

// Each part of the name is followed by a slash. A ".." that would leave the zip is kept, and so names nothing in it.
static void add_resolved(const char *name, tl_text *out) {
    int depth = 0;
    while (*name) {
        const int length = (int)strcspn(name, "/\\");
        if (length == 2 && strncmp(name, "..", 2) == 0 && depth > 0) {
            do
                out->bytes.count--;
            while (out->bytes.count && out->bytes.items[out->bytes.count - 1] != '/');
            out->bytes.items[out->bytes.count] = '\0';
            depth--;
        } else if (length > 1 || (length == 1 && *name != '.')) {
            tl_text_format(out, "%.*s/", length, name);
            depth = out->exhausted ? 0 : depth + 1;
        }
        name += name[length] ? length + 1 : length;
    }
}

// Makes `last` the zip that a path is in.
static const char *enter_zip(const char *path) {
    tl_text zip_path = {0};
    content_disk_path(path, &zip_path);
    const uint64_t stamp = file_stamp(tl_text_string(&zip_path));
    const char *failure = NULL;
    if (!last.zip || last.stamp != stamp || !tl_text_equals(&last.path, &zip_path)) {
        zip_close(last.zip);
        failure = zip_open(tl_text_string(&zip_path), &last.zip);
        tl_text_set(&last.path, tl_text_string(&zip_path));
        last.stamp = stamp;
    }
    tl_text_free(&zip_path);
    return failure;
}

// The index in `last` of the file at a path, or -1.
static int find_in_zip(const char *path) {
    tl_text name = {0};
    add_resolved(path + last.path.bytes.count, &name);
    if (name.bytes.count)
        name.bytes.items[name.bytes.count - 1] = '\0';
    const int index = zip_find(last.zip, tl_text_string(&name));
    tl_text_free(&name);
    return index;
}

const char *content_read(const char *path, size_t limit, tl_arena *arena, file_bytes *out) {
    if (!content_is_in_zip(path))
        return file_read(path, limit, arena, out);
    *out = (file_bytes){0};
    const char *failure = enter_zip(path);
    if (failure)
        return failure;
    const int index = find_in_zip(path);
    return index < 0 ? "there is no such file in the zip" : zip_unpack(last.zip, index, arena, out);
}

bool content_exists(const char *path) {
    if (!content_is_in_zip(path))
        return file_exists(path);
    const char *failure = enter_zip(path);
    return !failure && find_in_zip(path) >= 0;
}

int content_list(const char *folder, tl_arena *arena, const char ***names) {
    if (!content_is_in_zip(folder))
        return folder_list(*folder ? folder : ".", arena, names);
    const char *failure = enter_zip(folder);
    *names = failure ? NULL : TL_NEW(arena, const char *, zip_count(last.zip));
    tl_text prefix = {0};
    if (*names)
        add_resolved(folder + last.path.bytes.count, &prefix);
    int count = 0;
    for (int i = 0; *names && i < zip_count(last.zip); i++) {
        const char *name = zip_name(last.zip, i);
        if (strncmp(name, tl_text_string(&prefix), (size_t)prefix.bytes.count) != 0)
            continue;
        name += prefix.bytes.count;
        const bool listed = *name != '.' && !strchr(name, '/');
        (*names)[count] = listed ? tl_arena_string(arena, name, strlen(name)) : NULL;
        if ((*names)[count])
            count++;
    }
    tl_text_free(&prefix);
    return count;
}
