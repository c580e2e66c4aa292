// Animation state that lasts from tick to tick: how each body is turned, the robot's stride, and sparks. It is only for
// drawing, so the simulation never reads it and it is not in the hash.
#pragma once

#include "core/random.h"
#include "game/game.h"
#include "render/seen_panels.h"

#include <cglm/struct/quat.h>

// How a body is drawn. Its collision box never rotates, but its mesh does: going through a portal rotates the mesh by
// the portal's transform, so that the halves at the two ends match. The mesh then eases back to `upright`.
typedef struct posture {
    versors turn, previous_turn, upright;
    tl_vec3 offset, previous_offset; // from the box's centre
    int event_tick;                  // when it was last launched or spawned, or last fired
} posture;

typedef struct spark {
    tl_vec3 position, velocity;
    uint32_t color;
    float size, weight;
    int ticks_left, life;
} spark;

enum { MAX_SPARKS = 512 };

// The blend weights of the robot's poses. Each eases toward its target, so that poses never snap.
typedef struct gait {
    float stride; // radians through the running cycle
    float run, air, squash, recoil, carry, cheer;
    float lean; // from -1, braking, to 1, setting off
    float fall; // from -1, rising fast, to 1, falling fast
    // These are in the robot's own space, so that a crossing carries them along.
    tl_vec3 aim, gaze;
} gait;

typedef struct anim_state {
    posture *postures; // by actor id
    int ticks;
    gait gait, previous_gait;
    float momentum;                    // along Y: the robot's velocity, with a lag
    tl_vec3 watched, previous_watched; // where the film camera points: the robot, with a lag
    tl_vec3 cursor_aim; // the direction of a shot at the cursor, or zero with no cursor; the caller sets it
    tl_portal_id last_fired;
    int opened_tick[TL_FIRST_FIXED_PORTAL];
    spark sparks[MAX_SPARKS];
    int next_spark;
    seen_panels panels;
    tl_random random;
} anim_state;

// False if memory ran out.
bool anim_state_init(anim_state *anim, const tl_game *game);
void anim_state_free(anim_state *anim);

// Call it after every tick.
void anim_state_tick(anim_state *anim, const tl_game *game);

// Call it after the game has been put back to an earlier tick.
void anim_state_rewind(anim_state *anim, const tl_game *game);

uint32_t portal_color(const tl_game *game, tl_portal_id id);

tl_axes posture_axes(const posture *p, float alpha);
