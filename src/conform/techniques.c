#include "conform/techniques.h"

#include "conform/random/random_cases.h"
#include "core/vec.h"

// The rows of a table. SECTION and GIVEN hold until the next of their kind, and a case's own keys replace GIVEN's.
#define SECTION(where) {.section = (where)},
#define GIVEN(...) {.keys = #__VA_ARGS__},
#define CASE(called, advice, ...) {.name = (called), .hint = (advice), .keys = #__VA_ARGS__},
#define BOUNDARY(called, advice, ...) {.name = (called), .hint = (advice), .keys = #__VA_ARGS__, .on_boundary = true},

static const case_row PROJECT[] = {
#include "conform/cases/project.def"
};
static const case_row LOOP[] = {
#include "conform/cases/loop.def"
};
static const case_row SNAP[] = {
#include "conform/cases/snap.def"
};
static const case_row SNAP_BOX[] = {
#include "conform/cases/snap_box.def"
};
static const case_row PICK_RAY[] = {
#include "conform/cases/pick_ray.def"
};
static const case_row TRACE[] = {
#include "conform/cases/trace.def"
};
static const case_row PICK[] = {
#include "conform/cases/pick.def"
};
static const case_row PLACE[] = {
#include "conform/cases/place.def"
};
static const case_row TRANSFORM[] = {
#include "conform/cases/transform.def"
};
static const case_row CROSS[] = {
#include "conform/cases/cross.def"
};
static const case_row OBLIQUE[] = {
#include "conform/cases/oblique.def"
};
static const case_row PLACE_SLANTED[] = {
#include "conform/cases/place_slanted.def"
};
static const case_row ARRIVAL[] = {
#include "conform/cases/arrival.def"
};
static const case_row VIEWS[] = {
#include "conform/cases/views.def"
};
static const case_row SWEEP[] = {
#include "conform/cases/sweep.def"
};
static const case_row MOVE[] = {
#include "conform/cases/move.def"
};
static const case_row RIDE[] = {
#include "conform/cases/ride.def"
};

#define TECHNIQUE(name, table)                                                                                         \
    .op = #name, .rows = (table), .row_count = TL_COUNT(table), .add_random_keys = random_##name

const technique TECHNIQUES[] = {
    {TECHNIQUE(project, PROJECT), .section = "spaces.md#the-maths",
     .hint = "Check the order of the turns: yaw, then pitch, then roll."},
    {TECHNIQUE(loop, LOOP), .section = "loop.md#the-maths", .hint = "What is owed carries over from frame to frame."},
    {TECHNIQUE(snap, SNAP), .section = "snap.md#a-point", .hint = "Clamp in screen space, and keep the view depth.",
     .builds_on = {"project"}},
    {TECHNIQUE(snap_box, SNAP_BOX), .section = "snap.md#a-box-in-a-lane",
     .hint = "Each plane sees the move that the planes before it made.", .builds_on = {"project"}},
    {TECHNIQUE(pick_ray, PICK_RAY), .section = "picking.md#the-ray",
     .hint = "Both steps come from the viewport's height.", .builds_on = {"project"}},
    {TECHNIQUE(trace, TRACE), .section = "traces.md#one-solid",
     .hint = "Test every plane of a hull, and keep the solid with the least `enter`."},
    {TECHNIQUE(pick, PICK), .section = "picking.md#following-it",
     .hint = "Carry both the point and the direction through the portal.", .builds_on = {"pick_ray", "trace"}},
    {TECHNIQUE(place, PLACE), .section = "placement.md#the-steps",
     .hint = "Compare the steps one at a time: the lane, the map, the move, the drop.", .builds_on = {"trace"}},
    {TECHNIQUE(transform, TRANSFORM), .section = "crossing.md#the-transform",
     .hint = "Normalise the normal, and make `up` perpendicular to it."},
    {TECHNIQUE(cross, CROSS), .section = "crossing.md#the-test", .hint = "Do the test in the portal's own frame.",
     .builds_on = {"transform"}},
    {TECHNIQUE(oblique, OBLIQUE), .section = "drawing.md#the-oblique-near-plane",
     .hint = "Normalise the normal, and put the plane into view space.", .builds_on = {"project"}},
    {TECHNIQUE(place_slanted, PLACE_SLANTED), .section = "slanted.md#the-map",
     .hint = "Map each face in the portal's own frame, and not by its bounding box.", .builds_on = {"place"}},
    {TECHNIQUE(arrival, ARRIVAL), .section = "crossing.md#arrival",
     .hint = "Take the parts of the velocity and acceleration along the normal.", .builds_on = {"transform"}},
    {TECHNIQUE(views, VIEWS), .section = "recursion.md#a-portals-rectangle",
     .hint = "Clip each outline to all five planes of the view that sees it.", .builds_on = {"project", "transform"}},
    {TECHNIQUE(sweep, SWEEP), .section = "sweep.md#one-leg",
     .hint = "Compare the steps one at a time: the arrival, the solids, the rim, the image.",
     .builds_on = {"trace", "transform", "cross"}},
    {TECHNIQUE(move, MOVE), .section = "mover.md#one-tick",
     .hint = "Step through the first wrong tick, starting from the state before it.",
     .builds_on = {"sweep", "arrival"}},
    {TECHNIQUE(ride, RIDE), .section = "mover.md#platforms",
     .hint = "Step through the first wrong tick. The platform moves before the body.", .builds_on = {"move"}},
};
const int TECHNIQUE_COUNT = TL_COUNT(TECHNIQUES);
_Static_assert(TL_COUNT(TECHNIQUES) <= MAX_TECHNIQUES, "raise MAX_TECHNIQUES");
