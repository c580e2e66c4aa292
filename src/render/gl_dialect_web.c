#include "render/gl_dialect.h"

#include <emscripten/html5.h>

enum { UNMASKED_RENDERER_WEBGL = 0x9246 };

const char GL_SHADER_PREAMBLE[] = "#version 300 es\n"
                                  "precision highp float;\n"
                                  "precision highp int;\n"
                                  "precision highp sampler2D;\n"
                                  "precision highp sampler2DArray;\n";

// The functions are linked in.
bool gl_load(void) {
    return true;
}

void gl_allocate_target_texture(int width, int height) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
}

// Some browsers give only their own name as GL_RENDERER.
const char *gl_driver_name(void) {
    const bool told =
        emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), "WEBGL_debug_renderer_info");
    return (const char *)glGetString(told ? UNMASKED_RENDERER_WEBGL : GL_RENDERER);
}

void gl_set_clip_distance(int index, bool enabled) {
    (void)index;
    (void)enabled;
}

void gl_set_depth_clamp(bool enabled) {
    (void)enabled;
}
