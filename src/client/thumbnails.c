#include "client/thumbnails.h"

#include "content/level_folder.h"
#include "content/load.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 512, HEIGHT = 288 };
enum { MAX_BYTES = 256 * 1024, MAX_SOLIDS = 4000 };
enum { KEPT_EITHER_SIDE = 60 }; // levels, so that a long pack does not fill the memory

// The design's checks are left out, since they only warn, and take time.
static tl_level *read_quickly(const char *path) {
    tl_arena arena = {0};
    tl_report report = {0};
    tl_file file;
    level_folder folder = level_folder_open(path, NULL);
    tl_level *level = NULL;
    if (read_input(path, &arena, &file, &report) && file.size <= MAX_BYTES)
        level = tl_game_read_level(&file, &folder.files, &report);
    level_folder_close(&folder);
    tl_arena_free(&arena);
    tl_report_free(&report);
    return level;
}

static canvas_picture draw(renderer *r, const tl_level *level) {
    canvas_picture picture = {0};
    tl_game *game = start_game(level, (float)WIDTH / HEIGHT);
    anim_state anim = {0};
    if (game && anim_state_init(&anim, game)) {
        const render_frame frame = {.game = game,
                                    .anim = &anim,
                                    .alpha = 1,
                                    .calm = true,
                                    .camera = tl_view_from_camera(&game->sim->camera.pose, (float)WIDTH / HEIGHT)};
        image pixels = {0};
        if (renderer_draw(r, &frame, &(frame_options){.width = WIDTH, .height = HEIGHT, .recursion = 1}) &&
            renderer_read(r, &pixels))
            picture = canvas_picture_create(&pixels);
        image_free(&pixels);
    }
    anim_state_free(&anim);
    tl_game_free(game);
    return picture;
}

static void finish(thumbnails *t, canvas_picture picture) {
    t->of_level[t->level_index] = (thumbnail){.tried = true, .picture = picture};
    tl_level_free(t->level);
    t->level = NULL;
    t->presented = false;
    for (int i = 0; i < MAX_PACK_LEVELS; i++) {
        if (abs(i - t->level_index) > KEPT_EITHER_SIDE) {
            canvas_picture_free(&t->of_level[i].picture);
            t->of_level[i].tried = false;
        }
    }
}

void thumbnails_work(thumbnails *t, const pack *p, int level_index) {
    bool going = true, postponed = false;
    if (!t->level) {
        t->level_index = level_index;
        t->level = read_quickly(p->levels[level_index].path);
        going = t->level && t->level->solids.count <= MAX_SOLIDS;
    } else if (!t->renderer) {
        t->renderer = renderer_create(RENDER_LIT);
        going = t->renderer != NULL;
    } else if (!t->presented) {
        t->presented = renderer_draft_level(t->renderer, t->level);
        postponed = t->presented && renderer_awaits_textures(t->renderer);
        going = t->presented && !postponed;
    } else {
        finish(t, draw(t->renderer, t->level));
    }
    if (!going)
        finish(t, (canvas_picture){0});
    t->of_level[t->level_index].postponed = postponed;
}

void thumbnails_retry_postponed(thumbnails *t) {
    for (int i = 0; i < MAX_PACK_LEVELS; i++)
        if (t->of_level[i].postponed)
            t->of_level[i] = (thumbnail){0};
}

void thumbnails_free(thumbnails *t) {
    for (int i = 0; i < MAX_PACK_LEVELS; i++)
        canvas_picture_free(&t->of_level[i].picture);
    renderer_free(t->renderer);
    tl_level_free(t->level);
    memset(t, 0, sizeof *t);
}
