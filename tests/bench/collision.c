// Rays and sweeps, through the public library, beside the peers.
#include "bench/bench.h"
#include "bench/peer.h"
#include "core/random.h"
#include "platform/clock.h"

#include <cglm/types.h>
#include <string.h>

enum { QUERIES = 50000 };
typedef enum cast { RAY, SWEEP, CASTS } cast;
static const float LENGTHS[] = {[RAY] = 30, [SWEEP] = 1};

static void *create(const tl_bounds *boxes, int count) {
    tl_solid *solids = calloc((size_t)count, sizeof *solids);
    for (int i = 0; i < count; i++)
        solids[i].box = boxes[i];
    tl_geometry *geometry = tl_geometry_create(solids, count, NULL);
    free(solids);
    return geometry;
}

static void destroy(void *scene) {
    tl_geometry_free(scene);
}

static void rays(void *scene, const bench_query *q, int count, float *t) {
    for (int i = 0; i < count; i++)
        t[i] = tl_geometry_ray(scene, (tl_portals){0}, q[i].from, tl_add(q[i].from, q[i].move)).t;
}

static void sweeps(void *scene, const bench_query *q, int count, float *t) {
    for (int i = 0; i < count; i++)
        t[i] = tl_geometry_sweep(scene, q[i].from, tl_add(q[i].from, q[i].move), tl_v3(SWEPT_EXTENT)).t;
}

static const peer OURS = {"ours", "Throughline", create, destroy, rays, sweeps};
static const peer *const PEERS[] = {
    &OURS,
#ifdef WITH_JOLT
    &JOLT_BODIES,  &JOLT_COMPOUND,
#endif
#ifdef WITH_EMBREE
    &EMBREE_QUADS, &EMBREE_BOXES,
#endif
#ifdef WITH_BULLET
    &BULLET,
#endif
};
enum { PEER_COUNT = TL_COUNT(PEERS) };

// Each starts clear of the solids, since the engines differ over what a start inside means.
static void make_queries(const tl_geometry *geometry, tl_bounds region, cast kind, bench_query *queries) {
    tl_random random = {kind};
    const tl_vec3 clearance = tl_add(kind == RAY ? TL_ZERO : tl_v3(SWEPT_EXTENT), tl_splat(0.02f));
    for (int i = 0; i < QUERIES;) {
        bench_query *q = &queries[i];
        for (int axis = 0; axis < 3; axis++)
            q->from.raw[axis] = tl_random_between(&random, region.min.raw[axis], region.max.raw[axis]);
        const float angle = tl_random_between(&random, 0, 2 * GLM_PIf), depth = tl_random_between(&random, -0.1f, 0.1f);
        q->move = tl_scale(tl_unit(tl_v3(depth, cosf(angle), sinf(angle))), LENGTHS[kind]);
        i += !tl_geometry_sweep(geometry, q->from, q->from, clearance).hit;
    }
}

// The engines keep different skins and margins, which along a grazing path come to any distance at all. So an answer
// agrees if it lies between ours for a shape 2 cm larger and for one 2 cm smaller; a ray's smaller shape is itself.
static int count_disagreements(const tl_geometry *geometry, const bench_query *queries, cast kind, const float *t,
                               bool *confirmed) {
    const tl_vec3 extent = kind == RAY ? TL_ZERO : tl_v3(SWEPT_EXTENT), margin = tl_splat(0.02f);
    const float slack = 0.02f / LENGTHS[kind];
    int count = 0;
    for (int i = 0; i < QUERIES; i++) {
        const tl_vec3 from = queries[i].from, to = tl_add(from, queries[i].move);
        const bool differs =
            t[i] < tl_geometry_sweep(geometry, from, to, tl_add(extent, margin)).t - slack ||
            t[i] > tl_geometry_sweep(geometry, from, to, tl_max_each(tl_sub(extent, margin), TL_ZERO)).t + slack;
        count += differs;
        confirmed[i] |= !differs;
    }
    return count;
}

typedef struct contest {
    double seconds[CASTS][PEER_COUNT]; // for one query, or 0
} contest;

static void race(void *const *scenes, tl_bounds region, cast kind, double *seconds) {
    static bench_query queries[QUERIES];
    static float t[QUERIES];
    double rounds[PEER_COUNT][ROUNDS] = {0};
    int disagreements[PEER_COUNT] = {0};
    bool confirmed[QUERIES] = {0};
    make_queries(scenes[0], region, kind, queries);
    for (int turn = 0; turn < ROUNDS * PEER_COUNT; turn++) {
        const int p = turn % PEER_COUNT;
        bench_casts *casts = kind == RAY ? PEERS[p]->rays : PEERS[p]->sweeps;
        if (!casts)
            continue;
        const double start = clock_seconds();
        casts(scenes[p], queries, QUERIES, t);
        rounds[p][turn / PEER_COUNT] = (clock_seconds() - start) / QUERIES;
        if (turn < PEER_COUNT && p > 0)
            disagreements[p] = count_disagreements(scenes[0], queries, kind, t, confirmed);
    }
    for (int p = 0; p < PEER_COUNT; p++) {
        seconds[p] = timing_median(rounds[p], ROUNDS);
        if (seconds[p] > 0)
            printf(" %9.0f (%3d)", 1e9 * seconds[p], disagreements[p]);
        else
            printf(" %15s", "");
    }
    puts("");
    // Bullet's rays are themselves approximate, so on its own it is no judge.
    if (PEER_COUNT > 2 && memchr(confirmed, false, QUERIES))
        give_up("one of our answers agrees with no peer's");
}

