#include "render/tape_pass.h"

#include "platform/log.h"
#include "render/portal_pass.h"

#include <stdlib.h>

static const float MIN_FLOOR_NORMAL = 0.69f; // the Z of the steepest slope that can be walked
static const float HALF_WIDTH = 0.3f;        // of a strip's quad, as in shaders/tape.vert
static const float LANE_LEFT = 2;            // the robot has left a lane when it is this far from it

enum { STRIP_VERTICES = 6, BATCH_VERTICES = 64 * STRIP_VERTICES };

typedef struct tape_vertex {
    tl_vec3 position, across;
} tape_vertex;

typedef TL_LIST(tape_vertex) tape_vertices;

static const attribute LAYOUT[] = {{3, offsetof(tape_vertex, position)}, {3, offsetof(tape_vertex, across)}};

bool tape_pass_init(tape_pass *pass) {
    *pass = (tape_pass){.vertices = vertex_buffer_create(LAYOUT, TL_COUNT(LAYOUT), sizeof(tape_vertex))};
    return shader_load(&pass->shader, "tape", "tape");
}

void tape_pass_free(tape_pass *pass) {
    shader_free(&pass->shader);
    vertex_buffer_free(&pass->vertices);
    free(pass->batches.items);
}

// The ends of the line where a lane crosses one face of a solid. False if it does not, or the face is no floor.
static bool cross_floor(const tl_convex *shape, int index, float lane, tl_vec3 ends[2]) {
    const tl_plane floor = tl_convex_face(shape, index);
    if (floor.normal.z < MIN_FLOOR_NORMAL || lane <= shape->bounds.min.x || lane >= shape->bounds.max.x)
        return false;
    for (int end = 0; end < 2; end++) {
        ends[end] = tl_v3(lane, end ? shape->bounds.max.y : shape->bounds.min.y, shape->bounds.max.z);
        ends[end].z -= tl_plane_height(floor, ends[end]) / floor.normal.z;
    }
    for (int i = 0; i < tl_convex_face_count(shape); i++) {
        const tl_plane side = tl_convex_face(shape, i);
        const float from = tl_plane_height(side, ends[0]), to = tl_plane_height(side, ends[1]);
        if (tl_max(from, to) <= TL_COPLANAR)
            continue;
        if (tl_min(from, to) >= 0)
            return false;
        ends[from > 0 ? 0 : 1] = tl_lerp(ends[0], ends[1], from / (from - to));
    }
    return true;
}

// False if memory ran out.
static bool add_strip(tape_pass *pass, tape_vertices *out, const tl_vec3 ends[2], tl_vec3 normal) {
    static const int CORNERS[STRIP_VERTICES] = {0, 3, 1, 0, 2, 3};
    if (out->count % BATCH_VERTICES == 0 && !TL_PUSH(pass->batches, tl_bounds_empty()))
        return false;
    tl_bounds *batch = &pass->batches.items[pass->batches.count - 1];
    const tl_vec3 across = tl_unit(tl_v3(normal.z, 0, -normal.x));
    for (int i = 0; i < STRIP_VERTICES; i++) {
        const tape_vertex vertex = {tl_along(ends[CORNERS[i] % 2], normal, PORTAL_LIFT / 2),
                                    CORNERS[i] / 2 ? across : tl_negate(across)};
        *batch = tl_bounds_join(*batch, tl_bounds_around(vertex.position, tl_splat(HALF_WIDTH)));
        if (!TL_PUSH(*out, vertex))
            return false;
    }
    return true;
}

static bool tape_solid(tape_pass *pass, tape_vertices *out, const tl_convex *shape, const tl_lanes *lanes) {
    for (int face = 0; face < tl_convex_face_count(shape); face++) {
        for (int lane = 0; lane < lanes->count; lane++) {
            tl_vec3 ends[2];
            if (!cross_floor(shape, face, lanes->x[lane], ends))
                continue;
            if (!add_strip(pass, out, ends, tl_convex_face(shape, face).normal))
                return false;
        }
    }
    return true;
}

bool tape_pass_set_level(tape_pass *pass, const tl_level *level) {
    tape_vertices vertices = {0};
    bool built = true;
    pass->batches.count = 0;
    for (int i = 0; i < level->solids.count && level->lanes.count > 1 && built; i++)
        if (!level->solid_info[i].cutaway)
            built = tape_solid(pass, &vertices, &level->solids.shapes[i], &level->lanes);
    pass->vertex_count = built ? vertices.count : 0;
    vertex_buffer_fill(&pass->vertices, vertices.items, (size_t)pass->vertex_count * sizeof(tape_vertex),
                       GL_STATIC_DRAW);
    free(vertices.items);
    if (!built)
        return log_error("there is not enough memory to draw the level");
    return true;
}

// Tape is lifted and offset half as far as a portal's opening is. So it covers the floor, and an opening covers it.
void tape_pass_draw(const tape_pass *pass, float player_x, const view *v, const lighting *light) {
    if (!pass->vertex_count)
        return;
    shader_use(&pass->shader, v, light);
    shader_set_vec2(&pass->shader, "player", (tl_vec2){{player_x, LANE_LEFT}});
    glBindVertexArray(pass->vertices.array);
    glEnable(GL_BLEND);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(PORTAL_OFFSET_SLOPE / 2, PORTAL_OFFSET_UNITS / 2);
    glDepthMask(GL_FALSE);
    for (int i = 0; i < pass->batches.count; i++)
        if (view_sees_box(v, pass->batches.items[i]))
            glDrawArrays(GL_TRIANGLES, i * BATCH_VERTICES,
                         tl_min_int(pass->vertex_count - i * BATCH_VERTICES, BATCH_VERTICES));
    glDepthMask(GL_TRUE);
    glPolygonOffset(PORTAL_OFFSET_SLOPE, PORTAL_OFFSET_UNITS);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_BLEND);
}
