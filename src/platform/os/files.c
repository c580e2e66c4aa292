#include "platform/files.h"

#include "platform/log.h"
#include "platform/os/draft.h"
#include "platform/os/system.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_BYTES = 64 * 1024 };

// Every path that this process has opened for reading, so that no output is written over an input.
static TL_LIST(const char *) paths_read;
static tl_arena paths_read_arena;

static void remember_read(const char *path) {
    for (int i = 0; i < paths_read.count; i++)
        if (strcmp(paths_read.items[i], path) == 0)
            return;
    const char *kept = tl_arena_string(&paths_read_arena, path, strlen(path));
    if (kept)
        (void)TL_PUSH(paths_read, kept);
}

static bool was_read(const char *path) {
    for (int i = 0; i < paths_read.count; i++)
        if (file_same(path, paths_read.items[i]))
            return true;
    return false;
}

// It reads until the end, rather than asking for the size, so that pipes work. Returns an errno, or 0.
static int read_all(FILE *file, size_t limit, tl_text *out) {
    while (!feof(file) && (size_t)out->bytes.count <= limit) {
        if (!TL_RESERVE(out->bytes, CHUNK_BYTES))
            return ENOMEM;
        const size_t count = fread(out->bytes.items + out->bytes.count, 1, CHUNK_BYTES, file);
        out->bytes.count += (int)count;
        if (ferror(file))
            return errno;
    }
    return 0;
}

const char *file_read(const char *path, size_t limit, tl_arena *arena, file_bytes *out) {
    *out = (file_bytes){0};
    FILE *file = system_open(path);
    if (!file)
        return strerror(errno);
    remember_read(path);
    tl_text contents = {0};
    int error = read_all(file, limit, &contents);
    fclose(file);
    if (!error) {
        out->size = (size_t)contents.bytes.count;
        out->bytes = tl_arena_string(arena, contents.bytes.items, out->size);
        if (!out->bytes)
            error = ENOMEM;
    }
    tl_text_free(&contents);
    return error ? strerror(error) : NULL;
}

// ---- Writing. The static functions set errno if they fail.

typedef enum write_mode {
    WRITE_TRIAL, // changes nothing
    WRITE_REPLACE,
    WRITE_NEW,
} write_mode;

static bool write_all(FILE *file, file_bytes contents, bool sync) {
    if (fwrite(contents.bytes, 1, contents.size, file) != contents.size)
        return false;
    if (fflush(file) != 0)
        return false;
    if (sync)
        return system_sync(file);
    return true;
}

// `file` is NULL if it could not be opened.
static bool write_and_close(FILE *file, file_bytes contents, bool sync) {
    if (!file)
        return false;
    const bool written = write_all(file, contents, sync);
    const int cause = errno;
    const bool closed = fclose(file) == 0;
    if (!written)
        errno = cause;
    return written && closed;
}

// Unlike a rename, a hard link fails if the name is taken. On a file system without links, an empty file claims the
// name first.
static bool rename_if_free(const char *draft_path, const char *path) {
    if (system_link(draft_path, path))
        return true;
    if (errno == EEXIST)
        return false;
    FILE *claim = system_create(path, NULL);
    if (!claim)
        return false;
    if (fclose(claim) != 0)
        return false;
    return system_replace(draft_path, path);
}

// Writes a draft beside the file, and then gives it the file's name. A symbolic link is followed, not replaced.
static bool write_by_draft(const char *path, file_bytes contents, write_mode mode) {
    struct stat old;
    const bool found = stat(path, &old) == 0;
    const bool replacing = found && mode != WRITE_NEW;
    if (replacing && access(path, W_OK) != 0)
        return false;
    char *real = replacing ? system_real_path(path) : NULL;
    const char *target = real ? real : path;
    draft d;
    FILE *file = draft_begin(&d, target, replacing ? &old : NULL);
    bool written = write_and_close(file, contents, mode != WRITE_TRIAL);
    if (written && mode == WRITE_NEW)
        written = rename_if_free(tl_text_string(&d.path), path);
    else if (written && mode == WRITE_REPLACE)
        written = system_replace(tl_text_string(&d.path), target);
    const int cause = errno;
    draft_end(&d);
    free(real);
    errno = cause;
    return written;
}

// A device or a pipe cannot be replaced, and a link to nothing has no old contents to keep. Those are written in place.
static bool write_any_kind(const char *path, file_bytes contents, write_mode mode) {
    const file_kind kind = system_kind(path);
    const bool in_place = kind == KIND_MISSING ? system_is_link(path) : kind != KIND_PLAIN;
    if (!in_place)
        return write_by_draft(path, contents, mode);
    if (mode == WRITE_TRIAL && kind != KIND_FOLDER)
        return true;
    FILE *file = fopen(path, "wb");
    return write_and_close(file, contents, false);
}

static bool log_write_error(const char *path) {
    return log_error("cannot write %s: %s", path, strerror(errno));
}

bool file_write(const char *path, const char *bytes, size_t size) {
    if (!write_any_kind(path, (file_bytes){bytes, size}, WRITE_REPLACE))
        return log_write_error(path);
    return true;
}

bool file_create(const char *path, const char *bytes, size_t size) {
    if (!file_exists(path)) {
        if (write_by_draft(path, (file_bytes){bytes, size}, WRITE_NEW))
            return true;
        if (errno != EEXIST)
            return log_write_error(path);
    }
    return log_error("%s already exists, and has been left alone; choose another name", path);
}

bool file_check_writable(const char *path) {
    if (!write_any_kind(path, (file_bytes){"", 0}, WRITE_TRIAL))
        return log_write_error(path);
    return true;
}

bool file_check_output(const char *path) {
    if (was_read(path))
        return log_error("%s is being read, and would be overwritten; choose another name", path);
    return file_check_writable(path);
}

void file_remove(const char *path) {
    remove(path);
}

bool file_rename(const char *from, const char *to) {
    return system_replace(from, to);
}

void folder_make(const char *path) {
    system_make_folder(path);
}

// ---- Looking

bool file_exists(const char *path) {
    return system_kind(path) != KIND_MISSING;
}

bool file_is_folder(const char *path) {
    return system_kind(path) == KIND_FOLDER;
}

bool file_is_plain(const char *path) {
    return system_kind(path) == KIND_PLAIN;
}

bool file_same(const char *a, const char *b) {
    return system_same(a, b);
}

uint64_t file_stamp(const char *path) {
    return system_stamp(path);
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

int folder_list(const char *path, tl_arena *arena, const char ***names) {
    DIR *folder = opendir(path);
    if (!folder)
        return 0;
    TL_LIST(const char *) found = {0};
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (entry->d_name[0] == '.')
            continue;
        const char *name = tl_arena_string(arena, entry->d_name, strlen(entry->d_name));
        if (!name)
            break;
        if (!TL_PUSH(found, name))
            break;
    }
    closedir(folder);
    if (found.count)
        qsort(found.items, (size_t)found.count, sizeof(const char *), by_name);
    *names = tl_arena_copy(arena, found.items, (size_t)found.count, sizeof(const char *));
    free(found.items);
    return *names ? found.count : 0;
}
