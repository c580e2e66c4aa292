#include "cli/state_json.h"
#include "content/level_folder.h"
#include "content/load.h"
#include "fuzz/fuzz.h"
#include "platform/files.h"
#include "render/casters.h"
#include "render/draw_list_build.h"
#include "render/solid_mesh.h"
#include "replay/interpolate.h"

#include <jansson.h>
#include <unistd.h>

void require_plain_text(const tl_text *text) {
    for (const char *at = tl_text_string(text), *end = at + text->bytes.count; at < end;) {
        uint32_t c;
        const int length = tl_utf8_read(at, &c);
        REQUIRE(length && (c == '\n' || (c >= 0x20 && c < 0x7F) || c >= 0xA0));
        at += length;
    }
}

void require_json(const tl_text *text) {
    require_plain_text(text);
    json_t *value = json_loads(tl_text_string(text), JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, NULL);
    REQUIRE(value);
    json_decref(value);
}

void finish_report(tl_report *report, bool succeeded) {
    tl_text text = {0};
    REQUIRE(succeeded || report->errors);
    tl_report_write(report, &text);
    require_plain_text(&text);
    tl_text_free(&text);
    tl_report_free(report);
}

const tl_files *fuzz_assets(void) {
    static level_folder folder;
    if (!folder.level_path)
        folder = level_folder_open(SOURCE_DIR "/assets/level.json", NULL);
    return &folder.files;
}

const tl_level *fuzz_sandbox(void) {
    static const tl_level *level;
    level = level ? level : load_level(SOURCE_DIR "/assets/sandbox/sandbox.json");
    return level;
}

static void build_picture(const tl_game *game, const anim_state *memory) {
    face_set faces = {0};
    lamp_set lamps = {0};
    casters shadows = {0};
    lightmap light = {0};
    solid_mesh mesh = {0};
    shape_set shapes = {0};
    draw_list parts = {0};
    REQUIRE(lamps_init(&lamps, game->level) && casters_init(&shadows, game->level));
    REQUIRE(faces_build(&faces, game->level, sector_of_whole_level(game->level)));
    REQUIRE(lightmap_begin(&light, &faces, game->level, &lamps, shadows.scene, 2048));
    REQUIRE(shapes_build(&shapes, game->level));
    lightmap_bake(&light, &faces, game->level, 1);
    REQUIRE(solid_mesh_build(&mesh, &faces, &light, game->level));
    draw_list_build(&parts, &(render_frame){game, memory, 0.5f, tl_interpolate_view(game, 0.5f)}, &shapes);
    draw_list_free(&parts);
    shapes_free(&shapes);
    solid_mesh_free(&mesh);
    lightmap_free(&light);
    casters_free(&shadows);
    lamps_free(&lamps);
    faces_free(&faces);
}

void exercise_level(const tl_level *level) {
    tl_game *game = tl_game_create(level, TL_DEFAULT_ASPECT);
    anim_state memory;
    tl_text state = {0};
    REQUIRE(game && anim_state_init(&memory, game));
    for (int tick = 0; tick < 96; tick++) {
        const int beat = tick / 8;
        const tl_input input = {beat % 5 ? 1 : -1,
                                beat == 9,
                                (tl_fire)(beat % 3),
                                beat % 4 == 1,
                                beat % 2,
                                beat == 7,
                                {{0.3f + 0.04f * (float)beat, 0.7f - 0.03f * (float)beat}},
                                beat < 10 ? TL_DEFAULT_ASPECT : 1};
        tl_game_tick(game, &input);
        anim_state_tick(&memory, game);
    }
    for (tl_actor_id id = TL_PLAYER; id < level->actor_count; id++)
        REQUIRE(isfinite(tl_length(game->actors[id].position)) && isfinite(tl_length(game->bodies[id].velocity)));
    REQUIRE(isfinite(tl_length(game->sim->camera.pose.position)));
    state_write(game, &state);
    require_json(&state);
    build_picture(game, &memory);
    tl_text_free(&state);
    anim_state_free(&memory);
    tl_game_free(game);
}

static char folder[64];

static const char *path_of(const char *name) {
    static char path[256];
    snprintf(path, sizeof path, "%s%s", fuzz_folder(), name);
    return path;
}

void fuzz_empty_folder(void) {
    tl_arena arena = {0};
    const char **names = NULL;
    for (int i = folder_list(fuzz_folder(), &arena, &names) - 1; i >= 0; i--)
        remove(path_of(names[i]));
    tl_arena_free(&arena);
}

static void remove_folder(void) {
    fuzz_empty_folder();
    rmdir(folder);
}

const char *fuzz_folder(void) {
    if (!*folder) {
        char pattern[] = "/tmp/throughline-fuzz-XXXXXX";
        REQUIRE(mkdtemp(pattern));
        snprintf(folder, sizeof folder, "%s/", pattern);
        atexit(remove_folder);
    }
    return folder;
}

const char *fuzz_write(const char *name, const uint8_t *data, size_t size) {
    FILE *file = fopen(path_of(name), "wb");
    REQUIRE(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
    return path_of(name);
}
