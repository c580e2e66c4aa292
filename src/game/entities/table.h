// The table of entity types. To add one, write a file in this folder and a look in render/looks, and add a line here.
#pragma once

#include "level/entity.h"

// clang-format off
#define TL_ENTITY_TYPES(X) \
    X(block) \
    X(bridge) \
    X(button) \
    X(camera_zone) \
    X(checkpoint) \
    X(crusher) \
    X(cube) \
    X(curtain) \
    X(debris) \
    X(dispenser) \
    X(door) \
    X(exit) \
    X(field) \
    X(glass) \
    X(grating) \
    X(hazard) \
    X(jump_pad) \
    X(laser) \
    X(light) \
    X(mover) \
    X(portal) \
    X(prop) \
    X(receiver) \
    X(reel) \
    X(relay) \
    X(sensor) \
    X(sentry) \
    X(sign) \
    X(spotlight) \
    X(switch) \
    X(trigger) \
    X(volume) \
    X(walker)
// clang-format on

extern const tl_entity_table TL_ENTITY_TABLE;
