#include "render/bloom_pass.h"

bool bloom_pass_init(bloom_pass *pass) {
    *pass = (bloom_pass){.empty = vertex_buffer_create(NULL, 0, 0)};
    if (!shader_load_variant(&pass->gather, "bloom", "bloom", "GATHER"))
        return false;
    if (!shader_load(&pass->blur, "bloom", "bloom"))
        return false;
    return shader_load_variant(&pass->finish, "bloom", "bloom", "FINISH");
}

bool bloom_pass_reload_shaders(bloom_pass *pass) {
    if (!shader_reload(&pass->gather))
        return false;
    if (!shader_reload(&pass->blur))
        return false;
    return shader_reload(&pass->finish);
}

void bloom_pass_free(bloom_pass *pass) {
    shader_free(&pass->gather);
    shader_free(&pass->blur);
    shader_free(&pass->finish);
    vertex_buffer_free(&pass->empty);
    for (int i = 0; i < BLOOM_STEPS; i++)
        target_free(&pass->steps[i]);
}

static void spread(const shader *with, const target *from, const target *to) {
    target_bind(to);
    glViewport(0, 0, to->width, to->height);
    glUseProgram(with->program);
    target_sample(from, GL_LINEAR);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

bool bloom_pass_draw(bloom_pass *pass, const target *frame) {
    for (int i = 0; i < BLOOM_STEPS; i++)
        if (!target_prepare(&pass->steps[i], (frame->width >> (i + 2)) + 1, (frame->height >> (i + 2)) + 1))
            return false;
    glBindVertexArray(pass->empty.array);
    gl_begin_2d();
    spread(&pass->gather, frame, &pass->steps[0]);
    for (int i = 1; i < BLOOM_STEPS; i++)
        spread(&pass->blur, &pass->steps[i - 1], &pass->steps[i]);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR); // it adds, but never past white
    for (int i = BLOOM_STEPS - 1; i > 0; i--)
        spread(&pass->blur, &pass->steps[i], &pass->steps[i - 1]);
    spread(&pass->finish, &pass->steps[0], frame);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_BLEND);
    return true;
}
