#include "content/media.h"

#include "content/content_file.h"
#include "level/obj.h"
#include "platform/assets.h"
#include "platform/page.h"

#include <stdlib.h>
#include <string.h>

static const char TOO_LARGE[] = "it is larger than 64 MiB, which is the limit";

// Past the end of the file there are zeros.
static uint64_t number_at(file_bytes file, size_t offset, int size, bool big_endian) {
    uint64_t number = 0;
    for (int i = 0; i < size; i++) {
        const size_t at = offset + (size_t)(big_endian ? i : size - 1 - i);
        number = number << 8 | (at < file.size ? (uint8_t)file.bytes[at] : 0);
    }
    return number;
}

static bool has_at(file_bytes file, size_t offset, const char *mark) {
    return offset + strlen(mark) <= file.size && memcmp(file.bytes + offset, mark, strlen(mark)) == 0;
}

// ---- Pictures

static uint64_t larger_side(file_bytes file, size_t offset, int size) {
    const uint64_t first = number_at(file, offset, size, true),
                   second = number_at(file, offset + (size_t)size, size, true);
    return first > second ? first : second;
}

// A JPEG is a chain of segments, one of which starts the frame and gives its size. 0 if there is none.
static uint64_t jpeg_side(file_bytes file) {
    enum { BASELINE = 0xFFC0, PROGRESSIVE = 0xFFC2 };
    for (size_t at = 2; has_at(file, at, "\xFF"); at += 2 + (size_t)number_at(file, at + 2, 2, true)) {
        const uint64_t marker = number_at(file, at, 2, true);
        if (marker >= BASELINE && marker <= PROGRESSIVE)
            return larger_side(file, at + 5, 2);
    }
    return 0;
}

static const char *fault_of_picture(file_bytes file) {
    const bool png = has_at(file, 0, "\x89PNG") && has_at(file, 12, "IHDR");
    if (!png && !has_at(file, 0, "\xFF\xD8"))
        return "it is not a PNG or JPEG picture, whatever its name says; export it as one";
    const uint64_t side = png ? larger_side(file, 16, 4) : jpeg_side(file);
    if (side > MAX_TEXTURE_SIDE)
        return "it is more than 2,048 pixels wide or high, which is the limit; scale it down";
    if (file.size > TL_MAX_FILE_BYTES)
        return TOO_LARGE;
    return side ? NULL : "the picture is damaged or cut short";
}

const char *media_read_picture(const char *path, image *picture) {
    *picture = (image){0};
    tl_arena arena = {0};
    file_bytes file;
    const char *failure = content_read(path, TL_MAX_FILE_BYTES, &arena, &file);
    if (!failure)
        failure = fault_of_picture(file);
    if (!failure && !image_decode(picture, file))
        failure = "the picture is damaged or cut short";
    tl_arena_free(&arena);
    return failure;
}

// ---- Music

// An Ogg file is a chain of pages, each of which says how many samples have been played by its end. The first page
// holds Vorbis's own header.
static const char *fault_of_music(file_bytes file) {
    enum { FLAGS = 5, SAMPLES = 6, SEGMENTS = 26, VORBIS = 28, CHANNELS = 39, RATE = 40, LAST_PAGE = 4 };
    if (!has_at(file, 0, "OggS") || !has_at(file, VORBIS, "\x01vorbis"))
        return "it is not Ogg Vorbis, whatever its name says; export it as that, not as Opus or MP3";
    if (file.size > TL_MAX_FILE_BYTES)
        return TOO_LARGE;
    if (number_at(file, CHANNELS, 1, false) > 2 || number_at(file, RATE, 4, false) > 48000)
        return "music must be mono or stereo, at up to 48,000 samples a second";
    size_t page = 0, next = 0;
    while (has_at(file, next, "OggS")) {
        page = next;
        const size_t segments = (size_t)number_at(file, page + SEGMENTS, 1, false);
        next = page + SEGMENTS + 1 + segments;
        for (size_t i = 1; i <= segments; i++)
            next += (size_t)number_at(file, page + SEGMENTS + i, 1, false);
        if (number_at(file, page + FLAGS, 1, false) & LAST_PAGE)
            break;
    }
    if (next > file.size || !(number_at(file, page + FLAGS, 1, false) & LAST_PAGE))
        return "the music is damaged or cut short";
    if (has_at(file, next, "OggS"))
        return "it is several pieces of music joined end to end; export it as one";
    if (number_at(file, page + SAMPLES, 8, false) > number_at(file, RATE, 4, false) * MAX_MUSIC_SECONDS)
        return "it is longer than six minutes, which is the limit";
    return NULL;
}

const char *media_read_music(const char *path, tl_arena *arena, file_bytes *ogg) {
    const char *failure = content_read(path, TL_MAX_FILE_BYTES, arena, ogg);
    return failure ? failure : fault_of_music(*ogg);
}

