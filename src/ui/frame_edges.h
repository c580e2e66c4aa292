// The edges of the camera's frame, as the player meets them: which are solid, how near the robot is to each, and
// whether one is about to crush it. There is no drawing here.
#pragma once

#include "game/state.h"

typedef enum frame_side { SIDE_LEFT, SIDE_RIGHT, SIDE_BOTTOM, SIDE_TOP, SIDE_COUNT } frame_side;

typedef struct frame_edge {
    float solidity; // 1 if it stops the robot, 0 if not, and between while the camera blends to a new rig
    float gap;      // in metres, from the robot
    float danger;   // rises from 0 to 1 over the last seconds before it kills a robot that stays where it is
} frame_edge;

frame_edge frame_edge_of(const tl_game *game, frame_side side);
