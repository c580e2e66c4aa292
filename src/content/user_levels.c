#include "content/user_levels.h"

#include "content/solution.h"
#include "content/template.h"
#include "platform/log.h"
#include "platform/paths.h"
#include "platform/saves.h"

#include <ctype.h>
#include <string.h>

// Windows keeps some names of up to four letters, such as CON and LPT1, for devices.
enum { MIN_STEM_BYTES = 5, MAX_STEM_BYTES = 60 };

void user_levels_folder(tl_text *out) {
    save_location("levels/", out);
}

int user_levels_list(tl_arena *arena, const char ***names) {
    tl_text folder = {0};
    user_levels_folder(&folder);
    const int files = folder_list(tl_text_string(&folder), arena, names);
    tl_text_free(&folder);
    int count = 0;
    for (int i = 0; i < files; i++) {
        if (path_ends_with((*names)[i], ".json") && !is_replay_path((*names)[i])) {
            (*names)[count] = (*names)[i];
            count++;
        }
    }
    return count;
}

// ---- Names

void user_levels_safe_name(const char *name, tl_text *out) {
    const char *end = name + tl_utf8_prefix(name, MAX_STEM_BYTES);
    tl_text stem = {0};
    bool gap = false;
    for (const char *at = name; at < end;) {
        uint32_t c = 0;
        const int length = tl_utf8_read(at, &c);
        const bool kept = length && (c < 0x80 ? isalnum((int)c) : !tl_is_control(c));
        if (kept && gap && stem.bytes.count)
            tl_text_add(&stem, "-");
        if (kept)
            tl_text_add_code_point(&stem, c < 0x80 ? (uint32_t)tolower((int)c) : c);
        gap = !kept;
        at += tl_max_int(length, 1);
    }
    if (stem.bytes.count < MIN_STEM_BYTES)
        tl_text_add(&stem, stem.bytes.count ? "-level" : "level");
    tl_text_add(out, tl_text_string(&stem));
    tl_text_free(&stem);
}

// NAME.json, NAME-2.json and so on. False, with an error logged, if there is no folder.
static bool set_numbered_path(const char *name, int number, tl_text *path) {
    tl_text_clear(path);
    user_levels_folder(path);
    if (!path->bytes.count)
        return log_error("there is no data folder to keep the level in");
    folder_make(tl_text_string(path));
    tl_text_add(path, name);
    if (number > 1)
        tl_text_format(path, "-%d", number);
    tl_text_add(path, ".json");
    return true;
}

// ---- Adding

static bool file_holds(const char *path, file_bytes wanted) {
    tl_arena arena = {0};
    file_bytes found;
    const char *failure = file_read(path, wanted.size, &arena, &found);
    const bool same = !failure && found.size == wanted.size && memcmp(found.bytes, wanted.bytes, wanted.size) == 0;
    tl_arena_free(&arena);
    return same;
}

static bool can_hold(const char *path, file_bytes contents) {
    return !file_exists(path) || file_holds(path, contents);
}

static bool write_unless_there(const char *path, file_bytes contents) {
    return file_exists(path) ? true : file_create(path, contents.bytes, contents.size);
}

bool user_levels_add(const char *name, file_bytes level, file_bytes solution, tl_text *path) {
    tl_text solution_path = {0};
    bool added = false;
    for (int number = 1; set_numbered_path(name, number, path); number++) {
        tl_text_clear(&solution_path);
        solution_path_of(tl_text_string(path), &solution_path);
        if (!can_hold(tl_text_string(path), level) ||
            (solution.size && !can_hold(tl_text_string(&solution_path), solution)))
            continue;
        added = write_unless_there(tl_text_string(path), level);
        if (added && solution.size)
            added = write_unless_there(tl_text_string(&solution_path), solution);
        break;
    }
    tl_text_free(&solution_path);
    return added;
}

static bool is_for_a_level(const char *name) {
    static const char *const ENDINGS[] = {".obj", ".mtl", ".png", ".jpg", ".jpeg", ".ogg"};
    for (int i = 0; i < TL_COUNT(ENDINGS); i++)
        if (path_ends_with(name, ENDINGS[i]))
            return true;
    return false;
}

// Levels name their meshes and music, so these keep their names, and a new version takes the place of an old one.
static bool copy_meshes_in(const char *level_path, tl_arena *arena) {
    tl_text from = {0}, to = {0};
    path_folder(level_path, &from);
    const char **names = NULL;
    const int count = folder_list(tl_text_string(&from), arena, &names);
    bool copied = true;
    for (int i = 0; i < count && copied; i++) {
        if (!is_for_a_level(names[i]))
            continue;
        tl_text_clear(&from);
        tl_text_clear(&to);
        path_folder(level_path, &from);
        user_levels_folder(&to);
        tl_text_add(&from, names[i]);
        tl_text_add(&to, names[i]);
        file_bytes mesh;
        if (!file_read(tl_text_string(&from), TL_MAX_FILE_BYTES, arena, &mesh))
            copied = file_write(tl_text_string(&to), mesh.bytes, mesh.size);
    }
    tl_text_free(&from);
    tl_text_free(&to);
    return copied;
}

bool user_levels_copy_in(const char *from, tl_text *path) {
    tl_arena arena = {0};
    tl_text solution_path = {0}, name = {0};
    solution_path_of(from, &solution_path);
    const char *file_name = path_file_name(from);
    const size_t ending = path_ends_with(file_name, ".json") ? strlen(".json") : 0;
    tl_text_add_bytes(&name, file_name, (int)(strlen(file_name) - ending));
    file_bytes level, solution;
    file_read(tl_text_string(&solution_path), TL_MAX_FILE_BYTES, &arena, &solution); // there may be none
    const char *failure = file_read(from, TL_MAX_FILE_BYTES, &arena, &level);
    bool copied = failure ? log_error("%s cannot be read: %s", from, failure)
                          : user_levels_add(tl_text_string(&name), level, solution, path);
    if (copied)
        copied = copy_meshes_in(from, &arena);
    tl_text_free(&solution_path);
    tl_text_free(&name);
    tl_arena_free(&arena);
    return copied;
}

bool user_levels_add_new(tl_text *path) {
    for (int number = 1; set_numbered_path("new-level", number, path); number++) {
        if (file_exists(tl_text_string(path)))
            continue;
        tl_text text = {0};
        bool added = template_write(tl_text_string(path), &text);
        if (added)
            added = file_create(tl_text_string(path), text.bytes.items, (size_t)text.bytes.count);
        tl_text_free(&text);
        return added;
    }
    return false;
}

void user_levels_remove(const char *path) {
    tl_text solution_path = {0};
    solution_path_of(path, &solution_path);
    file_remove(path);
    file_remove(tl_text_string(&solution_path));
    tl_text_free(&solution_path);
}
