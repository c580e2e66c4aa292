#include "render/backdrop.h"

#include "render/color.h"

bool backdrop_init(backdrop *b) {
    *b = (backdrop){.empty = vertex_buffer_create(NULL, 0, 0)};
    return shader_load(&b->shader, "backdrop", "backdrop");
}

void backdrop_set_level(backdrop *b, const tl_level *level, texture_cache *textures) {
    const tl_backdrop *scene = &level->theme->backdrop;
    b->level = level;
    for (int i = 0; i < TL_MAX_BACKDROP_LAYERS; i++)
        b->layers[i] =
            textures_get(textures, i < scene->layer_count ? scene->layers[i].texture : NULL, STAND_IN_CLEAR).name;
}

void backdrop_free(backdrop *b) {
    shader_free(&b->shader);
    vertex_buffer_free(&b->empty);
}

static void set_layers(const backdrop *b, const view *v) {
    const tl_backdrop *scene = &b->level->theme->backdrop;
    float places[TL_MAX_BACKDROP_LAYERS][4] = {{0}}, tints[TL_MAX_BACKDROP_LAYERS][4] = {{0}};
    float tiles_upward[TL_MAX_BACKDROP_LAYERS] = {0};
    GLint units[TL_MAX_BACKDROP_LAYERS];
    for (int i = TL_MAX_BACKDROP_LAYERS - 1; i >= 0; i--) {
        units[i] = i;
        texture_bind(i, b->layers[i]);
    }
    for (int i = 0; i < scene->layer_count; i++) {
        const tl_backdrop_layer *layer = &scene->layers[i];
        const float distance = b->level->bounds.max.x + layer->depth - v->camera.eye.x;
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
    const GLuint program = b->shader.program;
    glUniform1iv(glGetUniformLocation(program, "layers"), TL_MAX_BACKDROP_LAYERS, units);
    glUniform4fv(glGetUniformLocation(program, "layer_places"), TL_MAX_BACKDROP_LAYERS, places[0]);
    glUniform4fv(glGetUniformLocation(program, "layer_tints"), TL_MAX_BACKDROP_LAYERS, tints[0]);
    glUniform3fv(glGetUniformLocation(program, "layer_tiles_upward"), 1, tiles_upward);
}

void backdrop_draw(const backdrop *b, const view *v, const lighting *light) {
    const shader *s = &b->shader;
    shader_use(s, v, light);
    shader_set_vec3(s, "forward", v->camera.axes.forward);
    shader_set_vec3(s, "right", tl_scale(v->camera.axes.right, v->camera.half_width));
    shader_set_vec3(s, "up", tl_scale(v->camera.axes.up, v->camera.half_height));
    shader_set_vec3(s, "sky_colors[0]", color_rgb(b->level->theme->backdrop.low));
    shader_set_vec3(s, "sky_colors[1]", color_rgb(b->level->theme->backdrop.high));
    set_layers(b, v);
    glBindVertexArray(b->empty.array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}
