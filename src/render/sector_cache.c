#include "render/sector_cache.h"

#include "platform/clock.h"

#include <limits.h>
#include <stdlib.h>

enum { MAX_LIGHTMAP_ROWS = 2048, TEXELS_AT_A_TIME = 128 };
enum { MAX_VERTICES = 1000000 };       // in all the models: 44 MB, or some 15,000 boxes
enum { RECENT_VIEWS = 2 * MAX_VIEWS }; // enough to include all the last frame's views

static const float OVERHANG = 0.25f; // a trim reaches this far beyond its sector at most

static const attribute LAYOUT[] = {
    {3, offsetof(solid_vertex, position)},    {3, offsetof(solid_vertex, normal)},
    {2, offsetof(solid_vertex, texture)},     {2, offsetof(solid_vertex, light)},
    {4, offsetof(solid_vertex, color), true},
};

static void free_model(sector_model *model) {
    vertex_buffer_free(&model->vertices);
    glDeleteTextures(1, &model->light);
    solid_mesh_free(&model->mesh);
    faces_free(&model->faces);
    lightmap_free(&model->lightmap);
    *model = (sector_model){0};
}

static void upload_light(sector_model *model) {
    const image *atlas = &model->lightmap.atlas;
    glDeleteTextures(1, &model->light);
    model->light = texture_create(atlas->width, atlas->height, atlas->pixels, GL_LINEAR);
}

static bool light_model(const sector_cache *cache, sector_model *model, const lightmap *earlier) {
    const int max_rows = gl_clamp_to_limit(MAX_LIGHTMAP_ROWS, GL_MAX_TEXTURE_SIZE);
    if (!lightmap_begin(&model->lightmap, &model->faces, cache->level, &cache->lamps, cache->casters.scene, max_rows))
        return false;
    if (cache->draft)
        lightmap_draft(&model->lightmap, &model->faces, cache->level, earlier);
    else
        lightmap_bake(&model->lightmap, &model->faces, cache->level, INT_MAX);
    upload_light(model);
    return true;
}

static void upload_vertices(sector_model *model) {
    solid_mesh *mesh = &model->mesh;
    model->vertices = vertex_buffer_create(LAYOUT, TL_COUNT(LAYOUT), sizeof(solid_vertex));
    vertex_buffer_fill(&model->vertices, mesh->vertices.items, (size_t)mesh->vertices.count * sizeof(solid_vertex),
                       GL_STATIC_DRAW);
    free(mesh->vertices.items);
    mesh->vertices.items = NULL;
}

static bool build_model(sector_cache *cache, int index, const lightmap *earlier) {
    sector_model *model = &cache->models[index];
    bool built = faces_build(&model->faces, cache->level, cache->sectors.items[index]);
    if (built && !cache->flat)
        built = light_model(cache, model, earlier);
    if (built)
        built = solid_mesh_build(&model->mesh, &model->faces, cache->flat ? NULL : &model->lightmap, cache->level);
    if (!built) {
        free_model(model);
        return false;
    }
    if (!cache->draft)
        faces_free(&model->faces);
    upload_vertices(model);
    return true;
}

static bool begin_level(sector_cache *cache) {
    if (!lamps_init(&cache->lamps, cache->level))
        return false;
    if (!casters_init(&cache->casters, cache->level))
        return false;
    if (!sectors_divide(&cache->sectors, cache->level))
        return false;
    cache->models = calloc((size_t)cache->sectors.count, sizeof *cache->models);
    cache->last_seen = calloc((size_t)cache->sectors.count, sizeof *cache->last_seen);
    return cache->models && cache->last_seen;
}

bool sector_cache_set_level(sector_cache *cache, const tl_level *level, bool flat, bool draft) {
    lightmap earlier = {0};
    if (cache->models) {
        earlier = cache->models[0].lightmap;
        cache->models[0].lightmap = (lightmap){0};
    }
    sector_cache_free(cache);
    *cache = (sector_cache){.level = level, .flat = flat, .draft = draft && !flat};
    bool ready = begin_level(cache);
    if (ready && cache->sectors.count == 1)
        ready = build_model(cache, 0, &earlier);
    lightmap_free(&earlier);
    if (!ready)
        sector_cache_free(cache);
    return ready;
}

void sector_cache_free(sector_cache *cache) {
    for (int i = 0; cache->models && i < cache->sectors.count; i++)
        free_model(&cache->models[i]);
    free(cache->models);
    free(cache->last_seen);
    free(cache->sectors.items);
    lamps_free(&cache->lamps);
    casters_free(&cache->casters);
    *cache = (sector_cache){0};
}

// Drops the models that were seen longest ago, until the rest are within the limit.
static void make_room(sector_cache *cache) {
    for (;;) {
        int64_t vertices = 0;
        int oldest = -1;
        for (int i = 0; i < cache->sectors.count; i++) {
            const int count = cache->models[i].mesh.vertices.count;
            vertices += count;
            if (count > 0 && (oldest < 0 || cache->last_seen[i] < cache->last_seen[oldest]))
                oldest = i;
        }
        if (vertices <= MAX_VERTICES)
            return;
        free_model(&cache->models[oldest]);
    }
}

// If the sector was seen only just now and has been dropped already, more is in view than the limit allows. Then the
// limit gives way, or every frame would build everything again.
static void build_for_view(sector_cache *cache, int index) {
    const int64_t last_seen = cache->last_seen[index];
    if (last_seen == 0 || cache->views - last_seen > RECENT_VIEWS)
        make_room(cache);
    if (!build_model(cache, index, &(lightmap){0}))
        cache->exhausted = true;
}

const sector_model *sector_cache_next_seen(sector_cache *cache, const view *v, int *next) {
    if (*next == 0)
        cache->views++;
    for (int i = *next; i < cache->sectors.count; i++) {
        if (!view_sees_box(v, tl_bounds_grow(cache->sectors.items[i].bounds, tl_splat(OVERHANG))))
            continue;
        if (!cache->models[i].vertices.array)
            build_for_view(cache, i);
        cache->last_seen[i] = cache->views;
        *next = i + 1;
        return cache->exhausted ? NULL : &cache->models[i];
    }
    return NULL;
}

// The first model whose light is still a draft, or NULL.
static sector_model *first_draft(const sector_cache *cache) {
    for (int i = 0; i < cache->sectors.count; i++)
        if (cache->models[i].faces.faces.count > 0)
            return &cache->models[i];
    return NULL;
}

void sector_cache_refine(sector_cache *cache, double seconds) {
    sector_model *model = first_draft(cache);
    if (!model)
        return;
    const double until = clock_seconds() + seconds;
    bool more;
    do
        more = lightmap_bake(&model->lightmap, &model->faces, cache->level, TEXELS_AT_A_TIME);
    while (more && clock_seconds() < until);
    upload_light(model);
    if (!more)
        faces_free(&model->faces);
}

bool sector_cache_is_refining(const sector_cache *cache) {
    return first_draft(cache) != NULL;
}
