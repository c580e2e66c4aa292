#include "app/load.h"

#include "platform/places.h"
#include "platform/problem.h"

#include <stdio.h>
#include <string.h>

static const char *read_file(const char *path, tl_arena *arena, tl_file *file) {
    file_bytes contents = {0};
    const char *failure = file_read(path, TL_MAX_FILE_BYTES, arena, &contents);
    *file = (tl_file){tl_arena_string(arena, path, strlen(path)), contents.bytes, contents.size};
    return failure || file->path ? failure : "there is not enough memory";
}

// False if there is no such file in the folder. Otherwise `failure` is NULL, or why it was not read.
static bool read_in_folder(const level_folder *from, const tl_text *folder, const char *name, tl_arena *arena,
                           tl_file *file, const char **failure) {
    tl_text path = {0};
    tl_text_format(&path, "%s%s", tl_text_string(folder), name);
    const char *whole = tl_text_string(&path);
    if (from->meshes)
        watch_add(from->meshes, whole);
    const bool found = file_exists(whole);
    if (found)
        *failure = !path_is_inside(whole, tl_text_string(folder))
                       ? "it is a link that leads out of the level's folder; put a copy there"
                   : !file_is_plain(whole) ? "it is not an ordinary file"
                                           : read_file(whole, arena, file);
    tl_text_free(&path);
    return found;
}

// Beside the level first, and then among the game's assets.
static const char *read_named_file(const tl_files *files, const char *name, tl_arena *arena, tl_file *file) {
    const level_folder *from = (const level_folder *)files;
    const char *failure = "it is neither in the level's folder nor in the game's assets";
    tl_text folder = {0};
    tl_text_add_bytes(&folder, from->level_path, (int)(path_file_name(from->level_path) - from->level_path));
    if (!read_in_folder(from, &folder, name, arena, file, &failure)) {
        tl_text_clear(&folder);
        data_path("assets/", &folder);
        read_in_folder(from, &folder, name, arena, file, &failure);
    }
    tl_text_free(&folder);
    return failure;
}

level_folder level_folder_of(const char *level_path, watch *meshes) {
    return (level_folder){{read_named_file}, level_path, meshes};
}

bool read_input(const char *path, tl_arena *arena, tl_file *file, tl_report *report) {
    const char *failure = read_file(path, arena, file);
    if (failure)
        tl_report_add(report, TL_ERROR, &(tl_source){path, "", 0}, 0, "cannot read the file: %s", failure);
    return !failure;
}

tl_level *read_level(const tl_file *file, watch *meshes, tl_report *report) {
    const level_folder folder = level_folder_of(file->path, meshes);
    tl_level *level = tl_game_read_level(file, &folder.files, report);
    if (level)
        tl_game_check_design(level, report);
    return level;
}

tl_level *read_level_file(const char *path, watch *meshes, tl_report *report) {
    tl_arena arena = {0};
    tl_file file;
    tl_level *level = read_input(path, &arena, &file, report) ? read_level(&file, meshes, report) : NULL;
    tl_arena_free(&arena);
    return level;
}

bool read_replay_file(const char *path, tl_replay *replay, tl_report *report) {
    tl_arena arena = {0};
    tl_file file;
    *replay = (tl_replay){0};
    const bool read = read_input(path, &arena, &file, report) && tl_replay_read(&file, report, replay);
    tl_arena_free(&arena);
    return read;
}

void print_report(const tl_report *report) {
    tl_text text = {0};
    tl_report_write(report, &text);
    fputs(tl_text_string(&text), stderr);
    tl_text_free(&text);
}

tl_level *load_level(const char *path) {
    tl_report report = {0};
    tl_level *level = read_level_file(path, NULL, &report);
    print_report(&report);
    tl_report_free(&report);
    return level;
}

bool load_replay(const char *path, tl_replay *replay) {
    tl_report report = {0};
    *replay = (tl_replay){0};
    const bool loaded = !path || read_replay_file(path, replay, &report);
    print_report(&report);
    tl_report_free(&report);
    return loaded;
}

// The template names the schema as a neighbour, which it will no longer be.
bool load_template(const char *path, tl_text *out) {
    static const char SCHEMA[] = "level.schema.json";
    tl_arena arena = {0};
    tl_text schema = {0};
    file_bytes template;
    const bool read = data_read("assets/template.json", &arena, &template);
    const char *name = read ? strstr(template.bytes, SCHEMA) : NULL;
    if (name) {
        data_path("assets/", &schema);
        tl_text_add(&schema, SCHEMA);
        tl_text_add_bytes(out, template.bytes, (int)(name - template.bytes));
        path_as_link(path, tl_text_string(&schema), out);
    }
    if (read)
        tl_text_add(out, name ? name + strlen(SCHEMA) : template.bytes);
    tl_text_free(&schema);
    tl_arena_free(&arena);
    return read && (!out->exhausted || problem("there is not enough memory for a new level"));
}

tl_game *start_game(const tl_level *level, float aspect) {
    tl_game *game = tl_game_create(level, aspect);
    if (!game)
        problem("there is not enough memory to start the level");
    return game;
}

bool output_is_safe(const char *output, const char *level_path, const char *replay_path) {
    if ((level_path && file_same(output, level_path)) || (replay_path && file_same(output, replay_path)))
        return problem("%s is being read, and would be overwritten; choose another name", output);
    return file_check_writable(output);
}
