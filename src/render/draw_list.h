// The draw list holds all that moves in one frame. It is built once, and every view, the main one and those through
// portals, draws from it. There is no OpenGL here.
//
// Solid objects are assembled from opaque instances: boxes, balls and rods with rounded edges. Glows, beams, glass,
// shadows and text are translucent quads. The pen functions add both kinds.
#pragma once

#include "camera/space.h"
#include "core/list.h"
#include "render/color.h"

// The plain shapes have fewer vertices, and are used where a bevel or a curve would be too small to see. Props' meshes
// are numbered from SHAPE_FIRST_PROP.
typedef enum shape_id {
    SHAPE_BOX,
    SHAPE_ROUND,
    SHAPE_ROD,
    SHAPE_PLAIN_BOX,
    SHAPE_PLAIN_ROD,
    SHAPE_LAVA, // a plain box, with a shader of its own
    SHAPE_FIRST_PROP
} shape_id;

typedef struct opaque_instance {
    tl_vec3 centre;
    tl_axes axes;
    tl_vec3 half; // its half size along the axes; for a prop, its scale
    float bevel;
    tl_vec3 color;
    float glow;     // 0 is lit like anything else, and 1 shines in its own colour
    tl_plane slice; // what is behind this is cut away; all zeros cuts nothing
    int shape;
    float radius;         // for culling
    bool player;          // shows as a silhouette when hidden
    bool through_portals; // it is drawn only in their views
    bool line;            // it is never drawn thinner than a pixel
    int repeats;          // how many copies follow it in a row, each one `stride` on from the last
    tl_vec3 stride;
} opaque_instance;

// They are drawn in this order, each by the variant of shaders/translucent.frag that has its name.
typedef enum quad_style {
    QUAD_SHADOW,
    QUAD_TEXT,
    QUAD_PANE,
    QUAD_STREAKS,
    QUAD_RISE,
    QUAD_WAVES,
    QUAD_DEEP,
    QUAD_FIELD,
    QUAD_BEAM,
    QUAD_SPOT,
    QUAD_STYLE_COUNT
} quad_style;

// A quad: centre +- u +- v. A spot or beam with no `v` turns to face each view.
typedef struct translucent_quad {
    quad_style style;
    tl_vec3 centre, u, v;
    float radius;  // of one that faces the view
    tl_vec3 color; // the light that it adds
    float cover;   // how much of the background it hides, from 0 to 1
    const char *text;
} translucent_quad;

// The numbers are shared with shaders/rim.vert and rim.frag. A fixed portal's rim is mounted in a dark ring.
typedef enum rim_shape { RIM_ROUND, RIM_SQUARE, RIM_MOUNTED } rim_shape;

// The frame round a portal's opening.
typedef struct rim {
    tl_vec3 centre, right, up;
    tl_vec3 outline; // of the opening: half width, half length, corner radius
    tl_vec3 color;
    float brightness;
    float shape; // a rim_shape
    float ghost; // 0 for a real rim; or else the opacity of a thin outline
} rim;

typedef struct draw_list {
    TL_LIST(opaque_instance) opaque;
    TL_LIST(translucent_quad) translucent;
    TL_LIST(rim) rims;
} draw_list;

// A draw list and a transform. The pen functions take positions in the pen's local space, usually an entity's.
typedef struct pen {
    draw_list *list;
    tl_vec3 origin;
    tl_axes axes;
} pen;

// A surface's colour, and its glow as in opaque_instance.
typedef struct ink {
    uint32_t color;
    float glow;
} ink;

#define MATT(color) ((ink){(color), 0})
#define LIT(color) ((ink){(color), 1})

extern const tl_axes WORLD_AXES;

tl_vec3 pen_point(const pen *p, tl_vec3 local);

// A pen whose origin is at `local`, turned by a rotation.
pen pen_moved(const pen *p, tl_vec3 local, tl_rotation turn);

// A pen whose origin is at `local`, with its Z along a direction.
pen pen_pointed(const pen *p, tl_vec3 local, tl_vec3 direction);

void pen_box(const pen *p, tl_vec3 centre, tl_vec3 half, ink paint);
// A long, thin box that must not be lost between the rows of a small picture.
void pen_line(const pen *p, tl_vec3 centre, tl_vec3 half, ink paint);
// A row of boxes. Each view draws only those that it sees, so there may be thousands.
void pen_box_row(const pen *p, tl_vec3 first, tl_vec3 stride, int count, tl_vec3 half, ink paint);
void pen_rounded(const pen *p, tl_vec3 centre, tl_vec3 half, float bevel, ink paint);
void pen_ball(const pen *p, tl_vec3 centre, float radius, ink paint);
void pen_rod(const pen *p, tl_vec3 from, tl_vec3 to, float radius, ink paint);

void pen_spot(const pen *p, tl_vec3 centre, float radius, uint32_t color, float strength);
void pen_beam(const pen *p, tl_vec3 from, tl_vec3 to, float radius, uint32_t color, float strength);

// A see-through rectangle about the origin, with half sides `u` and `v`.
void pen_sheet(const pen *p, tl_vec3 u, tl_vec3 v, quad_style style, uint32_t color, float strength, float cover);
// A see-through box.
void pen_haze(const pen *p, tl_vec3 half, quad_style style, uint32_t color, float strength, float cover);

// When memory has run out these draw nothing.
void draw_list_add_opaque(draw_list *list, opaque_instance item);
void draw_list_add_translucent(draw_list *list, translucent_quad item);

void draw_list_clear(draw_list *list);
void draw_list_free(draw_list *list);
