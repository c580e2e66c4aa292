// The bridge of light: a see-through deck between two bright rails, with dashes that drift the way that the light goes.
#include "game/entities/bridge.h"

#include "render/looks/looks.h"

static const uint32_t COLOR_BRIDGE = 0x9fd8ff;
static const float DASH_SPACING = 1, DASH_HALF_LENGTH = 0.2f, DASH_SPEED = 0.8f;

static void draw_span(draw_list *list, const tl_turned_box *span, float seconds) {
    const pen p = {list, span->centre, span->axes};
    const tl_vec3 h = span->half;
    pen_haze(&p, h, QUAD_PANE, 0x4fa8ff, 0.65f, 0.55f);
    for (int side = -1; side <= 1; side += 2) {
        const tl_vec3 rail = tl_v3(0, (float)side * h.y, 0), along = tl_v3(h.x, 0, 0);
        pen_box(&p, rail, tl_v3(h.x, 0.03f, h.z), LIT(COLOR_BRIDGE));
        pen_beam(&p, tl_sub(rail, along), tl_add(rail, along), 0.24f, 0x4fa8ff, 0.5f);
    }
    const float first = DASH_HALF_LENGTH + fmodf(seconds * DASH_SPEED, DASH_SPACING);
    const float rest = 2 * h.x - DASH_HALF_LENGTH - first;
    if (rest > 0)
        pen_box_row(&p, tl_v3(first - h.x, 0, 0), tl_v3(DASH_SPACING, 0, 0), 1 + (int)(rest / DASH_SPACING),
                    tl_v3(DASH_HALF_LENGTH, 0.05f, 0.015f), (ink){COLOR_BRIDGE, 0.9f});
    pen_spot(&p, tl_v3(h.x - 0.1f, 0, 0), 0.9f, COLOR_BRIDGE, 0.6f);
}

// The emitter is a slot between two horns, which show the way that it would shine.
void look_bridge(const pen *p, const subject *it) {
    const tl_bridge_state *state = it->state;
    const tl_turned_box source = tl_bridge_source(it->entity);
    const pen emitter = {p->list, source.centre, source.axes};
    const ink lamp = {COLOR_BRIDGE, it->wiring.powered ? 1 : 0.1f};
    pen_box(&emitter, tl_v3(-0.08f, 0, -0.03f), tl_v3(0.14f, source.half.y, 0.09f), MATT(COLOR_DARK));
    for (int side = -1; side <= 1; side += 2) {
        const tl_vec3 horn = tl_v3(0.05f, (float)side * (source.half.y + 0.08f), 0.04f);
        pen_rounded(&emitter, horn, tl_v3(0.3f, 0.08f, 0.19f), 0.06f, MATT(COLOR_STEEL));
        pen_box(&emitter, tl_add(horn, tl_v3(0.12f, 0, -0.04f)), tl_v3(0.22f, 0.09f, 0.05f), lamp);
    }
    for (int i = 0; i < state->span_count; i++)
        draw_span(p->list, &state->spans[i], it->seconds);
}
