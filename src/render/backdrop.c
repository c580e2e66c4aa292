#include "render/backdrop.h"

#include "render/color.h"
#include "render/gaps.h"

static const attribute LAYOUT[] = {{3, offsetof(gap, centre)}, {3, offsetof(gap, right)}, {3, offsetof(gap, up)}};

bool backdrop_init(backdrop *b) {
    *b = (backdrop){.gaps = vertex_buffer_create(NULL, 0, 0)};
    attributes_set(0, LAYOUT, TL_COUNT(LAYOUT), sizeof(gap), true);
    if (!shader_load(&b->two_layer_shader, "backdrop", "backdrop"))
        return false;
    return shader_load_variant(&b->three_layer_shader, "backdrop", "backdrop", "THREE_LAYERS");
}

bool backdrop_reload_shaders(backdrop *b) {
    if (!shader_reload(&b->two_layer_shader))
        return false;
    return shader_reload(&b->three_layer_shader);
}

void backdrop_set_level(backdrop *b, const tl_level *level, texture_cache *textures) {
    const tl_backdrop *scene = &level->theme->backdrop;
    b->level = level;
    for (int i = 0; i < TL_MAX_BACKDROP_LAYERS; i++)
        b->layers[i] = textures_get(textures, i < scene->layer_count ? scene->layers[i].texture : NULL, STAND_IN_CLEAR);
}

void backdrop_free(backdrop *b) {
    shader_free(&b->two_layer_shader);
    shader_free(&b->three_layer_shader);
    vertex_buffer_free(&b->gaps);
}

static void set_layers(const backdrop *b, GLuint program, const view *v, const lighting *light) {
    const tl_backdrop *scene = &b->level->theme->backdrop;
    float places[TL_MAX_BACKDROP_LAYERS][4] = {{0}}, tints[TL_MAX_BACKDROP_LAYERS][4] = {{0}};
    float tiles_upward[TL_MAX_BACKDROP_LAYERS] = {0};
    GLint units[TL_MAX_BACKDROP_LAYERS];
    for (int i = 0; i < TL_MAX_BACKDROP_LAYERS; i++) {
        units[i] = i;
        texture_bind(i, b->layers[i].name);
    }
    for (int i = 0; i < scene->layer_count; i++) {
        const tl_backdrop_layer *layer = &scene->layers[i];
        const float x = b->level->bounds.max.x + layer->depth, distance = x - v->camera.eye.x;
        const tl_vec2 repeats = {{1 / layer->size.x, 1 / layer->size.y}};
        texture_bind(i, texture_for_wall(&b->layers[i], repeats, wall_pixel_size(v, light, x, x)));
        // The texture's coordinates straight ahead of the eye, and how they change with a ray's slope.
        places[i][0] = v->camera.eye.y / layer->size.x;
        places[i][1] = 1 - (v->camera.eye.z - layer->bottom) / layer->size.y;
        places[i][2] = distance / layer->size.x;
        places[i][3] = -distance / layer->size.y;
        const float opacity = distance > 0 ? layer->opacity : 0;
        for (int k = 0; k < 3; k++)
            tints[i][k] = color_rgb(layer->color).raw[k] * opacity;
        tints[i][3] = opacity;
        tiles_upward[i] = layer->tiles_upward ? 1 : 0;
    }
    glUniform1iv(glGetUniformLocation(program, "layers"), TL_MAX_BACKDROP_LAYERS, units);
    glUniform4fv(glGetUniformLocation(program, "layer_places"), TL_MAX_BACKDROP_LAYERS, places[0]);
    glUniform4fv(glGetUniformLocation(program, "layer_tints"), TL_MAX_BACKDROP_LAYERS, tints[0]);
    glUniform3fv(glGetUniformLocation(program, "layer_tiles_upward"), 1, tiles_upward);
}

void backdrop_draw(const backdrop *b, const view *v, const lighting *light) {
    gap gaps[MAX_GAPS];
    const int count = gaps_find(b->level, v, light->pixels_per_metre, gaps);
    if (!count)
        return;
    const shader *s = b->level->theme->backdrop.layer_count > 2 ? &b->three_layer_shader : &b->two_layer_shader;
    shader_use(s, v, light);
    shader_set_vec3(s, "sky_colors[0]", color_rgb(b->level->theme->backdrop.low));
    shader_set_vec3(s, "sky_colors[1]", color_rgb(b->level->theme->backdrop.high));
    set_layers(b, s->program, v, light);
    vertex_buffer_fill(&b->gaps, gaps, (size_t)count * sizeof(gap), GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
}
