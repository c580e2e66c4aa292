// The guide's conversions, read from its table. Each engine's camera is modelled here from that engine's own
// conventions, and must put a converted point where our camera puts the original.
#include "portal/portal.h"
#include "render/matrix.h"
#include "support/support.h"

#include <cglm/struct/affine.h>
#include <cglm/struct/cam.h>
#include <stdlib.h>
#include <string.h>

typedef enum engine { UNREAL, UNITY, GODOT, THREE_JS, OPENGL, ENGINES } engine;

#define PAGE SOURCE_DIR "/docs/guide/engines.md"

static const char *cell(const char *row, engine e) {
    const char *at = strstr(read_whole(PAGE), text("| %s |", row));
    assert_non_null(at);
    for (int bars = 0; bars < 2 + (int)e; at++)
        bars += *at == '|';
    return at + strspn(at, " `");
}

static bool says(const char *row, engine e, const char *word) {
    return strncmp(cell(row, e), word, strlen(word)) == 0;
}

// Evaluates a formula such as `y, z, -x` or `2z - w`. `initials` has the first letter of each variable's name.
static tl_vec3 evaluate(const char *formula, const char *initials, tl_vec3 values) {
    tl_vec3 result = TL_ZERO;
    float sign = 1;
    int part = 0;
    for (const char *at = formula; *at != '`';) {
        if (strchr(" ,-", *at)) {
            part += *at == ',';
            sign = *at++ == '-' ? -1 : sign;
            continue;
        }
        char *name;
        const float number = (float)strtol(at, &name, 10);
        const char *variable = strchr(initials, *name);
        result.raw[part] += sign * (name == at ? 1 : number) * (variable ? values.raw[variable - initials] : 1);
        at = name + strcspn(name, " ,`");
        sign = 1;
    }
    return result;
}

static tl_vec3 convert(const char *row, engine e, const char *initials, tl_vec3 values) {
    return evaluate(cell(row, e), initials, values);
}

static tl_vec3 position_in(engine e, tl_vec3 ours) {
    return convert("Position", e, "xyz", ours);
}

// `a` turned toward `b`, and `b` away from `a`.
static void turn(float *a, float *b, float degrees) {
    const float c = cosf(glm_rad(degrees)), s = sinf(glm_rad(degrees)), old = *a;
    *a = c * old - s * *b;
    *b = s * old + c * *b;
}

// A point relative to the camera, in the engine's view space. It undoes the camera's turns, the last one first.
static tl_vec3 view_in(engine e, tl_vec3 rotation, tl_vec3 p) {
    if (e == UNREAL) {
        turn(&p.x, &p.y, -rotation.y); // yaw takes X toward Y
        turn(&p.x, &p.z, -rotation.x); // pitch takes X toward Z
        turn(&p.z, &p.y, -rotation.z); // roll takes Z toward Y
        return tl_v3(p.y, p.z, p.x);
    }
    turn(&p.z, &p.x, -rotation.y);
    turn(&p.y, &p.z, -rotation.x);
    turn(&p.x, &p.y, -rotation.z);
    return tl_v3(p.x, p.y, e == UNITY ? -p.z : p.z); // Unity's camera looks along +z, but its view space is OpenGL's
}

// x and y on screen, and depth, with the far plane very far.
static tl_vec3 project_in(engine e, tl_vec3 v, float fov, float aspect, float near) {
    if (e == UNREAL) {
        const float scale = 1 / tanf(glm_rad(fov) / 2);
        return tl_scale(tl_v3(v.x * scale, v.y * scale * aspect, near), 1 / v.z);
    }
    const vec4s clip = glms_mat4_mulv(glms_perspective(glm_rad(fov), aspect, near, 1e7f), (vec4s){{v.x, v.y, v.z, 1}});
    const tl_vec3 screen = tl_scale(tl_v3(clip.x, clip.y, clip.z), 1 / clip.w);
    return e == GODOT ? tl_v3(screen.x, screen.y, (1 - screen.z) / 2) : screen;
}

