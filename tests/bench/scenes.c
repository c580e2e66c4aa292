#include "bench/bench.h"
#include "content/level_folder.h"
#include "content/solution.h"
#include "core/random.h"

float scatter_side(int count) {
    return sqrtf(40.0f * (float)count);
}

tl_bounds *scatter_boxes(int count) {
    const float side = scatter_side(count);
    const float lows[] = {-1, 0, 0, 0.5f, 0.25f, 0.25f}, highs[] = {3, side, side, 2, 3, 2};
    tl_random random = {(uint64_t)count};
    tl_bounds *boxes = calloc((size_t)count, sizeof *boxes);
    for (int i = 0; i < count; i++) {
        float n[6];
        for (int k = 0; k < 6; k++)
            n[k] = tl_random_between(&random, lows[k], highs[k]);
        boxes[i] = tl_bounds_around(tl_v3(n[0], n[1], n[2]), tl_v3(n[3], n[4], n[5]));
    }
    return boxes;
}

void write_boxes(const tl_bounds *boxes, int count, float side, float shift, tl_text *out) {
    for (const tl_bounds *b = boxes; b < boxes + count; b++)
        if (tl_max_component(tl_bounds_centre(*b)) <= side)
            tl_text_format(out, "{\"min\": [%.2f, %.2f, %.2f], \"max\": [%.2f, %.2f, %.2f]},\n", b->min.x,
                           b->min.y + shift, b->min.z, b->max.x, b->max.y + shift, b->max.z);
}

tl_level *level_from_text(const tl_text *text) {
    tl_report report = {0};
    level_folder folder = level_folder_open("generated.json", NULL);
    tl_level *level = tl_game_read_level(&(tl_file){"generated.json", text->bytes.items, (size_t)text->bytes.count},
                                         &folder.files, &report);
    level_folder_close(&folder);
    print_report(&report);
    tl_report_free(&report);
    if (!level)
        give_up("a generated level has errors");
    return level;
}

shipped shipped_load(void) {
    shipped all = {0};
    tl_report report = {0};
    tl_text path = {0};
    campaign_path(&path);
    pack_read(tl_text_string(&path), &all.campaign, &report);
    tl_text_free(&path);
    tl_report_free(&report);
    all.count = all.campaign.count;
    all.levels = TL_NEW(&all.campaign.arena, played_level, all.count);
    for (int i = 0; i < all.count; i++) {
        played_level *p = &all.levels[i];
        tl_text solution = {0};
        p->path = all.campaign.levels[i].path;
        solution_path_of(p->path, &solution);
        p->level = load_level(p->path);
        if (!p->level || !load_replay(tl_text_string(&solution), &p->solution))
            give_up("the campaign does not load");
        tl_text_free(&solution);
    }
    return all;
}

void shipped_free(shipped *all) {
    for (int i = 0; i < all->count; i++) {
        tl_level_free(all->levels[i].level);
        tl_replay_free(&all->levels[i].solution);
    }
    pack_free(&all->campaign);
}
