// Files in a browser. web/files.js keeps them; it has no links, and every path in it is absolute.
#include "platform/files.h"

#include "core/hash.h"
#include "platform/assets.h"
#include "platform/log.h"
#include "platform/os/system.h"
#include "platform/web/calls.h"

#include <stdlib.h>
#include <string.h>

#define ASSETS "/data/"

static bool is_asset(const char *path) {
    return strncmp(path, ASSETS, strlen(ASSETS)) == 0;
}

void asset_path(const char *name, tl_text *out) {
    tl_text_format(out, ASSETS "%s", name);
}

// The page takes no file that is larger than the largest limit.
const char *file_read(const char *path, size_t limit, tl_arena *arena, file_bytes *out) {
    (void)limit;
    *out = (file_bytes){0};
    const int size = js_file_read(path);
    if (size < 0)
        return "there is no such file";
    char *bytes = TL_NEW(arena, char, size + 1);
    if (!bytes)
        return "there is not enough memory";
    js_take_result(bytes);
    *out = (file_bytes){bytes, (size_t)size};
    return NULL;
}

bool file_check_writable(const char *path) {
    if (is_asset(path))
        return log_error("the game's own levels cannot be changed here; Download gives you a copy to open");
    return true;
}

bool file_check_output(const char *path) {
    return file_check_writable(path);
}

bool file_write(const char *path, const char *bytes, size_t size) {
    if (!file_check_writable(path))
        return false;
    if (!js_file_write(path, bytes, size))
        return log_error("the browser's storage has no room for %s; remove some of your levels",
                         system_file_name(path));
    return true;
}

bool file_create(const char *path, const char *bytes, size_t size) {
    if (file_exists(path))
        return log_error("%s already exists, and has been left alone; choose another name", path);
    return file_write(path, bytes, size);
}

void file_remove(const char *path) {
    js_file_remove(path);
}

bool file_rename(const char *from, const char *to) {
    tl_text contents = {0};
    bool moved = js_add_result(js_file_read(from), &contents);
    if (moved)
        moved = js_file_write(to, contents.bytes.items, (size_t)contents.bytes.count);
    if (moved)
        js_file_remove(from);
    tl_text_free(&contents);
    return moved;
}

// A folder is only the start of its files' paths.
void folder_make(const char *path) {
    (void)path;
}

bool file_exists(const char *path) {
    return js_file_read(path) >= 0;
}

bool file_is_plain(const char *path) {
    return file_exists(path);
}

bool file_is_folder(const char *path) {
    tl_text folder = {0};
    tl_text_format(&folder, "%s%s", path, *system_file_name(path) ? "/" : "");
    const bool holds_files = js_folder_list(tl_text_string(&folder)) > 0;
    tl_text_free(&folder);
    return holds_files;
}

bool file_same(const char *a, const char *b) {
    return strcmp(a, b) == 0 && file_exists(a);
}

// Another tab may have changed a stored file, so its stamp comes from its contents.
uint64_t file_stamp(const char *path) {
    const int edition = js_file_edition(path);
    if (edition)
        return (uint64_t)edition;
    tl_text contents = {0};
    uint64_t stamp = js_add_result(js_file_read(path), &contents) ? TL_HASH_START : 0;
    for (int i = 0; i < contents.bytes.count; i++)
        tl_hash_byte(&stamp, (uint8_t)contents.bytes.items[i]);
    tl_text_free(&contents);
    return stamp;
}

int folder_list(const char *path, tl_arena *arena, const char ***names) {
    const int size = js_folder_list(path);
    char *all = TL_NEW(arena, char, size + 1);
    *names = TL_NEW(arena, const char *, size + 1);
    if (!all || !*names)
        return 0;
    js_take_result(all);
    int count = 0;
    for (const char *name = all; *name; name += strlen(name) + 1) {
        (*names)[count] = name;
        count++;
    }
    return count;
}

// ---- What platform/os/paths.c needs

const char *system_file_name(const char *path) {
    const char *separator = strrchr(path, '/');
    return separator ? separator + 1 : path;
}

// With no links, this only resolves each "." and "..", and leaves off a last slash.
char *system_real_path(const char *path) {
    tl_text real = {0};
    js_add_result(js_plain_path(path), &real);
    if (real.bytes.count > 1 && real.bytes.items[real.bytes.count - 1] == '/')
        real.bytes.items[real.bytes.count - 1] = '\0';
    return real.bytes.items;
}
