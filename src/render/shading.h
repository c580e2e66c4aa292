// Loads and reloads a shader program, and sets the uniforms that every shader gets from shaders/common.glsl.
#pragma once

#include "render/gl.h"
#include "render/views.h"

enum { MAX_GLOWS = 2 };

// What the passes need to know of the frame.
typedef struct lighting {
    float seconds;
    float pixels_per_metre; // of the view being drawn, at a metre from the eye. It chooses levels of detail
    bool high_quality, bloom;
    struct {
        tl_vec3 position, color; // black for none
    } glows[MAX_GLOWS];
    tl_vec3 fog_color;
    float fog_start, fog_per_metre; // along X
} lighting;

// At low quality, a view that is this many portals deep or more leaves out small details. It is also drawn at no more
// than half the frame's width and height, except in the monitor.
enum { FIRST_DEEP_VIEW = 2 };

static inline bool view_is_simplified(const view *v, const lighting *light) {
    return v->depth >= FIRST_DEEP_VIEW && !light->high_quality;
}

typedef struct shader {
    const char *vertex, *fragment, *variant;
    GLuint program;
    GLint translated_world_to_clip, eye, cut, seconds, glow_position, glow_color, fog_color, fog_ramp, bloom;
} shader;

// False, with a message, on failure.
bool shader_load(shader *s, const char *vertex, const char *fragment);
bool shader_load_variant(shader *s, const char *vertex, const char *fragment, const char *variant);
// Builds it again from its files. The old one stays if that fails.
bool shader_reload(shader *s);
void shader_free(shader *s);

void shader_use(const shader *s, const view *v, const lighting *light);

// The metres that a pixel covers on walls that face -X and lie between two values of X. It is 0 where that varies too
// much across the view for one figure to do, and at high quality.
float wall_pixel_size(const view *v, const lighting *light, float near_x, float far_x);

// For the shader in use.
void shader_set_int(const shader *s, const char *name, int value);
void shader_set_vec2(const shader *s, const char *name, tl_vec2 value);
void shader_set_vec3(const shader *s, const char *name, tl_vec3 value);
