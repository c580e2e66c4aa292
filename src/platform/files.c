#ifndef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700 // NOLINT: the system's name for asking for POSIX
#endif

#include "platform/files.h"

#include "platform/problem.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_BYTES = 64 * 1024, LARGEST_ASSET = 256 * 1024 * 1024 };

// It reads until the end, rather than asking for the size, so that pipes work.
const char *file_read(const char *path, size_t limit, tl_arena *arena, file_bytes *out) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return strerror(errno);
    TL_LIST(char) bytes = {0};
    const char *failure = NULL;
    while (!failure && !feof(file) && (size_t)bytes.count <= limit) {
        if (!TL_RESERVE(bytes, CHUNK_BYTES))
            failure = strerror(ENOMEM);
        else
            bytes.count += (int)fread(bytes.items + bytes.count, 1, CHUNK_BYTES, file);
        if (ferror(file))
            failure = strerror(errno);
    }
    fclose(file);
    *out = (file_bytes){failure ? NULL : tl_arena_string(arena, bytes.items, (size_t)bytes.count), (size_t)bytes.count};
    free(bytes.items);
    return failure || out->bytes ? failure : strerror(ENOMEM);
}

static bool write_all(const char *path, const char *bytes, size_t size, bool durable) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    const bool written =
        fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && (!durable || fsync(fileno(file)) == 0);
    const int cause = errno;
    const bool closed = fclose(file) == 0;
    if (!written)
        errno = cause;
    return written && closed;
}

// Writes a draft beside the file, and renames it over the file if `keep`. A link is followed, not replaced.
static bool write_by_draft(const char *path, const char *bytes, size_t size, bool keep) {
    struct stat old;
    const bool existed = stat(path, &old) == 0;
    char *real = existed ? realpath(path, NULL) : NULL;
    tl_text draft = {0};
    tl_text_format(&draft, "%s.%ld.draft", real ? real : path, (long)getpid());
    const bool written = (!existed || access(path, W_OK) == 0) &&
                         write_all(tl_text_string(&draft), bytes, size, keep) &&
                         (!existed || chmod(tl_text_string(&draft), old.st_mode) == 0) &&
                         (!keep || rename(tl_text_string(&draft), real ? real : path) == 0);
    const int cause = errno;
    if (!written || !keep)
        remove(tl_text_string(&draft));
    tl_text_free(&draft);
    free(real);
    errno = cause;
    return written;
}

static bool write_or_try(const char *path, const char *bytes, size_t size, bool keep) {
    struct stat old;
    const bool special = stat(path, &old) == 0 && !S_ISREG(old.st_mode); // a device or a pipe cannot be replaced
    const bool written = !special ? write_by_draft(path, bytes, size, keep)
                                  : (!keep && !S_ISDIR(old.st_mode)) || write_all(path, bytes, size, false);
    return written || problem("cannot write %s: %s", path, strerror(errno));
}

bool file_write(const char *path, const char *bytes, size_t size) {
    return write_or_try(path, bytes, size, true);
}

bool file_check_writable(const char *path) {
    return write_or_try(path, "", 0, false);
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_is_plain(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode);
}

bool file_same(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

int folder_list(const char *path, tl_arena *arena, const char ***names) {
    DIR *folder = opendir(path);
    if (!folder)
        return 0;
    TL_LIST(const char *) found = {0};
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *name = tl_arena_string(arena, entry->d_name, strlen(entry->d_name));
        if (!name || (*name != '.' && !TL_PUSH(found, name)))
            break;
    }
    closedir(folder);
    if (found.count)
        qsort(found.items, (size_t)found.count, sizeof(const char *), by_name);
    *names = tl_arena_copy(arena, found.items, (size_t)found.count, sizeof(const char *));
    free(found.items);
    return *names ? found.count : 0;
}

void data_path(const char *name, tl_text *out) {
    char *base = SDL_GetBasePath();
    tl_text_format(out, "%sdata/%s", base ? base : "", name);
    SDL_free(base);
}

bool user_folder(tl_text *out) {
    char *folder = SDL_GetPrefPath("", "throughline");
    const bool found = folder;
    tl_text_add(out, found ? folder : "");
    SDL_free(folder);
    return found;
}

bool data_read(const char *name, tl_arena *arena, file_bytes *out) {
    tl_text path = {0};
    data_path(name, &path);
    const char *failure = file_read(tl_text_string(&path), LARGEST_ASSET, arena, out);
    if (failure)
        problem("the game's file %s cannot be read (%s); build or install the game again", tl_text_string(&path),
                failure);
    tl_text_free(&path);
    return !failure;
}
