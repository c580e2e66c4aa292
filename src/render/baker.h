// Works out the light at a point, with the game's own traces. There are three sources: a soft key light from the
// camera's side, the level's lamps, and ambient light with occlusion. There is no OpenGL here.
#pragma once

#include "render/lamps.h"

enum { OCCLUSION_RAYS = 24, KEY_RAYS = 8, LAMP_RAYS = 5 };

// As in shaders/common.glsl.
static const tl_vec3 TO_KEY = {{-0.74f, -0.30f, 0.60f}};

typedef struct baker {
    const tl_level *level;
    const lamp_set *lamps;
    tl_scene scene;
    bool draft;                         // nothing casts a shadow, so no ray is needed
    tl_vec3 hemisphere[OCCLUSION_RAYS]; // (normal, u, v)
    tl_vec3 to_key[KEY_RAYS];
    tl_vec3 lamp_points[LAMP_RAYS];
} baker;

baker baker_create(const tl_level *level, const lamp_set *lamps, tl_scene scene);

// `surface` is the normal, as `forward`, and two axes in its plane. The point is just off it.
tl_vec3 baker_light_on_surface(const baker *b, const tl_axes *surface, tl_vec3 point);
// With no lamps and no shadows.
tl_vec3 baker_light_in_open(const tl_level *level, tl_vec3 normal);
// Roughly what falls on a body there, from all sides.
tl_vec3 baker_light_in_air(const baker *b, tl_vec3 point);

// A texel of 128 is a brightness of 1.
void baker_store(uint8_t texel[3], tl_vec3 light);
