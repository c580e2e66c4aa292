// A camera rig: how a level, or a zone in it, wants the camera to behave.
#pragma once

#include "camera/space.h"
#include "level/keys.h"

typedef enum tl_rig_mode { TL_RIG_FOLLOW, TL_RIG_FIXED, TL_RIG_RAIL } tl_rig_mode;

typedef struct tl_rail_key {
    float time; // seconds
    tl_camera camera;
} tl_rail_key;

// Every fov here is vertical at 16:9.
typedef struct tl_rig {
    tl_rig_mode mode;
    tl_bottom bottom;
    tl_camera camera; // a fixed rig's pose; a following rig uses its rotation and fov
    bool locked;      // fixed: it never moves for the player, and its edges stop nothing

    float distance; // following: from the lanes
    bool bounded;   // following: the frame stays within `bounds` in Y and Z
    tl_bounds bounds;

    const tl_rail_key *keys;
    int key_count;
    float hurry; // a rail's clock may run this many times as fast
} tl_rig;

// The following rig of a level that says nothing about its camera.
extern const tl_rig TL_DEFAULT_RIG;

bool tl_rig_read(const tl_reader *reader, tl_arena *arena, const tl_json *object, tl_rig *rig);

// Where a rail is at a time. It passes through each key, changes speed smoothly, and never overshoots.
tl_camera tl_rail_at(const tl_rig *rig, float seconds);

// The keys of a camera, of one of a rail's keyframes, and of a following camera's bounds.
tl_keys tl_rig_keys(tl_rig_mode mode);
tl_keys tl_rail_keys(void);
tl_keys tl_bounds_keys(void);

// The same keys, pointing to a rig's or a keyframe's own values in place of the defaults.
tl_keys tl_rig_values(const tl_rig *rig);
tl_keys tl_rail_values(const tl_rail_key *key);
