#include "client/steady_view.h"

#include "camera/space.h"
#include "core/axes.h"
#include "core/trig.h"

static float max_roll_of(const tl_rig *rig) {
    float most = fabsf(rig->camera.rotation.roll);
    for (int i = 0; i < rig->key_count; i++)
        most = tl_max(most, fabsf(rig->keys[i].camera.rotation.roll));
    return most;
}

float steady_max_roll(const tl_level *level) {
    float most = max_roll_of(&level->rig);
    for (tl_actor_id id = TL_FIRST_ENTITY; id < level->actor_count; id++)
        if (level->entities[id].rig)
            most = tl_max(most, max_roll_of(level->entities[id].rig));
    return most;
}

// How many times taller a frame's upright bounding box gets when the frame is turned. No frame is taller than it is
// wide, so its width grows by less.
static float growth(float sine, float cosine, float aspect) {
    return fabsf(cosine) + fabsf(sine) * aspect;
}

tl_view steady_view(const tl_view *camera, float max_roll) {
    const tl_vec3 forward = camera->axes.forward, right = tl_unit(tl_cross(TL_UP, forward));
    if (max_roll == 0 || tl_is_zero(right)) // a camera that looks straight down has no horizon
        return *camera;
    const tl_axes level = {forward, right, tl_cross(forward, right)};
    const float aspect = camera->half_width / camera->half_height;
    const float worst = tl_min(max_roll, tl_atan(aspect)); // the box is tallest with the diagonal upright
    const float scale = tl_max(growth(tl_sin(worst), tl_cos(worst), aspect),
                               growth(tl_dot(camera->axes.right, level.up), tl_dot(camera->axes.right, right), aspect));
    return (tl_view){.eye = camera->eye,
                     .axes = level,
                     .half_width = camera->half_width * scale,
                     .half_height = camera->half_height * scale};
}

tl_vec2 steady_move_cursor(const tl_view *from, const tl_view *to, tl_vec2 cursor) {
    const tl_vec3 ray = tl_axes_to_local(&to->axes, tl_cursor_ray(from, cursor));
    return tl_screen_to_cursor((tl_vec2){
        {tl_clamp(ray.y / (ray.x * to->half_width), -1, 1), tl_clamp(ray.z / (ray.x * to->half_height), -1, 1)}});
}
