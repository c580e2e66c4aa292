#include "content/level_folder.h"

#include "content/content_file.h"
#include "content/text_file.h"
#include "platform/assets.h"
#include "platform/paths.h"
#include "json/reader.h"

#include <string.h>

// ---- The pack

// Other programs have files of this name too, and one of theirs must not stop a level from loading. One that does not
// parse is taken as ours, so that its mistake is shown.
static bool is_our_manifest(const char *path) {
    if (!content_exists(path) || (!content_is_in_zip(path) && !file_is_plain(path)))
        return false;
    tl_arena arena = {0};
    tl_report report = {0};
    tl_reader reader;
    tl_file file;
    const char *failure = text_file_read(path, &arena, &file);
    const tl_json *root = failure ? NULL : tl_reader_open(&reader, &arena, &file, &report);
    const bool ours = root ? tl_json_get(root, "chapters") || tl_json_get(root, "title") : !failure;
    tl_report_free(&report);
    tl_arena_free(&arena);
    return ours;
}

static void go_up(tl_text *folder) {
    tl_text named = {0};
    tl_text_add_bytes(&named, tl_text_string(folder), tl_max_int(folder->bytes.count - 1, 0));
    const char *name = path_file_name(tl_text_string(&named));
    if (!*name || strcmp(name, ".") == 0 || strcmp(name, "..") == 0) {
        tl_text_add(folder, "../");
    } else {
        tl_text_clear(folder);
        path_folder(tl_text_string(&named), folder);
    }
    tl_text_free(&named);
}

bool pack_folder_of(const char *level_path, tl_text *out) {
    tl_text folder = {0}, manifest = {0};
    path_folder(level_path, &folder);
    bool found = false;
    for (int depth = 0; depth <= MAX_PACK_DEPTH && !found; depth++) {
        if (depth)
            go_up(&folder);
        tl_text_clear(&manifest);
        tl_text_format(&manifest, "%spack.json", tl_text_string(&folder));
        found = is_our_manifest(tl_text_string(&manifest));
    }
    if (found)
        tl_text_add(out, tl_text_string(&folder));
    tl_text_free(&folder);
    tl_text_free(&manifest);
    return found;
}

// ---- Finding

const char *check_inside(const char *path, const char *folder) {
    if (content_is_in_zip(folder))
        return strncmp(path, folder, strlen(folder)) == 0 ? NULL : "it is outside the zip";
    if (!path_is_inside(path, folder))
        return "it is a link that leads out of the level's folder; put a copy there";
    return file_is_plain(path) ? NULL : "it is not an ordinary file";
}

static const char *joined(tl_arena *arena, const char *folder, int folder_length, const char *name) {
    tl_text path = {0};
    tl_text_format(&path, "%.*s%s", folder_length, folder, name);
    const char *kept = path.exhausted ? NULL : tl_arena_string(arena, path.bytes.items, (size_t)path.bytes.count);
    tl_text_free(&path);
    return kept;
}

static void add_watch(const level_folder *in, const char *path) {
    tl_text on_disk = {0};
    content_disk_path(path, &on_disk);
    if (in->named)
        watch_add(in->named, tl_text_string(&on_disk));
    tl_text_free(&on_disk);
}

// A name that differs only in letter case works on Windows and macOS, so a level from there may have one.
static bool differs_only_in_case(const char *path) {
    tl_arena arena = {0};
    tl_text folder = {0};
    path_folder(path, &folder);
    const char **names = NULL;
    const int count = content_list(tl_text_string(&folder), &arena, &names);
    bool found = false;
    for (int i = 0; i < count && !found; i++)
        found = tl_same_word(names[i], path_file_name(path));
    tl_text_free(&folder);
    tl_arena_free(&arena);
    return found;
}

// Beside the file that names it, then in the pack's folder, and then among the game's assets. The game's own files are
// taken on trust, so that a level can be simulated without its pictures.
static const char *find(const tl_files *files, const char *from, const char *name, tl_arena *arena, const char **path) {
    const level_folder *in = (const level_folder *)files;
    const char *naming = from && *from ? from : in->level_path;
    const char *folders[] = {naming, in->root, in->assets}, *tried[TL_COUNT(folders)];
    const int lengths[] = {(int)(path_file_name(naming) - naming), (int)strlen(in->root), (int)strlen(in->assets)};
    const bool trusted = !from || (files->catalogs[0] && strcmp(from, files->catalogs[0]) == 0);
    for (int i = trusted ? TL_COUNT(folders) - 1 : 0; i < TL_COUNT(folders); i++) {
        tried[i] = joined(arena, folders[i], lengths[i], name);
        if (!tried[i])
            return "there is not enough memory";
        add_watch(in, tried[i]);
        if (!trusted && !content_exists(tried[i]))
            continue;
        const char *failure = trusted || !check_inside(tried[i], in->assets) ? NULL : check_inside(tried[i], in->root);
        if (!failure)
            *path = tried[i];
        return failure;
    }
    for (int i = 0; i < TL_COUNT(tried); i++)
        if (differs_only_in_case(tried[i]))
            return "there is a file of that name, but with other capital letters; make the two the same";
    return files->catalogs[1] ? "it is neither in the pack nor in the game's assets"
                              : "it is neither in the level's folder nor in the game's assets";
}

static const char *read_text(const tl_files *files, const char *path, tl_arena *arena, tl_file *file) {
    (void)files;
    return text_file_read(path, arena, file);
}

level_folder level_folder_open(const char *level_path, watch *named) {
    level_folder in = {.files = {.read = read_text, .find = find}, .level_path = level_path, .named = named};
    tl_text root = {0}, assets = {0};
    const bool in_pack = pack_folder_of(level_path, &root);
    if (!in_pack)
        path_folder(level_path, &root);
    asset_path("assets/", &assets);
    in.root = joined(&in.arena, "", 0, tl_text_string(&root));
    in.assets = joined(&in.arena, "", 0, tl_text_string(&assets));
    const char *sets = joined(&in.arena, tl_text_string(&assets), assets.bytes.count, "sets.json");
    if (sets && file_exists(sets)) { // a level that uses none can be simulated with no assets at all
        in.files.catalogs[0] = sets;
        add_watch(&in, sets);
    }
    if (in_pack)
        in.files.catalogs[1] = joined(&in.arena, tl_text_string(&root), root.bytes.count, "pack.json");
    if (in.files.catalogs[1])
        add_watch(&in, in.files.catalogs[1]);
    if (in.arena.exhausted) {
        in.root = "";
        in.assets = "";
    }
    tl_text_free(&root);
    tl_text_free(&assets);
    return in;
}

void level_folder_close(level_folder *folder) {
    tl_arena_free(&folder->arena);
}
