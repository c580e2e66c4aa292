#include "render/shading.h"

bool shader_load(shader *s, const char *vertex, const char *fragment) {
    return shader_load_variant(s, vertex, fragment, "DEFAULT");
}

bool shader_load_variant(shader *s, const char *vertex, const char *fragment, const char *variant) {
    *s = (shader){
        .vertex = vertex, .fragment = fragment, .variant = variant, .program = program_load(vertex, fragment, variant)};
    if (!s->program)
        return false;
    s->translated_world_to_clip = glGetUniformLocation(s->program, "translated_world_to_clip");
    s->eye = glGetUniformLocation(s->program, "eye");
    s->cut = glGetUniformLocation(s->program, "cut");
    s->seconds = glGetUniformLocation(s->program, "seconds");
    s->glow_position = glGetUniformLocation(s->program, "glow_position");
    s->glow_color = glGetUniformLocation(s->program, "glow_color");
    s->bloom = glGetUniformLocation(s->program, "bloom");
    s->fog_color = glGetUniformLocation(s->program, "fog_color");
    s->fog_ramp = glGetUniformLocation(s->program, "fog_ramp");
    glUseProgram(s->program);
    return true;
}

bool shader_reload(shader *s) {
    shader fresh;
    if (!shader_load_variant(&fresh, s->vertex, s->fragment, s->variant))
        return false;
    shader_free(s);
    *s = fresh;
    return true;
}

void shader_free(shader *s) {
    glDeleteProgram(s->program);
    *s = (shader){0};
}

void shader_use(const shader *s, const view *v, const lighting *light) {
    tl_vec3 positions[MAX_GLOWS], colors[MAX_GLOWS];
    for (int i = 0; i < MAX_GLOWS; i++) {
        positions[i] = tl_sub(light->glows[i].position, v->camera.eye);
        colors[i] = light->glows[i].color;
    }
    const mat4s translated_world_to_clip = view_translated_world_to_clip(v);
    glUseProgram(s->program);
    glUniformMatrix4fv(s->translated_world_to_clip, 1, GL_FALSE, &translated_world_to_clip.raw[0][0]);
    glUniform3fv(s->eye, 1, v->camera.eye.raw);
    const tl_plane cut = v->cuts_in_shader ? v->frustum[TL_CUT_PLANE]
                                           : (tl_plane){.distance = -1}; // or one that everything is in front of
    glUniform4f(s->cut, cut.normal.x, cut.normal.y, cut.normal.z, -cut.distance);
    glUniform1f(s->seconds, light->seconds);
    glUniform3fv(s->glow_position, MAX_GLOWS, positions[0].raw);
    glUniform3fv(s->glow_color, MAX_GLOWS, colors[0].raw);
    glUniform1f(s->bloom, light->bloom ? 1 : 0);
    glUniform3fv(s->fog_color, 1, light->fog_color.raw);
    glUniform2f(s->fog_ramp, (v->camera.eye.x - light->fog_start) * light->fog_per_metre, light->fog_per_metre);
}

float wall_pixel_size(const view *v, const lighting *light, float near_x, float far_x) {
    static const float MIN_SQUARENESS = 0.88f; // the cosine of 28 degrees
    static const float MAX_DISTANCE_RATIO = 1.5f;
    const float nearest = near_x - v->camera.eye.x, farthest = far_x - v->camera.eye.x;
    const float squareness = v->camera.axes.forward.x;
    if (light->high_quality || squareness < MIN_SQUARENESS || nearest <= 0 || farthest > MAX_DISTANCE_RATIO * nearest)
        return 0;
    // On a wall seen at an angle, the cosine counts twice: the ray is longer, and it meets the wall at a slant.
    return (nearest + farthest) / 2 / (squareness * squareness * light->pixels_per_metre);
}

void shader_set_int(const shader *s, const char *name, int value) {
    glUniform1i(glGetUniformLocation(s->program, name), value);
}

void shader_set_vec2(const shader *s, const char *name, tl_vec2 value) {
    glUniform2fv(glGetUniformLocation(s->program, name), 1, value.raw);
}

void shader_set_vec3(const shader *s, const char *name, tl_vec3 value) {
    glUniform3fv(glGetUniformLocation(s->program, name), 1, value.raw);
}
