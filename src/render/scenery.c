#include "render/scenery.h"

#include "collide/trace.h"
#include "platform/clock.h"
#include "platform/log.h"

#include <limits.h>
#include <stdlib.h>

enum { MAX_LIGHTMAP_ROWS = 2048 };

static const attribute LAYOUT[] = {
    {3, offsetof(solid_vertex, position)},    {3, offsetof(solid_vertex, normal)},
    {2, offsetof(solid_vertex, texture)},     {2, offsetof(solid_vertex, light)},
    {4, offsetof(solid_vertex, color), true},
};

bool scenery_init(scenery *s, bool flat) {
    *s = (scenery){.flat = flat, .vertices = vertex_buffer_create(LAYOUT, TL_COUNT(LAYOUT), sizeof(solid_vertex))};
    if (!shader_load(&s->solid_shader, "solid", flat ? "flat" : "solid"))
        return false;
    if (flat)
        return true;
    if (!shader_load_variant(&s->bumpy_shader, "solid", "solid", "HIGH_QUALITY"))
        return false;
    return shader_load(&s->cut_shader, "cut", "cut");
}

bool scenery_reload_shaders(scenery *s) {
    if (!shader_reload(&s->solid_shader))
        return false;
    if (!shader_reload(&s->bumpy_shader))
        return false;
    return shader_reload(&s->cut_shader);
}

static void upload_light(scenery *s) {
    const image *atlas = &s->lightmap.atlas;
    glDeleteTextures(1, &s->light);
    s->light = texture_create(atlas->width, atlas->height, atlas->pixels, GL_LINEAR);
}

static bool light_level(scenery *s, bool draft) {
    lightmap earlier = s->lightmap;
    const int max_rows = gl_clamp_to_limit(MAX_LIGHTMAP_ROWS, GL_MAX_TEXTURE_SIZE);
    const bool begun = lightmap_begin(&s->lightmap, &s->faces, s->level, max_rows);
    if (begun && draft)
        lightmap_draft(&s->lightmap, &s->faces, s->level, &earlier);
    else if (begun)
        lightmap_bake(&s->lightmap, &s->faces, s->level, INT_MAX);
    if (begun)
        upload_light(s);
    lightmap_free(&earlier);
    return begun;
}

// The list is shrunk to fit first. In the largest levels its spare capacity is hundreds of megabytes, and the driver is
// about to need memory for its own copy.
static void upload_vertices(scenery *s) {
    const size_t bytes = (size_t)s->mesh.vertices.count * sizeof(solid_vertex);
    solid_vertex *trimmed = realloc(s->mesh.vertices.items, bytes + 1);
    if (trimmed)
        s->mesh.vertices.items = trimmed;
    vertex_buffer_fill(&s->vertices, s->mesh.vertices.items, bytes, GL_STATIC_DRAW);
}

static bool build_mesh(scenery *s, bool draft) {
    if (!faces_build(&s->faces, s->level))
        return false;
    if (s->flat)
        return solid_mesh_build(&s->mesh, &s->faces, NULL, s->level);
    if (!light_level(s, draft))
        return false;
    return solid_mesh_build(&s->mesh, &s->faces, &s->lightmap, s->level);
}

static tl_look look_of_batch(const tl_level *level, int material) {
    if (material == BATCH_TRIM)
        return (tl_look){.scale = 1};
    return material == BATCH_CUT ? level->theme->cut : tl_level_look(level, material);
}

void scenery_load_textures(scenery *s, texture_cache *cache) {
    for (int i = 0; i <= BATCH_TRIM; i++)
        s->textures[i] = (batch_textures){0};
    for (int i = 0; i < s->mesh.batches.count; i++) {
        const int material = s->mesh.batches.items[i].material;
        if (s->textures[material].picture)
            continue;
        const tl_look look = look_of_batch(s->level, material);
        const texture picture = textures_get(cache, look.texture, STAND_IN_PLAIN);
        s->textures[material] =
            (batch_textures){.picture = picture.name,
                             .normal_map = textures_get(cache, look.normal, STAND_IN_FLAT_NORMAL).name,
                             .repeats = {{1 / look.scale, picture.aspect / look.scale}}};
    }
}

