#include "render/part_pass.h"

#include "platform/problem.h"

#include <stdlib.h>

static const attribute VERTEX_LAYOUT[] = {{3, offsetof(shape_vertex, position)}, {3, offsetof(shape_vertex, normal)}};

// `bevel` follows `half`, and `glow` follows `color`, so each pair is read as one vec4.
static const attribute INSTANCE_LAYOUT[] = {
    {3, offsetof(part, centre)},  {3, offsetof(part, axes.forward)}, {3, offsetof(part, axes.right)},
    {3, offsetof(part, axes.up)}, {4, offsetof(part, half)},         {4, offsetof(part, color)},
    {4, offsetof(part, slice)},
};

bool part_pass_init(part_pass *pass) {
    *pass = (part_pass){.vertices = vertex_buffer_create(VERTEX_LAYOUT, TL_COUNT(VERTEX_LAYOUT), sizeof(shape_vertex))};
    glGenBuffers(1, &pass->indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, pass->indices);
    glGenBuffers(1, &pass->instances);
    glBindBuffer(GL_ARRAY_BUFFER, pass->instances);
    attributes_set(TL_COUNT(VERTEX_LAYOUT), INSTANCE_LAYOUT, TL_COUNT(INSTANCE_LAYOUT), sizeof(part), true);
    return shader_load(&pass->shader, "part", "part");
}

bool part_pass_set_level(part_pass *pass, const tl_level *level) {
    shape_set *set = &pass->shapes;
    shapes_free(set);
    if (!shapes_build(set, level))
        return problem("there is not enough memory for the level's meshes");
    vertex_buffer_fill(&pass->vertices, set->vertices.items, (size_t)set->vertices.count * sizeof(shape_vertex),
                       GL_STATIC_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)((size_t)set->indices.count * sizeof(uint32_t)),
                 set->indices.items, GL_STATIC_DRAW);
    return true;
}

void part_pass_free(part_pass *pass) {
    shader_free(&pass->shader);
    vertex_buffer_free(&pass->vertices);
    glDeleteBuffers(1, &pass->indices);
    glDeleteBuffers(1, &pass->instances);
    shapes_free(&pass->shapes);
    free(pass->visible.items);
}

static void draw_visible(const part_pass *pass, int shape_index) {
    const shape *s = &pass->shapes.shapes.items[shape_index];
    // A prop may be mirrored, which turns its triangles inside out, or may be an open sheet.
    if (s->model)
        glDisable(GL_CULL_FACE);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)((size_t)pass->visible.count * sizeof(part)), pass->visible.items,
                 GL_STREAM_DRAW);
    glDrawElementsInstanced(GL_TRIANGLES, s->count, GL_UNSIGNED_INT, buffer_offset((size_t)s->first * sizeof(uint32_t)),
                            pass->visible.count);
    glEnable(GL_CULL_FACE);
}

static void draw_parts(part_pass *pass, const sketch *s, const view *v, bool player) {
    for (int shape_index = 0; shape_index < (player ? SHAPE_FIRST_PROP : pass->shapes.shapes.count); shape_index++) {
        pass->visible.count = 0;
        for (const part *p = s->parts.items; p && p < s->parts.items + s->parts.count; p++)
            if (p->shape == shape_index && p->player == player && view_sees_sphere(v, p->centre, p->radius) &&
                !TL_PUSH(pass->visible, *p))
                break;
        if (pass->visible.count)
            draw_visible(pass, shape_index);
    }
}

void part_pass_draw(part_pass *pass, const sketch *s, const view *v, const lighting *light) {
    shader_use(&pass->shader, v, light);
    glBindVertexArray(pass->vertices.array);
    glBindBuffer(GL_ARRAY_BUFFER, pass->instances);
    glEnable(GL_CLIP_DISTANCE1);
    draw_parts(pass, s, v, false);
    if (v->depth == 0) {
        shader_set_int(&pass->shader, "silhouette", 1);
        glDepthFunc(GL_GREATER);
        glDepthMask(GL_FALSE);
        draw_parts(pass, s, v, true);
        glDepthMask(GL_TRUE);
        glDepthFunc(GL_LEQUAL);
        shader_set_int(&pass->shader, "silhouette", 0);
    }
    draw_parts(pass, s, v, true);
    glDisable(GL_CLIP_DISTANCE1);
}