static void check_camera(engine e, const tl_camera *camera, tl_vec3 in_view) {
    const float aspect = 1.6f, near = 0.5f, unit = tl_length(position_in(e, TL_UP));
    const tl_view view = tl_view_from_camera(camera, aspect);
    const tl_vec3 rotation =
        convert("Rotation", e, "pyr", tl_v3(camera->rotation.pitch, camera->rotation.yaw, camera->rotation.roll));
    const tl_vec3 theirs = view_in(e, rotation, position_in(e, tl_sub(tl_view_to_world(&view, in_view), view.eye)));
    assert_same_place(tl_scale(theirs, 1 / unit), convert("View space", e, "xyz", in_view), 1e-3);

    const float across = glm_deg(2 * atanf(tanf(glm_rad(camera->fov) / 2) * aspect));
    const tl_vec3 screen =
        project_in(e, theirs, says("Field of view", e, "horizontal") ? across : camera->fov, aspect, near * unit);
    const vec4s clip =
        glms_mat4_mulv(mat4_of(tl_view_to_clip(&view, near)), (vec4s){{in_view.x, in_view.y, in_view.z, 1}});
    assert_same_place(
        screen, tl_scale(tl_v3(clip.x, clip.y, convert("Clip z", e, "zw", tl_v3(clip.z, clip.w, 0)).x), 1 / clip.w),
        1e-3);

    // Unity and OpenGL count from the bottom left, on screen and in a texture. three.js does so in a texture only.
    const tl_vec2 cursor = tl_screen_to_cursor(tl_view_to_screen(&view, in_view));
    tl_vec3 place = tl_v3((1 + screen.x) / 2, (1 + (e == UNITY || e == OPENGL ? screen.y : -screen.y)) / 2, 0);
    assert_same_place(place, convert("Cursor", e, "uv", tl_v3(cursor.x, cursor.y, 0)), 1e-3);
    if (e == THREE_JS)
        place.y = 1 - place.y;
    assert_same_place(place, convert("Texture coordinates", e, "uv", tl_v3(cursor.x, cursor.y, 0)), 1e-3);
}

TEST(each_engine_sees_a_converted_point_at_the_same_place_and_depth) {
    tl_random random = {1};
    for (engine e = 0; e < ENGINES; e++) {
        assert_near(tl_length(position_in(e, TL_UP)), e == UNREAL ? 100 : 1, 0);
        for (int i = 0; i < 25; i++) {
            const tl_camera camera = random_camera(&random);
            check_camera(e, &camera, tl_along(random_vec3(&random, -5, 5), TL_UP, 8));
        }
    }
}

TEST(a_right_handed_engine_swaps_the_sides_of_a_cross_product) {
    const tl_vec3 a = tl_v3(1, 2, 3), b = tl_v3(-4, 0, 5);
    for (engine e = 0; e < ENGINES; e++) {
        const tl_vec3 first = position_in(e, a), second = position_in(e, b);
        const tl_vec3 theirs = says("Handedness", e, "right") ? tl_cross(second, first) : tl_cross(first, second);
        assert_same_place(tl_unit(theirs), tl_unit(position_in(e, tl_cross(a, b))), 1e-6);
    }
}

// Reads the sixteen floats as Unreal does, row after row, and multiplies a row vector by them.
static vec4s row_times(vec4s row, tl_matrix matrix) {
    float floats[16];
    memcpy(floats, &matrix, sizeof floats);
    vec4s product = {0};
    for (int k = 0; k < 16; k++)
        product.raw[k % 4] += row.raw[k / 4] * floats[k];
    return product;
}

// The expected values come from turning the point one angle at a time, with no matrix.
TEST(the_same_floats_serve_row_vectors_in_the_other_order) {
    const float aspect = 2, near = 1.5f, tan_of_half_fov = 0.57735027f; // of 60 degrees
    const tl_view view = tl_view_from_camera(&(tl_camera){TL_ZERO, {10, 20, 30}, 60}, aspect);
    const vec4s in_view = row_times((vec4s){{9, 2, 3, 1}}, tl_translated_world_to_view(&view));
    const vec4s clip = row_times(in_view, tl_view_to_clip(&view, near));

    const tl_vec3 expected = view_in(UNREAL, tl_v3(10, 20, 30), tl_v3(9, 2, 3));
    assert_same_place(tl_v3(in_view.x, in_view.y, in_view.z), expected, 1e-4);
    assert_near(clip.x, expected.x / (tan_of_half_fov * aspect), 1e-4);
    assert_near(clip.y, expected.y / tan_of_half_fov, 1e-4);
    assert_near(clip.z, expected.z - near, 1e-4);
    assert_near(clip.w, expected.z, 1e-4);
    for (engine e = 0; e < ENGINES; e++)
        assert_true(says("Vectors", e, e == UNREAL ? "rows" : "columns"));
}

