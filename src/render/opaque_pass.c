#include "render/opaque_pass.h"

#include "platform/assets.h"
#include "platform/log.h"

#include <stdlib.h>
#include <string.h>

// In pixels: the smallest radius whose roundness shows, and the narrowest bevel that does.
static const float MIN_CURVE = 6, MIN_BEVEL = 1.25f;

// In pixels: the radius of the smallest instance that a simplified view shows.
static const float MIN_SIMPLIFIED_RADIUS = 2;

static const attribute VERTEX_LAYOUT[] = {
    {3, offsetof(shape_vertex, position)}, {3, offsetof(shape_vertex, normal)}, {2, offsetof(shape_vertex, uv)}};

// `bevel` follows `half`, and `glow` follows `color`, so each pair is read as one vec4.
static const attribute INSTANCE_LAYOUT[] = {
    {3, offsetof(opaque_instance, centre)},     {3, offsetof(opaque_instance, axes.forward)},
    {3, offsetof(opaque_instance, axes.right)}, {3, offsetof(opaque_instance, axes.up)},
    {4, offsetof(opaque_instance, half)},       {4, offsetof(opaque_instance, color)},
    {4, offsetof(opaque_instance, slice)},
};

bool opaque_pass_init(opaque_pass *pass) {
    *pass =
        (opaque_pass){.vertices = vertex_buffer_create(VERTEX_LAYOUT, TL_COUNT(VERTEX_LAYOUT), sizeof(shape_vertex))};
    glGenBuffers(1, &pass->indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, pass->indices);
    glGenBuffers(1, &pass->instances);
    glBindBuffer(GL_ARRAY_BUFFER, pass->instances);
    attributes_set(TL_COUNT(VERTEX_LAYOUT), INSTANCE_LAYOUT, TL_COUNT(INSTANCE_LAYOUT), sizeof(opaque_instance), true);
    static const char *const VARIANTS[FINISH_COUNT] = {"BODY", "PROP", "TEXTURED", "LAVA"};
    bool loaded = true;
    for (int i = 0; i < FINISH_COUNT && loaded; i++)
        loaded = shader_load_variant(&pass->shaders[i], "opaque", i == FINISH_LAVA ? "lava" : "opaque", VARIANTS[i]);
    return loaded;
}

bool opaque_pass_reload_shaders(opaque_pass *pass) {
    bool loaded = true;
    for (int i = 0; i < FINISH_COUNT && loaded; i++)
        loaded = shader_reload(&pass->shaders[i]);
    return loaded;
}

static bool light_level(opaque_pass *pass, const tl_level *level, const lamp_set *lamps) {
    if (!light_grid_bake(&pass->grid, level, lamps))
        return false;
    image *picture = &pass->grid.picture;
    glDeleteTextures(1, &pass->light);
    pass->light = texture_create(picture->width, picture->height, picture->pixels, GL_LINEAR);
    image_free(picture);
    return true;
}

void opaque_pass_load_textures(opaque_pass *pass, texture_cache *textures) {
    for (int i = 0; i < pass->shapes.shapes.count; i++)
        pass->textures.items[i] = textures_get(textures, pass->shapes.shapes.items[i].texture, STAND_IN_PLAIN);
    tl_text lava = {0};
    asset_path("assets/textures/lava.png", &lava);
    pass->textures.items[SHAPE_LAVA] = textures_get(textures, tl_text_string(&lava), STAND_IN_PLAIN);
    tl_text_free(&lava);
}

bool opaque_pass_set_level(opaque_pass *pass, const tl_level *level, const lamp_set *lamps, texture_cache *textures) {
    shape_set *set = &pass->shapes;
    shapes_free(set);
    bool built = shapes_build(set, level);
    if (built)
        built = TL_RESERVE(pass->ends, set->shapes.count);
    if (built)
        built = TL_RESERVE(pass->textures, set->shapes.count);
    if (built)
        built = light_level(pass, level, lamps);
    if (!built)
        return log_error("there is not enough memory for the level's meshes");
    opaque_pass_load_textures(pass, textures);
    vertex_buffer_fill(&pass->vertices, set->vertices.items, (size_t)set->vertices.count * sizeof(shape_vertex),
                       GL_STATIC_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)((size_t)set->indices.count * sizeof(uint32_t)),
                 set->indices.items, GL_STATIC_DRAW);
    return true;
}

