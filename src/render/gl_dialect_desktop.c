#include "render/gl_dialect.h"

#include "platform/log.h"
#include "platform/window.h"

const char GL_SHADER_PREAMBLE[] = "#version 330 core\n";

bool gl_load(void) {
    if (gladLoadGL(window_gl_function) < GLAD_MAKE_VERSION(3, 3))
        return log_error("OpenGL 3.3 is not available; install or update the graphics driver, or Mesa");
    return true;
}

// Given GL_RGBA rather than GL_RGBA8, Mesa stores the texture as BGRA, as it does a window. Its software renderer can
// then copy one to the other without running a shader.
void gl_allocate_target_texture(int width, int height) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_BGRA, GL_UNSIGNED_BYTE, NULL);
}

const char *gl_driver_name(void) {
    return (const char *)glGetString(GL_RENDERER);
}

void gl_set_clip_distance(int index, bool enabled) {
    gl_set_enabled(GL_CLIP_DISTANCE0 + (GLenum)index, enabled);
}

void gl_set_depth_clamp(bool enabled) {
    gl_set_enabled(GL_DEPTH_CLAMP, enabled);
}