TEST(an_oblique_plane_is_the_near_plane_in_each_range_of_depth) {
    static const float NEAR[] = {[UNREAL] = 1, [UNITY] = -1, [GODOT] = 1, [THREE_JS] = -1, [OPENGL] = -1};
    const tl_view view = tl_view_from_camera(&(tl_camera){.fov = 90}, 1);
    const tl_plane plane = tl_plane_through(tl_v3(5, 2, 1), tl_unit(tl_v3(2, 1, 0)));
    const vec4s clip = glms_mat4_mulv(mat4_of(tl_oblique_view_to_clip(&view, plane, (tl_rect){{{-1, -1}}, {{1, 1}}})),
                                      (vec4s){{2, 1, 5, 1}});
    for (engine e = 0; e < ENGINES; e++)
        assert_near(convert("Clip z", e, "zw", tl_v3(clip.z, clip.w, 0)).x / clip.w, NEAR[e], 1e-5);
}

TEST(an_extent_is_half_the_size_of_the_converted_box) {
    const tl_vec3 centre = tl_v3(5, -7, 2), extent = tl_v3(0.25f, 0.5f, 2);
    for (engine e = 0; e < ENGINES; e++) {
        const tl_vec3 diagonal = tl_sub(position_in(e, tl_add(centre, extent)), position_in(e, tl_sub(centre, extent)));
        assert_same_place(convert("Extent", e, "xyz", extent), tl_scale(tl_abs(diagonal), 0.5f), 1e-4);
    }
}

TEST(each_row_for_depth_runs_between_the_values_beside_it) {
    const tl_view view = tl_view_from_camera(&(tl_camera){.fov = 90}, 1);
    const mat4s view_to_clip = mat4_of(tl_view_to_clip(&view, 0.5f));
    const char *row = strstr(read_whole(PAGE), "| Row | Near | Far |");
    int rows = 0;
    while ((row = strstr(row + 1, "\n| `"))) {
        const char *formula = row + strlen("\n| `"), *value = formula;
        for (int far = 0; far < 2; far++) {
            value = strchr(value, '|') + 1;
            const vec4s clip = glms_mat4_mulv(view_to_clip, (vec4s){{0, 0, far ? 1e6f : 0.5f, 1}});
            assert_near(evaluate(formula, "zw", tl_v3(clip.z, clip.w, 0)).x / clip.w, strtod(value, NULL), 1e-5);
        }
        rows++;
    }
    assert_int_equal(rows, 4);
}

// Godot's frustum mode is glFrustum, with a near plane that is `size` high and is centred on `offset`.
TEST(a_frustum_square_to_the_exit_draws_what_lies_along_each_ray_through_the_entry) {
    const float width = 1.8f, length = 2.6f;
    tl_random random = {2};
    for (int i = 0; i < 25; i++) {
        const tl_portal entry = tl_portal_make(TL_ZERO, random_vec3(&random, -1, 1), TL_ZERO, width, length);
        const tl_portal exit = tl_portal_make(tl_v3(3, 9, 1), random_vec3(&random, -1, 1), TL_ZERO, width, length);
        const tl_vec3 viewer = tl_along(random_vec3(&random, -2, 2), entry.normal, 5);
        const tl_vec3 spot = random_vec3(&random, -0.9f, 0.9f);
        const tl_vec3 on_entry = tl_portal_point_to_world(&entry, tl_v3(0, spot.y, spot.z));
        const tl_vec3 seen = tl_entry_to_exit_point(&entry, &exit, tl_lerp(viewer, on_entry, 1.7f));

        const tl_vec3 eye = tl_portal_point_to_local(&exit, tl_entry_to_exit_point(&entry, &exit, viewer));
        const mat4s frustum =
            glms_frustum(-eye.y - width / 2, -eye.y + width / 2, -eye.z - length / 2, -eye.z + length / 2, -eye.x, 100);
        const tl_vec3 v = position_in(GODOT, tl_sub(tl_portal_point_to_local(&exit, seen), eye));
        const vec4s clip = glms_mat4_mulv(frustum, (vec4s){{v.x, v.y, v.z, 1}});
        assert_near((1 + clip.x / clip.w) / 2, 0.5f - spot.y / width, 1e-4);
        assert_near((1 - clip.y / clip.w) / 2, 0.5f - spot.z / length, 1e-4);
    }
}

RUN_TESTS(T(each_engine_sees_a_converted_point_at_the_same_place_and_depth),
          T(an_extent_is_half_the_size_of_the_converted_box), T(each_row_for_depth_runs_between_the_values_beside_it),
          T(a_frustum_square_to_the_exit_draws_what_lies_along_each_ray_through_the_entry),
          T(a_right_handed_engine_swaps_the_sides_of_a_cross_product),
          T(the_same_floats_serve_row_vectors_in_the_other_order),
          T(an_oblique_plane_is_the_near_plane_in_each_range_of_depth))
