#include "core/trig.h"
#include "render/canvas_pass.h"
#include "render/color.h"

// The numbers are shared with shaders/canvas.frag.
typedef enum mark_kind { MARK_BOX, MARK_ARC, MARK_TEXT } mark_kind;

bool canvas_init(canvas *c, label_cache *labels) {
    *c = (canvas){.empty = vertex_buffer_create(NULL, 0, 0), .labels = labels};
    return shader_load(&c->shader, "canvas", "canvas");
}

void canvas_free(canvas *c) {
    shader_free(&c->shader);
    vertex_buffer_free(&c->empty);
}

void canvas_begin(canvas *c, int width, int height) {
    c->size = (tl_vec2){{(float)width, (float)height}};
    glUseProgram(c->shader.program);
    glUniform2fv(glGetUniformLocation(c->shader.program, "frame_size"), 1, c->size.raw);
    glBindVertexArray(c->empty.array);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
}

tl_vec2 canvas_size(const canvas *c) {
    return c->size;
}

// A quad with its own x axis along `direction`. What `shape` means depends on the kind.
static void draw_mark(canvas *c, mark_kind kind, tl_vec2 centre, tl_vec2 half_size, tl_vec2 direction, tl_vec3 shape,
                      tint t) {
    const GLuint program = c->shader.program;
    const tl_vec3 rgb = color_rgb(t.color);
    glUniform4f(glGetUniformLocation(program, "quad"), centre.x, centre.y, half_size.x, half_size.y);
    glUniform2fv(glGetUniformLocation(program, "direction"), 1, direction.raw);
    glUniform4f(glGetUniformLocation(program, "tint"), rgb.x, rgb.y, rgb.z, tl_clamp(t.opacity, 0, 1));
    shader_set_vec3(&c->shader, "shape", shape);
    shader_set_int(&c->shader, "kind", (int)kind);
    if (t.opacity > 0)
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void canvas_box(canvas *c, tl_vec2 centre, tl_vec2 half_size, float corner_radius, tint t) {
    draw_mark(c, MARK_BOX, centre, half_size, (tl_vec2){{1, 0}}, tl_v3(corner_radius, 0, 0), t);
}

void canvas_line(canvas *c, tl_vec2 from, tl_vec2 to, float width, tint t) {
    const tl_vec3 span = tl_v3(to.x - from.x, to.y - from.y, 0),
                  along = tl_is_zero(span) ? tl_v3(1, 0, 0) : tl_unit(span);
    const tl_vec2 centre = {{from.x + span.x / 2, from.y + span.y / 2}},
                  half_size = {{(tl_length(span) + width) / 2, width / 2}};
    draw_mark(c, MARK_BOX, centre, half_size, (tl_vec2){{along.x, along.y}}, tl_v3(width / 2, 0, 0), t);
}

void canvas_arc(canvas *c, tl_vec2 centre, float radius, float width, tl_vec2 direction, float half_angle, tint t) {
    const float reach = radius + width / 2;
    draw_mark(c, MARK_ARC, centre, (tl_vec2){{reach, reach}}, direction,
              tl_v3(radius * tl_cos(half_angle), radius * tl_sin(half_angle), width / 2), t);
}

tl_vec2 canvas_text_size(canvas *c, const char *text, float size) {
    const label l = labels_bind(c->labels, text, tl_max_int((int)(size + 0.5f), 1));
    return (tl_vec2){{(float)l.width, (float)l.height}};
}

// On whole pixels, so that it stays sharp.
void canvas_text(canvas *c, tl_vec2 centre, const char *text, float size, tint t) {
    const tl_vec2 whole = canvas_text_size(c, text, size), half = {{whole.x / 2, whole.y / 2}};
    centre = (tl_vec2){{roundf(centre.x - half.x) + half.x, roundf(centre.y - half.y) + half.y}};
    if (whole.x > 0)
        draw_mark(c, MARK_TEXT, centre, half, (tl_vec2){{1, 0}}, TL_ZERO, t);
}

void canvas_clip(canvas *c, tl_vec2 centre, tl_vec2 half_size) {
    glDisable(GL_SCISSOR_TEST);
    if (half_size.x <= 0 || half_size.y <= 0)
        return;
    glEnable(GL_SCISSOR_TEST);
    glScissor((int)(centre.x - half_size.x), (int)(c->size.y - centre.y - half_size.y), (int)(2 * half_size.x),
              (int)(2 * half_size.y));
}
