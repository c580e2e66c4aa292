// libthroughline: the techniques of a portal side-scroller, each usable without a game.
//
// The library has no global state, prints nothing and opens no file. Only tl_geometry_create allocates. Any function
// may be called from any thread, and gives the same bits with every compiler and processor.
#pragma once

#include <throughline/camera.h>
#include <throughline/geometry.h>
#include <throughline/portal.h>
#include <throughline/room.h>
#include <throughline/views.h>
