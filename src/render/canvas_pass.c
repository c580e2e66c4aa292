#include "render/canvas_pass.h"

bool canvas_pass_init(canvas *c, label_cache *labels) {
    *c = (canvas){.empty = vertex_buffer_create(NULL, 0, 0), .labels = labels, .text_scale = 1};
    return shader_load(&c->shader, "canvas", "canvas");
}

void canvas_pass_free(canvas *c) {
    shader_free(&c->shader);
    vertex_buffer_free(&c->empty);
}

void canvas_pass_begin(canvas *c, pixel_rect frame) {
    c->frame = frame;
    c->size = (tl_vec2){{(float)frame.width, (float)frame.height}};
    glViewport(frame.left, frame.bottom, frame.width, frame.height);
    glUseProgram(c->shader.program);
    glUniform2fv(glGetUniformLocation(c->shader.program, "frame_size"), 1, c->size.raw);
    glBindVertexArray(c->empty.array);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
}

void canvas_pass_draw(const canvas *c, canvas_mark mark) {
    const GLuint program = c->shader.program;
    const tl_vec3 rgb = color_rgb(mark.tint.color);
    glUniform4f(glGetUniformLocation(program, "quad"), mark.centre.x, mark.centre.y, mark.half_size.x,
                mark.half_size.y);
    glUniform2fv(glGetUniformLocation(program, "direction"), 1, mark.direction.raw);
    glUniform4f(glGetUniformLocation(program, "tint"), rgb.x, rgb.y, rgb.z, tl_clamp(mark.tint.opacity, 0, 1));
    shader_set_vec3(&c->shader, "shape", mark.shape);
    shader_set_int(&c->shader, "kind", (int)mark.kind);
    if (mark.tint.opacity > 0)
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void canvas_pass_clip(const canvas *c, tl_vec2 centre, tl_vec2 half_size) {
    glDisable(GL_SCISSOR_TEST);
    if (half_size.x <= 0 || half_size.y <= 0)
        return;
    glEnable(GL_SCISSOR_TEST);
    glScissor(c->frame.left + (int)(centre.x - half_size.x),
              c->frame.bottom + (int)(c->size.y - centre.y - half_size.y), (int)(2 * half_size.x),
              (int)(2 * half_size.y));
}
