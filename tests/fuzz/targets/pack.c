// A pack's zip. An input that starts with "PK" is the zip itself, so that mutations fall on its structure. A change to
// a file inside it would only break a checksum, so any other input is the files in the clear, which are zipped here.
// Each is a line with its name, and then its bytes up to a form feed.
#include "content/pack.h"

#include "content/content_file.h"
#include "content/load.h"
#include "content/media.h"
#include "content/pack_check.h"
#include "content/zip.h"
#include "fuzz/fuzz.h"

#include <string.h>
#include <zip.h>

enum { LEVELS_PLAYED = 2, MAX_FILES = 32 };

typedef struct clear_file {
    const char *name;
    file_bytes contents;
} clear_file;

static size_t length_before(const uint8_t *data, size_t size, char stop) {
    const uint8_t *found = size ? memchr(data, stop, size) : NULL;
    return found ? (size_t)(found - data) : size;
}

static int split_files(const uint8_t *data, size_t size, tl_arena *arena, clear_file *files) {
    int count = 0;
    for (size_t at = 0; at < size && count < MAX_FILES; count++) {
        const size_t length = length_before(data + at, size - at, '\f');
        const size_t name = length_before(data + at, length, '\n');
        const size_t head = name < length ? name + 1 : length;
        const char *start = (const char *)data + at;
        files[count] = (clear_file){tl_arena_string(arena, start, name), {start + head, length - head}};
        at += length + 1;
    }
    return count;
}

// Every other file is deflated, and the rest are stored.
static void write_zip(const char *path, const clear_file *files, int count) {
    zipFile out = zipOpen(path, APPEND_STATUS_CREATE);
    REQUIRE(out);
    for (int i = 0; i < count; i++) {
        const int method = i % 2 ? 0 : Z_DEFLATED;
        if (zipOpenNewFileInZip(out, files[i].name, NULL, NULL, 0, NULL, 0, NULL, method, Z_BEST_SPEED) != ZIP_OK)
            continue; // the name is too long for the format
        REQUIRE(zipWriteInFileInZip(out, files[i].contents.bytes, (unsigned)files[i].contents.size) == ZIP_OK);
        REQUIRE(zipCloseFileInZip(out) == ZIP_OK);
    }
    REQUIRE(zipClose(out, NULL) == ZIP_OK);
}

static bool is_among(file_bytes found, const clear_file *files, int count) {
    for (int i = 0; i < count; i++)
        if (found.size == files[i].contents.size && memcmp(found.bytes, files[i].contents.bytes, found.size) == 0)
            return true;
    return false;
}

// If the zip was made here, each file must come out as one of those that went in.
static void unpack_all(const char *path, const clear_file *files, int count) {
    zip *z;
    if (zip_open(path, &z))
        return;
    for (int i = 0; i < zip_count(z); i++) {
        tl_arena arena = {0};
        file_bytes found;
        REQUIRE(zip_find(z, zip_name(z, i)) == i);
        const char *failure = zip_unpack(z, i, &arena, &found);
        if (count)
            REQUIRE(!failure && is_among(found, files, count));
        tl_arena_free(&arena);
    }
    zip_close(z);
}

static void play_level(const char *path) {
    tl_report report = {0};
    tl_level *level = read_level_file(path, NULL, &report);
    if (level) {
        checked_media checked = {0};
        media_check(level, &checked, &report);
        checked_media_free(&checked);
        exercise_level(level);
    }
    finish_report(&report, level);
    tl_level_free(level);
}

static void open_pack(const char *path) {
    tl_report report = {0};
    pack p;
    const bool read = pack_read(path, &p, &report);
    const bool levels_can_load = pack_check(&p, &report);
    REQUIRE(!read || p.count > 0);
    pack_read_names(&p);
    for (int i = 0; i < p.count; i++) {
        const pack_level *level = &p.levels[i];
        REQUIRE(content_is_in_zip(level->path) && pack_find(&p, level->path) == i && level->chapter < p.chapter_count);
        if (levels_can_load && i < LEVELS_PLAYED)
            play_level(level->path);
    }
    finish_report(&report, read && levels_can_load);
    pack_free(&p);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    // The game keeps a zip open until its time or size changes, and inputs come faster than the files' clock ticks.
    static bool odd;
    odd = !odd;
    const char *path = fuzz_write(odd ? "odd.zip" : "even.zip", data, size);

    tl_arena arena = {0};
    clear_file files[MAX_FILES];
    const bool zipped = size >= 2 && memcmp(data, "PK", 2) == 0;
    const int count = zipped ? 0 : split_files(data, size, &arena, files);
    if (count)
        write_zip(path, files, count);
    unpack_all(path, files, count);
    open_pack(path);
    tl_arena_free(&arena);
    return 0;
}