bool scenery_set_level(scenery *s, const tl_level *level, texture_cache *textures, bool draft) {
    solid_mesh_free(&s->mesh);
    faces_free(&s->faces);
    s->level = level;
    const bool built = build_mesh(s, draft);
    if (!built || !draft)
        faces_free(&s->faces);
    if (built)
        upload_vertices(s);
    if (built && !s->flat)
        scenery_load_textures(s, textures);
    free(s->mesh.vertices.items);
    s->mesh.vertices.items = NULL;
    if (!built)
        return log_error("there is not enough memory to draw the level");
    return true;
}

void scenery_refine(scenery *s, double seconds) {
    enum { TEXELS_AT_A_TIME = 128 };
    if (!s->faces.faces.count)
        return;
    const double until = clock_seconds() + seconds;
    bool more;
    do
        more = lightmap_bake(&s->lightmap, &s->faces, s->level, TEXELS_AT_A_TIME);
    while (more && clock_seconds() < until);
    upload_light(s);
    if (!more)
        faces_free(&s->faces);
}

void scenery_free(scenery *s) {
    faces_free(&s->faces);
    lightmap_free(&s->lightmap);
    shader_free(&s->solid_shader);
    shader_free(&s->bumpy_shader);
    shader_free(&s->cut_shader);
    glDeleteTextures(1, &s->light);
    vertex_buffer_free(&s->vertices);
    solid_mesh_free(&s->mesh);
}

static bool eye_is_in_solid(const scenery *s, const view *v) {
    const tl_query point = {.from = v->camera.eye, .to = v->camera.eye, .options = TL_TRACE_SKIP_CUTAWAY};
    return !tl_trace_clear(&(tl_scene){.solids = &s->level->solids}, &point);
}

// The cross-section is lit evenly, so it has a cheaper shader.
static const shader *shader_for(const scenery *s, int material, const lighting *light) {
    if (s->flat)
        return &s->solid_shader;
    if (material == BATCH_CUT)
        return &s->cut_shader;
    return light->normal_maps && material != BATCH_TRIM ? &s->bumpy_shader : &s->solid_shader;
}

static void use_material(const scenery *s, int material, const view *v, const lighting *light) {
    const shader *with = shader_for(s, material, light);
    shader_use(with, v, light);
    shader_set_int(with, "lightmap", 1);
    shader_set_int(with, "normal_map", 2);
    shader_set_vec2(with, "repeats", s->textures[material].repeats);
    texture_bind(0, s->textures[material].picture);
    texture_bind(2, s->textures[material].normal_map);
}

void scenery_draw_solids(const scenery *s, const view *v, const lighting *light) {
    const bool shown[FACE_GROUP_COUNT] = {
        [FACES_DRAWN] = true, [FACES_CUTAWAY] = v->depth > 0, [FACES_BURIED] = v->depth == 0 && eye_is_in_solid(s, v)};
    texture_bind(1, s->light);
    glBindVertexArray(s->vertices.array);
    glDepthFunc(GL_LESS); // close to the eye, a portal and its wall are clamped to one depth, and the portal must stay
    int in_use = -1;
    for (int i = 0; i < s->mesh.batches.count; i++) {
        const batch *b = &s->mesh.batches.items[i];
        if (!shown[b->group] || !b->count || !view_sees_box(v, b->bounds))
            continue;
        if (b->material != in_use)
            use_material(s, b->material, v, light);
        in_use = b->material;
        glDrawArrays(GL_TRIANGLES, b->first, b->count);
    }
    glDepthFunc(GL_LEQUAL);
}
