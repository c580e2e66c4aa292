#include "render/stretch_pass.h"

bool stretch_pass_init(stretch_pass *pass) {
    *pass = (stretch_pass){.empty = vertex_buffer_create(NULL, 0, 0)};
    return shader_load(&pass->shader, "stretch", "stretch");
}

void stretch_pass_free(stretch_pass *pass) {
    shader_free(&pass->shader);
    vertex_buffer_free(&pass->empty);
}

// How far in from its edges the source is read, in texels. The outermost pixels then fall on the outermost texels, and
// nothing is blended in from beyond them.
static float trim_for(int texels, int pixels) {
    return pixels > 1 ? 0.5f * (float)(pixels - texels) / (float)(pixels - 1) : 0;
}

void stretch_pass_draw(const stretch_pass *pass, const target *from, int width, int height, pixel_rect to) {
    const tl_vec2 trim = {{trim_for(width, to.width), trim_for(height, to.height)}};
    const tl_vec2 texel = {{1 / (float)from->width, 1 / (float)from->height}};
    glViewport(to.left, to.bottom, to.width, to.height);
    glUseProgram(pass->shader.program);
    shader_set_vec2(&pass->shader, "first", (tl_vec2){{trim.x * texel.x, trim.y * texel.y}});
    shader_set_vec2(&pass->shader, "last",
                    (tl_vec2){{((float)width - trim.x) * texel.x, ((float)height - trim.y) * texel.y}});
    target_sample(from, width == to.width && height == to.height ? GL_NEAREST : GL_LINEAR);
    glBindVertexArray(pass->empty.array);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}
