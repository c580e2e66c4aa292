// libthroughline: the techniques of a portal side-scroller, each usable without a game.
//
// The library has no global state, prints nothing and opens no file. Only tl_geometry_create and a room allocate. Any
// function may be called from any thread, but only one at a time may use a room. Each gives the same bits with every
// compiler and processor.
//
// Unless a function says otherwise:
//
//   - a pointer to one thing that it reads, such as a view or a portal, must not be NULL
//   - a pointer to one extra result, such as `t` or `error`, may be NULL
//   - no pointer is kept after the call
//   - a number that is not finite gives a meaningless result, but neither a crash nor an endless loop
#pragma once

#include <throughline/camera.h>
#include <throughline/geometry.h>
#include <throughline/portal.h>
#include <throughline/room.h>
#include <throughline/views.h>