void opaque_pass_free(opaque_pass *pass) {
    for (int i = 0; i < FINISH_COUNT; i++)
        shader_free(&pass->shaders[i]);
    glDeleteTextures(1, &pass->light);
    vertex_buffer_free(&pass->vertices);
    glDeleteBuffers(1, &pass->indices);
    glDeleteBuffers(1, &pass->instances);
    shapes_free(&pass->shapes);
    free(pass->seen.items);
    free(pass->sorted.items);
    free(pass->textures.items);
    free(pass->ends.items);
}

static void draw_instances(const shape *s, const opaque_instance *instances, int count) {
    // A prop may be mirrored, which turns its triangles inside out, or may be an open sheet.
    if (s->model)
        glDisable(GL_CULL_FACE);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)((size_t)count * sizeof(opaque_instance)), instances, GL_STREAM_DRAW);
    glDrawElementsInstanced(GL_TRIANGLES, s->count, GL_UNSIGNED_INT, buffer_offset((size_t)s->first * sizeof(uint32_t)),
                            count);
    glEnable(GL_CULL_FACE);
}

// A flat bevel of this share of a curve's radius has about the same outline. A full one makes a ball into a diamond.
static const float FLAT_BEVEL = 0.586f;

// Level of detail: picks the simplest shape that looks the same at this size on screen. In a software renderer, most
// of an instance's cost is its vertices.
static opaque_instance simplified(const opaque_pass *pass, opaque_instance p, const view *v) {
    const float pixels_per_metre =
        pass->pixels_per_metre / tl_max(tl_distance(p.centre, v->camera.eye) - p.radius, TL_SKIN);
    if (p.shape == SHAPE_ROUND && p.bevel * pixels_per_metre < MIN_CURVE) {
        p.shape = SHAPE_BOX;
        p.bevel *= FLAT_BEVEL;
    }
    if (p.shape == SHAPE_BOX && p.bevel * pixels_per_metre < MIN_BEVEL)
        p.shape = SHAPE_PLAIN_BOX;
    if (p.shape == SHAPE_ROD && p.half.x * pixels_per_metre < MIN_CURVE)
        p.shape = SHAPE_PLAIN_ROD;
    if (p.shape == SHAPE_PLAIN_BOX || p.shape == SHAPE_PLAIN_ROD)
        p.bevel = 0;
    return p;
}

// `distance` is from the eye to its nearest point. When memory has run out, the instance is not drawn.
static void add_seen(opaque_pass *pass, opaque_instance p, const view *v, float distance) {
    if (p.line)
        p.half = tl_max_each(p.half, tl_splat(distance / pass->pixels_per_metre / 2));
    (void)TL_PUSH(pass->seen, simplified(pass, p, v));
}

// Of the instance and all its copies.
static tl_bounds row_bounds(const opaque_pass *pass, const opaque_instance *row) {
    const tl_bounds mesh = pass->shapes.shapes.items[row->shape].bounds;
    const tl_axes spans = {tl_abs(row->axes.forward), tl_abs(row->axes.right), tl_abs(row->axes.up)};
    const tl_vec3 centre = tl_add(row->centre, tl_axes_to_world(&row->axes, tl_mul(tl_bounds_centre(mesh), row->half)));
    const tl_vec3 extent = tl_axes_to_world(&spans, tl_mul(tl_bounds_extent(mesh), tl_abs(row->half)));
    const float strides = (float)row->repeats / 2;
    return tl_bounds_around(tl_along(centre, row->stride, strides), tl_along(extent, tl_abs(row->stride), strides));
}

// Halves a row until each piece is out of sight, or is so short in the picture that one copy can stand for it.
static void add_seen_copies(opaque_pass *pass, const opaque_instance *row, const view *v) {
    const tl_bounds bounds = row_bounds(pass, row);
    if (!view_sees_box(v, bounds))
        return;
    const float distance = tl_distance(v->camera.eye, tl_bounds_nearest(bounds, v->camera.eye));
    if (!row->repeats || tl_length(row->stride) * (float)row->repeats * pass->pixels_per_metre <= distance) {
        add_seen(pass, *row, v, distance);
        return;
    }
    opaque_instance first = *row, second = *row;
    first.repeats = row->repeats / 2;
    second.repeats = row->repeats - first.repeats - 1;
    second.centre = tl_along(row->centre, row->stride, (float)(first.repeats + 1));
    add_seen_copies(pass, &first, v);
    add_seen_copies(pass, &second, v);
}

