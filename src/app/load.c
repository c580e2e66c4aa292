#include "app/load.h"

#include "platform/files.h"
#include "platform/problem.h"

#include <stdio.h>
#include <string.h>

static const char *read_file(const char *path, tl_arena *arena, tl_file *file) {
    file_bytes contents = {0};
    const char *failure = file_read(path, TL_MAX_FILE_BYTES, arena, &contents);
    *file = (tl_file){tl_arena_string(arena, path, strlen(path)), contents.bytes, contents.size};
    return failure || file->path ? failure : "there is not enough memory";
}

// Beside the level first, and then among the game's assets.
static const char *read_named_file(const tl_files *files, const char *name, tl_arena *arena, tl_file *file) {
    const char *slash = strrchr(files->level_path, '/');
    tl_text path = {0};
    tl_text_format(&path, "%.*s%s", slash ? (int)(slash + 1 - files->level_path) : 0, files->level_path, name);
    if (!file_exists(tl_text_string(&path))) {
        tl_text_clear(&path);
        data_path("assets/", &path);
        tl_text_add(&path, name);
    }
    const char *failure = !file_exists(tl_text_string(&path))
                              ? "it is neither in the level's folder nor in the game's assets"
                          : !file_is_plain(tl_text_string(&path)) ? "it is not an ordinary file"
                                                                  : read_file(tl_text_string(&path), arena, file);
    tl_text_free(&path);
    return failure;
}

static bool open_input(const char *path, tl_arena *arena, tl_file *file, tl_report *report) {
    const char *failure = read_file(path, arena, file);
    if (failure)
        tl_report_add(report, TL_ERROR, &(tl_source){path, "", 0}, 0, "cannot read the file: %s", failure);
    return !failure;
}

static void print_and_free(tl_report *report) {
    tl_text text = {0};
    tl_report_write(report, &text);
    fputs(tl_text_string(&text), stderr);
    tl_text_free(&text);
    tl_report_free(report);
}

tl_level *load_level(const char *path) {
    tl_arena arena = {0};
    tl_report report = {0};
    tl_file file;
    tl_level *level = open_input(path, &arena, &file, &report)
                          ? tl_game_read_level(&file, &(tl_files){read_named_file, path}, &report)
                          : NULL;
    if (level)
        tl_game_check_design(level, &report);
    print_and_free(&report);
    tl_arena_free(&arena);
    return level;
}

bool load_replay(const char *path, tl_replay *replay) {
    tl_arena arena = {0};
    tl_report report = {0};
    tl_file file;
    *replay = (tl_replay){0};
    const bool loaded = !path || (open_input(path, &arena, &file, &report) && tl_replay_read(&file, &report, replay));
    print_and_free(&report);
    tl_arena_free(&arena);
    return loaded;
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