// ---- Fetching

bool media_is_here(const char *path) {
    return !PAGE || !path || PAGE->fetch(path);
}

static void fetch(const char *path, bool *all_here) {
    if (!media_is_here(path))
        *all_here = false;
}

static void fetch_look(tl_look look, bool *all_here) {
    fetch(look.texture, all_here);
    fetch(look.normal, all_here);
}

static void fetch_materials(const tl_level *level, bool *all_here) {
    bool used[TL_MAX_MATERIALS] = {0};
    for (int i = 0; i < level->solids.count; i++)
        used[level->solids.surfaces[i].material] = true;
    for (tl_actor_id id = TL_FIRST_ENTITY; id < level->actor_count; id++) {
        const tl_entity *entity = &level->entities[id];
        used[entity->material] = true;
        for (int i = 0; entity->model && i < entity->model->material_count; i++)
            fetch(entity->model->materials[i].texture, all_here);
    }
    for (int i = 0; i < level->catalog.material_count; i++) {
        if (!used[i])
            continue;
        fetch_look(tl_level_look(level, i), all_here);
        fetch_look(tl_level_look(level, tl_level_face_material(level, i, tl_v3(0, 0, 1))), all_here);
    }
}

// The pictures come first, since they are missed the most.
bool media_fetch(const tl_level *level) {
    const tl_theme *theme = level->theme;
    bool all_here = true;
    fetch_materials(level, &all_here);
    fetch_look(theme->cut, &all_here);
    for (int i = 0; i < theme->backdrop.layer_count; i++)
        fetch(theme->backdrop.layers[i].texture, &all_here);
    for (int i = 0; i < level->music.layer_count; i++)
        fetch(level->music.layers[i], &all_here);
    fetch(theme->room_tone, &all_here);
    fetch(theme->sting, &all_here);
    return all_here;
}

// ---- Checking

typedef struct checker {
    checked_media *checked;
    tl_report *report;
    tl_text assets;
} checker;

// The game's own files are checked by its tests.
static bool is_due(checker *c, const char *path) {
    if (!path || strncmp(path, tl_text_string(&c->assets), (size_t)c->assets.bytes.count) == 0)
        return false;
    for (int i = 0; i < c->checked->paths.count; i++)
        if (strcmp(c->checked->paths.items[i], path) == 0)
            return false;
    const char *kept = tl_arena_string(&c->checked->arena, path, strlen(path));
    if (kept)
        (void)TL_PUSH(c->checked->paths, kept);
    return true;
}

static void report_failure(const checker *c, const char *path, const char *failure) {
    if (failure)
        tl_report_add(c->report, TL_ERROR, &(tl_source){path, "", 0}, 0, "cannot use this file: %s", failure);
}

static void check_picture(checker *c, const char *path) {
    image picture = {0};
    if (is_due(c, path))
        report_failure(c, path, media_read_picture(path, &picture));
    image_free(&picture);
}

static void check_look(checker *c, tl_look look) {
    check_picture(c, look.texture);
    check_picture(c, look.normal);
}

static void check_sound(checker *c, const char *path) {
    tl_arena arena = {0};
    file_bytes ogg;
    if (is_due(c, path))
        report_failure(c, path, media_read_music(path, &arena, &ogg));
    tl_arena_free(&arena);
}

static void check_music(checker *c, const tl_music *music) {
    for (int i = 0; i < music->layer_count; i++)
        check_sound(c, music->layers[i]);
}

static void check_theme(checker *c, const tl_theme *theme) {
    for (int i = 0; i < theme->backdrop.layer_count; i++)
        check_picture(c, theme->backdrop.layers[i].texture);
    for (int i = 0; i < theme->restyle_count; i++)
        check_look(c, theme->restyles[i].look);
    check_look(c, theme->cut);
    check_music(c, &theme->music);
    check_sound(c, theme->room_tone);
    check_sound(c, theme->sting);
}

void media_check(const tl_level *level, checked_media *checked, tl_report *report) {
    checker c = {.checked = checked, .report = report};
    asset_path("assets/", &c.assets);
    for (int i = 0; i < level->catalog.material_count; i++)
        check_look(&c, level->catalog.materials[i].look);
    for (int i = 0; i < level->catalog.theme_count; i++)
        check_theme(&c, &level->catalog.themes[i]);
    check_music(&c, &level->music);
    for (tl_actor_id id = TL_FIRST_ENTITY; id < level->actor_count; id++) {
        const tl_model *model = level->entities[id].model;
        for (int i = 0; model && i < model->material_count; i++)
            check_picture(&c, model->materials[i].texture);
    }
    tl_text_free(&c.assets);
}

void checked_media_free(checked_media *checked) {
    free(checked->paths.items);
    tl_arena_free(&checked->arena);
}