// Sorts by shape what the view sees of the player, or of everything else, with a counting sort.
static void gather(opaque_pass *pass, const draw_list *list, const view *v, const lighting *light, bool player) {
    const float min_radius_per_metre =
        view_is_simplified(v, light) ? MIN_SIMPLIFIED_RADIUS / light->pixels_per_metre : 0;
    pass->pixels_per_metre = light->pixels_per_metre;
    pass->seen.count = 0;
    int *ends = pass->ends.items;
    memset(ends, 0, (size_t)pass->shapes.shapes.count * sizeof *ends);
    for (const opaque_instance *p = list->opaque.items; p && p < list->opaque.items + list->opaque.count; p++) {
        if (!pass->shapes.shapes.items[p->shape].count)
            continue;
        if (p->player != player || (p->through_portals && v->depth == 0))
            continue;
        if (!p->repeats && !view_sees_sphere(v, p->centre, p->radius)) // quicker than its box, but looser
            continue;
        if (p->radius >= min_radius_per_metre * tl_distance(p->centre, v->camera.eye))
            add_seen_copies(pass, p, v);
    }
    if (!TL_RESERVE(pass->sorted, pass->seen.count))
        return;
    for (int i = 0; i < pass->seen.count; i++)
        ends[pass->seen.items[i].shape]++;
    for (int i = 0, start = 0; i < pass->shapes.shapes.count; i++) {
        const int count = ends[i];
        ends[i] = start;
        start += count;
    }
    for (int i = 0; i < pass->seen.count; i++) {
        const opaque_instance *instance = &pass->seen.items[i];
        pass->sorted.items[ends[instance->shape]] = *instance;
        ends[instance->shape]++;
    }
}

static void use_finish(const opaque_pass *pass, shape_finish finish, const view *v, const lighting *light) {
    const shader *s = &pass->shaders[finish];
    const light_grid *grid = &pass->grid;
    shader_use(s, v, light);
    shader_set_int(s, "light_grid", 1);
    shader_set_vec2(s, "grid_corner", (tl_vec2){{grid->corner.x - v->camera.eye.y, grid->corner.y - v->camera.eye.z}});
    shader_set_vec2(s, "grid_size", grid->size);
    texture_bind(1, pass->light);
}

static void use_texture(const opaque_pass *pass, int shape_index) {
    const shape *s = &pass->shapes.shapes.items[shape_index];
    const texture picture = pass->textures.items[shape_index];
    const float across = s->scale > 0 ? 1 / s->scale : 0;
    shader_set_vec2(&pass->shaders[s->finish], "repeats", (tl_vec2){{across, across * picture.aspect}});
    texture_bind(0, picture.name);
}

// Draws the shapes that have one finish, whose shader is in use.
static void draw_gathered(const opaque_pass *pass, shape_finish finish) {
    glBindVertexArray(pass->vertices.array);
    glBindBuffer(GL_ARRAY_BUFFER, pass->instances);
    gl_set_clip_distance(1, finish == FINISH_BODY); // only a body is ever sliced by a portal
    int start = 0;
    for (int i = 0; i < pass->shapes.shapes.count; i++) {
        const shape *s = &pass->shapes.shapes.items[i];
        const int end = pass->ends.items[i];
        const bool drawn = end > start && s->finish == finish;
        if (drawn && finish >= FINISH_TEXTURED)
            use_texture(pass, i);
        if (drawn)
            draw_instances(s, pass->sorted.items + start, end - start);
        start = end;
    }
    gl_set_clip_distance(1, false);
}

void opaque_pass_draw_others(opaque_pass *pass, const draw_list *list, const view *v, const lighting *light) {
    gather(pass, list, v, light, false);
    for (shape_finish finish = 0; finish < FINISH_COUNT; finish++) {
        use_finish(pass, finish, v, light);
        draw_gathered(pass, finish);
    }
}

void opaque_pass_draw_player(opaque_pass *pass, const draw_list *list, const view *v, const lighting *light) {
    const shader *s = &pass->shaders[FINISH_BODY];
    gather(pass, list, v, light, true);
    use_finish(pass, FINISH_BODY, v, light);
    if (v->depth == 0) {
        shader_set_int(s, "silhouette", 1);
        glDepthFunc(GL_GREATER);
        glDepthMask(GL_FALSE);
        draw_gathered(pass, FINISH_BODY);
        glDepthMask(GL_TRUE);
        glDepthFunc(GL_LEQUAL);
        shader_set_int(s, "silhouette", 0);
    }
    draw_gathered(pass, FINISH_BODY);
}
