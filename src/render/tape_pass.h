// Marks the lanes on the floor, like tape on a stage, in a level that has more than one. The strips are found once for
// each level, and the shader picks out the robot's lane.
#pragma once

#include "level/level.h"
#include "render/shading.h"

typedef struct tape_pass {
    shader shader;
    vertex_buffer vertices;
    int vertex_count;
    TL_LIST(tl_bounds) batches; // for culling: the bounds of each run of strips
} tape_pass;

// These two are false, with a message, on failure.
bool tape_pass_init(tape_pass *pass);
bool tape_pass_set_level(tape_pass *pass, const tl_level *level);
void tape_pass_free(tape_pass *pass);

// Call it after the floors and the portals' openings.
void tape_pass_draw(const tape_pass *pass, float player_x, const view *v, const lighting *light);