static contest run_contest(const char *name, const tl_bounds *boxes, int count, tl_bounds region) {
    void *scenes[PEER_COUNT];
    contest c;
    for (int p = 0; p < PEER_COUNT; p++)
        scenes[p] = PEERS[p]->create(boxes, count);
    for (cast kind = 0; kind < CASTS; kind++) {
        printf("%-5s %6d %-8s", kind == RAY ? "ray" : "sweep", count, name);
        race(scenes, region, kind, c.seconds[kind]);
    }
    for (int p = 0; p < PEER_COUNT; p++)
        PEERS[p]->destroy(scenes[p]);
    return c;
}

// The level with the most solids. A ramp counts as its bounds, so that every engine has the same boxes.
static contest contest_in_campaign(const shipped *all) {
    const tl_level *level = all->levels[0].level;
    for (int i = 0; i < all->count; i++)
        level = all->levels[i].level->solids.count > level->solids.count ? all->levels[i].level : level;
    tl_bounds *boxes = calloc((size_t)level->solids.count, sizeof *boxes), region = level->bounds;
    for (int i = 0; i < level->solids.count; i++)
        boxes[i] = level->solids.shapes[i].bounds;
    region.min.x = level->lanes.x[0] - 1;
    region.max.x = level->lanes.x[level->lanes.count - 1] + 1;
    const contest c = run_contest("campaign", boxes, level->solids.count, region);
    free(boxes);
    return c;
}

static double fastest(const contest *c, cast kind, const char *family) {
    double best = 0;
    for (int p = 0; p < PEER_COUNT; p++)
        if (strcmp(PEERS[p]->family, family) == 0 && (best == 0 || c->seconds[kind][p] < best))
            best = c->seconds[kind][p];
    return best;
}

static void record_worst(const char *key, const contest *contests, int count, cast kind, const char *family,
                         double target) {
    double worst = 0;
    for (const contest *c = contests; c < contests + count && fastest(c, kind, family) > 0; c++)
        worst = fmax(worst, c->seconds[kind][0] / fastest(c, kind, family));
    if (worst > 0)
        record(key, worst, target);
    else
        printf("%s is left out, because %s was not found\n", key, family);
}

static tl_bounds scatter_region(int count) {
    return (tl_bounds){tl_v3(-1, 0, 0), tl_v3(3, scatter_side(count), scatter_side(count))};
}

void bench_collision(const shipped *all) {
    printf("Nanoseconds for a query, and how many of %d answers disagree\n%21s", QUERIES, "");
    for (int p = 0; p < PEER_COUNT; p++)
        printf(" %15s", PEERS[p]->name);
    puts("");
    contest contests[5];
    for (int i = 0, count = 100; i < 4; i++, count *= 10) {
        tl_bounds *boxes = scatter_boxes(count);
        contests[i] = run_contest("boxes", boxes, count, scatter_region(count));
        free(boxes);
    }
    contests[4] = contest_in_campaign(all);
    record_worst("ray_vs_jolt", contests, TL_COUNT(contests), RAY, "jolt", 0.5);
    record_worst("ray_vs_embree", contests, TL_COUNT(contests), RAY, "embree", 1);
    record_worst("sweep_vs_jolt", contests, TL_COUNT(contests), SWEEP, "jolt", 0.33);
}

double tick_in_jolt_sweeps(const played_level *played) {
    enum { BOXES = 1000 };
    static bench_query queries[QUERIES];
    static float t[QUERIES];
    tl_bounds *boxes = scatter_boxes(BOXES);
    tl_geometry *ours = create(boxes, BOXES);
    make_queries(ours, scatter_region(BOXES), SWEEP, queries);
    double worst = 0;
    for (int p = 0; p < PEER_COUNT; p++) {
        if (strcmp(PEERS[p]->family, "jolt") != 0)
            continue;
        void *scene = PEERS[p]->create(boxes, BOXES);
        double theirs[ROUNDS], ticks[ROUNDS];
        for (int i = 0; i < ROUNDS; i++) {
            const double start = clock_seconds();
            PEERS[p]->sweeps(scene, queries, QUERIES, t);
            theirs[i] = (clock_seconds() - start) / QUERIES;
            ticks[i] = tick_seconds(played->level, &played->solution);
        }
        worst = fmax(worst, timing_median(ticks, ROUNDS) / timing_median(theirs, ROUNDS));
        PEERS[p]->destroy(scene);
    }
    tl_geometry_free(ours);
    free(boxes);
    return worst;
}
