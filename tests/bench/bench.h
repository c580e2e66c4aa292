// The benchmarks. Each part prints its times, and records its ratios.
#pragma once

#include "cli/timing.h"
#include "content/load.h"
#include "content/pack.h"
#include "platform/window.h"

#include <stdio.h>
#include <stdlib.h>

// Whatever is compared takes turns this many times, and its median counts.
enum { ROUNDS = 9 };

void record(const char *key, double value, double target); // lower is better
void record_at_least(const char *key, double value, double target);
_Noreturn void give_up(const char *why);

// ---- Scenes

// `count` boxes, one to 40 square metres. Free them.
tl_bounds *scatter_boxes(int count);
float scatter_side(int count);

// Adds the boxes that lie within `side` of the origin, moved along Y, to a level's list of solids.
void write_boxes(const tl_bounds *boxes, int count, float side, float shift, tl_text *out);
tl_level *level_from_text(const tl_text *text);

typedef struct played_level {
    const char *path;
    tl_level *level;
    tl_replay solution;
} played_level;

typedef struct shipped {
    pack campaign;
    played_level *levels;
    int count;
} shipped;

shipped shipped_load(void);
void shipped_free(shipped *all);

// ---- Parts

void bench_collision(const shipped *all);
void bench_simulation(const shipped *all);
void bench_growth(void);
void bench_rewind(void);
void bench_solve(const shipped *all);
void bench_frames(const shipped *all);
void bench_budget(const shipped *all);
// Runs a Python script of this folder on the game's program, and records each line that it prints: KEY VALUE TARGET.
void bench_script(const char *name);

double tick_seconds(const tl_level *level, const tl_replay *replay);
// A level's tick, in Jolt's sweeps among 1,000 boxes. 0 without Jolt.
double tick_in_jolt_sweeps(const played_level *played);
