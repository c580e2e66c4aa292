#include "render/scenery.h"

#include "collide/trace.h"
#include "platform/log.h"

bool scenery_init(scenery *s, bool flat) {
    *s = (scenery){.flat = flat};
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

static tl_look look_of_batch(const tl_level *level, int material) {
    if (material == BATCH_TRIM)
        return (tl_look){.scale = 1};
    return material == BATCH_CUT ? level->theme->cut : tl_level_look(level, material);
}

void scenery_load_textures(scenery *s, texture_cache *cache) {
    bool used[BATCH_TRIM + 1] = {0};
    solid_mesh_mark_materials(s->level, used);
    for (int material = 0; material <= BATCH_TRIM; material++) {
        if (!used[material])
            continue;
        const tl_look look = look_of_batch(s->level, material);
        const texture picture = textures_get(cache, look.texture, STAND_IN_PLAIN);
        s->textures[material] =
            (batch_textures){.picture = picture,
                             .normal_map = textures_get(cache, look.normal, STAND_IN_FLAT_NORMAL).name,
                             .repeats = {{1 / look.scale, picture.aspect / look.scale}}};
    }
}

bool scenery_set_level(scenery *s, const tl_level *level, texture_cache *textures, bool draft) {
    s->level = level;
    if (!sector_cache_set_level(&s->sectors, level, s->flat, draft))
        return log_error("there is not enough memory to draw the level");
    if (!s->flat)
        scenery_load_textures(s, textures);
    return true;
}

void scenery_free(scenery *s) {
    sector_cache_free(&s->sectors);
    shader_free(&s->solid_shader);
    shader_free(&s->bumpy_shader);
    shader_free(&s->cut_shader);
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
    return light->high_quality && material != BATCH_TRIM ? &s->bumpy_shader : &s->solid_shader;
}

static void use_material(const scenery *s, int material, const view *v, const lighting *light) {
    const shader *with = shader_for(s, material, light);
    shader_use(with, v, light);
    shader_set_int(with, "lightmap", 1);
    shader_set_int(with, "normal_map", 2);
    shader_set_vec2(with, "repeats", s->textures[material].repeats);
    texture_bind(2, s->textures[material].normal_map);
}

static GLuint picture_for(const scenery *s, const batch *b, const view *v, const lighting *light) {
    const batch_textures *t = &s->textures[b->material];
    const float pixel_size = b->frontal ? wall_pixel_size(v, light, b->bounds.min.x, b->bounds.max.x) : 0;
    return texture_for_wall(&t->picture, t->repeats, pixel_size);
}

static void draw_sector(const scenery *s, const sector_model *model, const bool shown[FACE_GROUP_COUNT], const view *v,
                        const lighting *light) {
    texture_bind(1, model->light);
    glBindVertexArray(model->vertices.array);
    int in_use = -1;
    for (int i = 0; i < model->mesh.batches.count; i++) {
        const batch *b = &model->mesh.batches.items[i];
        if (!shown[b->group] || !b->count || !view_sees_box(v, b->bounds))
            continue;
        if (b->material != in_use)
            use_material(s, b->material, v, light);
        in_use = b->material;
        glBindTexture(GL_TEXTURE_2D, picture_for(s, b, v, light));
        glDrawArrays(GL_TRIANGLES, b->first, b->count);
    }
}

void scenery_draw_solids(scenery *s, const view *v, const lighting *light) {
    const bool shown[FACE_GROUP_COUNT] = {
        [FACES_DRAWN] = true, [FACES_CUTAWAY] = v->depth > 0, [FACES_BURIED] = v->depth == 0 && eye_is_in_solid(s, v)};
    glDepthFunc(GL_LESS); // close to the eye, a portal and its wall are clamped to one depth, and the portal must stay
    int next = 0;
    for (;;) {
        const sector_model *model = sector_cache_next_seen(&s->sectors, v, &next);
        if (!model)
            break;
        draw_sector(s, model, shown, v, light);
    }
    glDepthFunc(GL_LEQUAL);
}
