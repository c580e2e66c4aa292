// Plays solutions, and prints for each a hash of the hashes of all its ticks. It needs only the C library, so that it
// builds for any target. Usage: bits ASSETS_FOLDER NAME...
#include "core/hash.h"
#include "replay/playback.h"
#include "replay/replay.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct assets {
    tl_files files;
    const char *folder;
} assets;

static const char *read_asset(const tl_files *files, const char *name, tl_arena *arena, tl_file *file) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", ((const assets *)files)->folder, name);
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return "it cannot be opened";
    const size_t most = 1 << 20;
    char *bytes = TL_NEW(arena, char, most + 1);
    *file = (tl_file){"asset", bytes, fread(bytes, 1, most, stream)};
    fclose(stream);
    return NULL;
}

static bool play(const assets *from, const char *name) {
    tl_arena arena = {0};
    tl_report report = {0};
    tl_replay replay = {0};
    tl_file file;
    char path[256];
    snprintf(path, sizeof path, "%s.json", name);
    tl_level *level =
        read_asset(&from->files, path, &arena, &file) ? NULL : tl_game_read_level(&file, &from->files, &report);
    snprintf(path, sizeof path, "%s.solution.json", name);
    const bool loaded =
        level && !read_asset(&from->files, path, &arena, &file) && tl_replay_read(&file, &report, &replay);

    tl_playback playback = tl_playback_begin(&replay);
    tl_game *game = loaded ? tl_game_create(level, playback.input.aspect) : NULL;
    uint64_t all = TL_HASH_START;
    while (game && !tl_playback_done(&playback) && !game->world->won) {
        tl_playback_tick(&playback, game);
        const uint64_t hash = tl_game_hash(game);
        tl_hash_int(&all, (int64_t)(hash >> 32));
        tl_hash_int(&all, (int64_t)(hash & UINT32_MAX));
    }
    const bool won = game && game->world->won;
    printf("%016" PRIx64 " %s %s\n", all, name, won ? "won" : "lost");
    tl_game_free(game);
    tl_replay_free(&replay);
    tl_level_free(level);
    tl_report_free(&report);
    tl_arena_free(&arena);
    return won;
}

int main(int argc, char **argv) {
    bool won = argc > 2;
    for (int i = 2; i < argc; i++)
        won &= play(&(assets){{.read = read_asset, .catalogs = {"sets.json"}}, argv[1]}, argv[i]);
    return !won;
}
