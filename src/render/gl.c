#include "render/gl.h"

#include "platform/assets.h"
#include "platform/log.h"

#include <stdio.h>
#include <string.h>

static GLuint compile(GLenum stage, const char *path, const char *variant, const char *common, const char *source) {
    const char *const pieces[] = {GL_SHADER_PREAMBLE, stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "",
                                  "#define ",         variant,
                                  "\n#line 1 1\n",    common,
                                  "\n#line 1 0\n",    source};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, sizeof pieces / sizeof pieces[0], pieces, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled)
        return shader;
    char log[512] = "";
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    log_error("%s does not compile: %.*s", path, (int)strcspn(log, "\n"), log);
    glDeleteShader(shader);
    return 0;
}

static GLuint load_stage(GLenum stage, const char *name, const char *extension, const char *variant) {
    char path[128];
    snprintf(path, sizeof path, "shaders/%s.%s", name, extension);
    tl_arena arena = {0};
    file_bytes common, own;
    bool found = asset_read("shaders/common.glsl", &arena, &common);
    if (found)
        found = asset_read(path, &arena, &own);
    GLuint shader = 0;
    if (found)
        shader = compile(stage, path, variant, common.bytes, own.bytes);
    tl_arena_free(&arena);
    return shader;
}

GLuint program_load(const char *vertex, const char *fragment, const char *variant) {
    const GLuint vertex_shader = load_stage(GL_VERTEX_SHADER, vertex, "vert", variant);
    if (!vertex_shader)
        return 0;
    const GLuint fragment_shader = load_stage(GL_FRAGMENT_SHADER, fragment, "frag", variant);
    if (!fragment_shader) {
        glDeleteShader(vertex_shader);
        return 0;
    }
    const GLuint program = glCreateProgram();
    glAttachShader(program, vertex_shader);
    glAttachShader(program, fragment_shader);
    glLinkProgram(program);
    glDeleteShader(vertex_shader);
    glDeleteShader(fragment_shader);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked)
        return program;
    char log[512] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    log_error("the shaders %s.vert and %s.frag do not link: %.*s", vertex, fragment, (int)strcspn(log, "\n"), log);
    glDeleteProgram(program);
    return 0;
}

int gl_clamp_to_limit(int wanted, GLenum limit) {
    GLint allowed = 0;
    glGetIntegerv(limit, &allowed);
    return wanted < allowed ? wanted : allowed;
}

void attributes_set(int first, const attribute *attributes, int count, size_t stride, bool per_instance) {
    for (int i = 0; i < count; i++) {
        const attribute *a = &attributes[i];
        glEnableVertexAttribArray((GLuint)(first + i));
        glVertexAttribPointer((GLuint)(first + i), a->count, a->bytes ? GL_UNSIGNED_BYTE : GL_FLOAT, a->bytes,
                              (GLsizei)stride, buffer_offset(a->offset));
        glVertexAttribDivisor((GLuint)(first + i), per_instance);
    }
}

vertex_buffer vertex_buffer_create(const attribute *attributes, int count, size_t stride) {
    vertex_buffer vertices;
    glGenVertexArrays(1, &vertices.array);
    glGenBuffers(1, &vertices.buffer);
    glBindVertexArray(vertices.array);
    glBindBuffer(GL_ARRAY_BUFFER, vertices.buffer);
    attributes_set(0, attributes, count, stride, false);
    return vertices;
}

void vertex_buffer_fill(const vertex_buffer *vertices, const void *data, size_t bytes, GLenum usage) {
    glBindVertexArray(vertices->array);
    glBindBuffer(GL_ARRAY_BUFFER, vertices->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)bytes, data, usage);
}

void vertex_buffer_free(vertex_buffer *vertices) {
    glDeleteVertexArrays(1, &vertices->array);
    glDeleteBuffers(1, &vertices->buffer);
    *vertices = (vertex_buffer){0};
}

GLuint texture_create(int width, int height, const unsigned char *pixels, GLenum minify) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, (GLint)minify);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, minify == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    if (minify != GL_NEAREST && minify != GL_LINEAR)
        glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

void texture_bind(int unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

void gl_begin_2d(void) {
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    gl_set_clip_distance(0, false);
}

static GLuint attach_renderbuffer(const target *t, GLenum format, GLenum attachment) {
    GLuint buffer;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, t->samples, format, t->width, t->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static bool try_prepare(target *t, int width, int height, int samples) {
    if (t->framebuffer && t->width == width && t->height == height && t->samples == samples)
        return true;
    target_free(t);
    *t = (target){.width = width, .height = height, .samples = samples};
    glGenFramebuffers(1, &t->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, t->framebuffer);
    if (samples) {
        t->color = attach_renderbuffer(t, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    } else {
        t->color = texture_create(1, 1, NULL, GL_NEAREST);
        gl_allocate_target_texture(width, height);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, t->color, 0);
    }
    t->depth = attach_renderbuffer(t, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE)
        return true;
    target_free(t);
    glGetError(); // the refusal is dealt with here, and must not count against a later frame
    return false;
}

bool target_prepare(target *t, int width, int height) {
    if (try_prepare(t, width, height, 0))
        return true;
    return log_error("the graphics driver cannot draw a picture of %d by %d; try a smaller size", width, height);
}

bool target_prepare_multisampled(target *t, int width, int height, int samples) {
    return try_prepare(t, width, height, samples);
}

void target_free(target *t) {
    glDeleteFramebuffers(1, &t->framebuffer);
    glDeleteRenderbuffers(1, &t->depth);
    if (t->samples)
        glDeleteRenderbuffers(1, &t->color);
    else
        glDeleteTextures(1, &t->color);
    *t = (target){0};
}

void target_bind(const target *t) {
    glBindTexture(GL_TEXTURE_2D, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, t->framebuffer);
}

void target_sample(const target *t, GLint filter) {
    texture_bind(0, t->color);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
}

void target_resolve(const target *from, const target *to) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to->framebuffer);
    glBlitFramebuffer(0, 0, from->width, from->height, 0, 0, to->width, to->height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}
