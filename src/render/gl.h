// Small helpers over OpenGL 3.3: programs, vertex layouts, textures and framebuffers.
#pragma once

#include "render/gl_dialect.h"

#include <stdbool.h>
#include <stddef.h>

// Builds shaders/VERTEX.vert and shaders/FRAGMENT.frag, each after shaders/common.glsl. 0, with a message, on failure.
// Each is compiled with the macro `variant` defined. Variants are macros and not uniforms because a
// software renderer runs both sides of an `if`.
GLuint program_load(const char *vertex, const char *fragment, const char *variant);

// The lesser of `wanted` and one of the driver's limits, such as GL_MAX_SAMPLES.
int gl_clamp_to_limit(int wanted, GLenum limit);

// One input of a vertex shader. Floats, or else bytes that are read as 0..1.
typedef struct attribute {
    int count;
    size_t offset;
    bool bytes;
} attribute;

// OpenGL takes an offset into a buffer as a pointer.
static inline const void *buffer_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}

// Describes the bound buffer to the bound vertex array, from location `first` on.
void attributes_set(int first, const attribute *attributes, int count, size_t stride, bool per_instance);

// A vertex array with one buffer. It is left bound.
typedef struct vertex_buffer {
    GLuint array, buffer;
} vertex_buffer;

vertex_buffer vertex_buffer_create(const attribute *attributes, int count, size_t stride);
void vertex_buffer_fill(const vertex_buffer *vertices, const void *data, size_t bytes, GLenum usage);
void vertex_buffer_free(vertex_buffer *vertices);

// An RGBA texture, clamped at its edges. It is left bound.
GLuint texture_create(int width, int height, const unsigned char *pixels, GLenum minify);

// Binds a texture to a unit, and leaves unit 0 active.
void texture_bind(int unit, GLuint texture);

// Turns off all that would test, clip or blend what is drawn.
void gl_begin_2d(void);

typedef struct pixel_rect {
    int left, bottom, width, height;
} pixel_rect;

// A render target: a framebuffer with colour and depth. All zeros means that it has not been created yet.
typedef struct target {
    GLuint framebuffer;
    GLuint color; // a texture; or, when there are samples, a renderbuffer
    GLuint depth;
    int width, height, samples;
} target;

// Creates the target, or recreates it if its size has changed. False, with a message, if the driver refuses.
bool target_prepare(target *t, int width, int height);
// The same, but a failure prints nothing, since the caller can fall back on no anti-aliasing.
bool target_prepare_multisampled(target *t, int width, int height, int samples);
void target_free(target *t);

// Directs drawing to the target. No texture is left bound, since sampling one while it is drawn to is undefined.
void target_bind(const target *t);

// Binds its picture, to be read with GL_NEAREST or GL_LINEAR.
void target_sample(const target *t, GLint filter);

// Copies it to another of its size, and resolves any samples.
void target_resolve(const target *from, const target *to);
