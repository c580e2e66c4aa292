// What differs between OpenGL 3.3 on the desktop and WebGL 2 in a browser.
//
// WebGL 2 has neither clip distances nor depth clamping, except as extensions that some browsers lack. There the
// shaders do both themselves, under #ifdef GL_ES, and the two switches below do nothing.
#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gl.h>
#endif
#include <stdbool.h>

// The first lines of every shader.
extern const char GL_SHADER_PREAMBLE[];

// Gives the bound texture empty RGBA pixels, with the channels in the order that is quickest to show.
void gl_allocate_target_texture(int width, int height);

// Call it once the context is current. It logs an error if it fails.
bool gl_load(void);

const char *gl_driver_name(void);

void gl_set_clip_distance(int index, bool enabled);
void gl_set_depth_clamp(bool enabled);

static inline void gl_set_enabled(GLenum feature, bool enabled) {
    if (enabled)
        glEnable(feature);
    else
        glDisable(feature);
}
