#include "content/load.h"

#include "content/level_folder.h"
#include "content/text_file.h"
#include "game/lint/lint.h"
#include "platform/log.h"

#include <stdio.h>

bool read_input(const char *path, tl_arena *arena, tl_file *file, tl_report *report) {
    const char *failure = text_file_read(path, arena, file);
    if (failure)
        tl_report_add(report, TL_ERROR, &(tl_source){path, "", 0}, 0, "cannot read the file: %s", failure);
    return !failure;
}

tl_level *read_level(const tl_file *file, watch *named, tl_report *report) {
    level_folder folder = level_folder_open(file->path, named);
    tl_level *level = tl_game_read_level(file, &folder.files, report);
    level_folder_close(&folder);
    if (level)
        tl_game_check_design(level, report);
    return level;
}

tl_level *read_level_file(const char *path, watch *named, tl_report *report) {
    tl_arena arena = {0};
    tl_file file;
    tl_level *level = NULL;
    if (read_input(path, &arena, &file, report))
        level = read_level(&file, named, report);
    tl_arena_free(&arena);
    return level;
}

tl_level *peek_at_level(const char *path) {
    tl_arena arena = {0};
    tl_report report = {0};
    tl_file file;
    level_folder folder = level_folder_open(path, NULL);
    tl_level *level = NULL;
    if (read_input(path, &arena, &file, &report))
        level = tl_game_read_level(&file, &folder.files, &report);
    level_folder_close(&folder);
    tl_report_free(&report);
    tl_arena_free(&arena);
    return level;
}

bool read_replay_file(const char *path, tl_replay *replay, tl_report *report) {
    tl_arena arena = {0};
    tl_file file;
    *replay = (tl_replay){0};
    bool read = read_input(path, &arena, &file, report);
    if (read)
        read = tl_replay_read(&file, report, replay);
    tl_arena_free(&arena);
    return read;
}

void print_report(const tl_report *report) {
    tl_text text = {0};
    tl_report_write(report, &text);
    log_print(tl_text_string(&text));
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
    if (!path)
        return true;
    const bool loaded = read_replay_file(path, replay, &report);
    print_report(&report);
    tl_report_free(&report);
    return loaded;
}

tl_game *start_game(const tl_level *level, float aspect) {
    tl_game *game = tl_game_create(level, aspect);
    if (!game)
        log_error("there is not enough memory to start the level");
    return game;
}
