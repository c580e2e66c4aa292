#include "editor/store.h"

#include "core/hash.h"
#include "level/json_write.h"
#include "level/reader.h"
#include "platform/places.h"
#include "platform/problem.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { RECOVERY_VERSION = 1 };

static uint64_t hash_of(const char *bytes, size_t size) {
    uint64_t hash = TL_HASH_START;
    for (size_t i = 0; i < size; i++)
        tl_hash_byte(&hash, (uint8_t)bytes[i]);
    return hash;
}

void store_begin(store *s, const char *path, const char *user_folder) {
    *s = (store){0};
    tl_text full = {0};
    tl_text_add(&s->path, path);
    path_in_full(path, &full);
    if (user_folder)
        tl_text_format(&s->recovery, "%sunsaved-%016" PRIx64 ".json", user_folder,
                       hash_of(full.bytes.items, (size_t)full.bytes.count));
    tl_text_free(&full);
}

void store_free(store *s) {
    tl_text_free(&s->path);
    tl_text_free(&s->saved);
    tl_text_free(&s->recovery);
}

bool store_read(store *s, tl_report *report) {
    tl_arena arena = {0};
    file_bytes contents = {0};
    const char *path = tl_text_string(&s->path), *failure = file_read(path, TL_MAX_FILE_BYTES, &arena, &contents);
    const tl_file file = {path, contents.bytes, contents.size};
    tl_source source;
    if (failure)
        tl_report_add(report, TL_ERROR, &(tl_source){path, "", 0}, 0, "cannot read the file: %s", failure);
    const bool read = !failure && tl_source_decode(&arena, &file, report, &source);
    if (read) {
        tl_text_set(&s->saved, source.text);
        s->encoding = tl_encoding_of(&file);
        s->hash = hash_of(file.bytes, file.size);
    }
    tl_arena_free(&arena);
    return read;
}

bool store_changed_outside(const store *s) {
    tl_arena arena = {0};
    file_bytes contents;
    const char *path = tl_text_string(&s->path);
    const bool changed = file_exists(path) && (file_read(path, TL_MAX_FILE_BYTES, &arena, &contents) ||
                                               hash_of(contents.bytes, contents.size) != s->hash);
    tl_arena_free(&arena);
    return changed;
}

bool store_write(store *s, const char *text) {
    tl_text bytes = {0};
    tl_source_encode(text, s->encoding, &bytes);
    const bool written = file_write_text(tl_text_string(&s->path), &bytes);
    if (written) {
        tl_text_set(&s->saved, text);
        s->hash = hash_of(bytes.bytes.items, (size_t)bytes.bytes.count);
    }
    tl_text_free(&bytes);
    return written;
}

bool store_keep_unsaved(const store *s, const char *text) {
    if (!s->recovery.bytes.count)
        return problem("there is no data folder to keep a copy of unsaved work in");
    tl_text out = {0}, full = {0};
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, s->hash);
    path_in_full(tl_text_string(&s->path), &full);
    tl_json_open(&out, NULL, '{');
    tl_json_put_int(&out, "version", RECOVERY_VERSION);
    tl_json_put_string(&out, "file", tl_text_string(&full));
    tl_json_put_string(&out, "based_on", hash);
    tl_json_put_string(&out, "text", text);
    tl_text_add(&out, "}\n");
    const bool kept = file_write_text(tl_text_string(&s->recovery), &out);
    tl_text_free(&out);
    tl_text_free(&full);
    return kept;
}

void store_drop_unsaved(const store *s) {
    remove(tl_text_string(&s->recovery));
}

bool store_find_unsaved(const store *s, tl_text *text, uint64_t *hash) {
    tl_arena arena = {0};
    tl_report report = {0};
    tl_reader reader;
    file_bytes contents;
    const char *path = tl_text_string(&s->recovery);
    const tl_json *root =
        file_read(path, TL_MAX_FILE_BYTES, &arena, &contents)
            ? NULL
            : tl_reader_open(&reader, &arena, &(tl_file){path, contents.bytes, contents.size}, &report);
    const char *found = root && tl_read_version(&reader, root, "file", RECOVERY_VERSION)
                            ? tl_json_string_or(tl_json_get(root, "text"), NULL)
                            : NULL;
    if (found) {
        tl_text_set(text, found);
        *hash = strtoull(tl_json_string_or(tl_json_get(root, "based_on"), ""), NULL, 16);
    } else if (*path && file_exists(path)) {
        file_set_aside(path,
                       report.findings.count ? tl_text_string(&report.findings.items[0].message) : "it holds no text");
    }
    tl_report_free(&report);
    tl_arena_free(&arena);
    return found;
}
