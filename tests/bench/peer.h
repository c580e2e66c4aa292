// What each engine is asked to do. The peers are in C++, and are built only if they are found.
#pragma once

#include <throughline/types.h>

typedef struct bench_query {
    tl_vec3 from, move;
} bench_query;

// Fills `t` with the fraction of each move at its first hit, or 1.
typedef void bench_casts(void *scene, const bench_query *queries, int count, float *t);

typedef struct peer {
    const char *family, *name; // a family may have several ways to hold a scene, of which the fastest counts
    void *(*create)(const tl_bounds *boxes, int count);
    void (*destroy)(void *scene);
    bench_casts *rays, *sweeps; // `sweeps` may be NULL
} peer;

#define SWEPT_EXTENT 0.3f, 0.3f, 0.85f

#ifdef __cplusplus
extern "C" {
#endif
extern const peer JOLT_BODIES, JOLT_COMPOUND, EMBREE_QUADS, EMBREE_BOXES, BULLET;
#ifdef __cplusplus
}
#endif
