// Portals' rims. They are thick and stand out from the wall, so that a portal is visible even edge-on.
#include "render/looks/looks.h"

#include "core/trig.h"

static const float RIM_RADIUS = 0.065f;

enum { STEPS_PER_CORNER = 5, OUTLINE_POINTS = 4 * (STEPS_PER_CORNER + 1) };

static tl_vec3 outline_point(const tl_portal *portal, int index, float growth, float lift) {
    const int corner = index % OUTLINE_POINTS / (STEPS_PER_CORNER + 1);
    const float angle = 90 * ((float)corner + (float)(index % (STEPS_PER_CORNER + 1)) / STEPS_PER_CORNER),
                radius = tl_portal_corner_radius(portal);
    const float right = (portal->half_width - radius) * (corner == 0 || corner == 3 ? 1 : -1),
                up = (portal->half_length - radius) * (corner < 2 ? 1 : -1);
    return tl_portal_point_to_world(
        portal, tl_v3(lift, right + (radius + growth) * tl_cos(angle), up + (radius + growth) * tl_sin(angle)));
}

// Where a line from the centre meets the outline, which is approximated by a superellipse.
static tl_vec3 point_on_outline(const tl_portal *portal, float angle) {
    const float right = tl_cos(angle), up = tl_sin(angle), squareness = 6;
    const float reach = powf(powf(fabsf(right), squareness) + powf(fabsf(up), squareness), -1 / squareness);
    return tl_portal_point_to_world(
        portal, tl_v3(2 * RIM_RADIUS, right * reach * portal->half_width, up * reach * portal->half_length));
}

static void draw_opening_ring(const pen *world, tl_portal ring, rim style) {
    ring.half_width *= 1.05f - style.flash;
    ring.half_length *= 1.05f - style.flash;
    draw_ghost(world, &ring, style.color);
    pen_spot(world, ring.position, 2.2f, style.color, 1.5f * style.flash);
}

void draw_rim(const pen *world, const tl_portal *portal, rim style) {
    const ink paint = {style.color, style.brightness};
    // Sparks of light run round it: two one way, or three the other. As it opens, a ring spreads out to meet it.
    const int runners = style.brightness < 1 ? 0 : style.studded ? 3 : 2;
    for (int i = 0; i < runners; i++) {
        const float angle = 360 * ((float)i / (float)runners + style.seconds * (style.studded ? -0.35f : 0.5f));
        pen_spot(world, point_on_outline(portal, angle), 0.32f, style.color, 1.5f);
    }
    if (style.flash > 0)
        draw_opening_ring(world, *portal, style);
    for (int i = 0; i < OUTLINE_POINTS; i++) {
        const tl_vec3 from = outline_point(portal, i, 0, RIM_RADIUS / 2),
                      to = outline_point(portal, i + 1, 0, RIM_RADIUS / 2);
        const tl_vec3 overlap = tl_scale(tl_unit(tl_sub(to, from)), RIM_RADIUS / 2);
        pen_rod(world, tl_sub(from, overlap), tl_add(to, overlap), RIM_RADIUS, paint);
        pen_beam(world, outline_point(portal, i, style.flash * 0.3f, 0.1f),
                 outline_point(portal, i + 1, style.flash * 0.3f, 0.1f), 0.26f, style.color,
                 (0.42f + style.flash) * style.brightness);
        const bool straight = i % (STEPS_PER_CORNER + 1) == STEPS_PER_CORNER;
        if (style.studded && (straight || i % (STEPS_PER_CORNER + 1) == STEPS_PER_CORNER / 2))
            pen_ball(world, tl_along(tl_lerp(from, to, 0.5f), portal->normal, RIM_RADIUS / 2), 1.7f * RIM_RADIUS,
                     (ink){0xffe3f0, style.brightness});
    }
}

void draw_ghost(const pen *world, const tl_portal *portal, uint32_t color) {
    for (int i = 0; i < OUTLINE_POINTS; i++)
        pen_beam(world, outline_point(portal, i, 0, 0.04f), outline_point(portal, i + 1, 0, 0.04f), 0.1f, color, 1.1f);
}

// Solid, and pale on dark, so that it shows on a white panel and through other portals.
void draw_hinted_portal(const pen *world, const tl_portal *portal) {
    enum { DASHES = 16 };
    for (int i = 0; i < 2 * DASHES; i++) {
        const float step = 180.0f / DASHES, angle = step * ((float)i - 0.5f);
        pen_rod(world, point_on_outline(portal, angle), point_on_outline(portal, angle + step), RIM_RADIUS,
                i % 2 ? MATT(COLOR_SHADE) : LIT(COLOR_HINT));
    }
}

void look_portal(const pen *p, const subject *it) {
    const tl_portal *portal = &it->frame->game->portals[it->entity->portal];
    draw_rim(&(pen){p->list, TL_ZERO, WORLD_AXES}, portal,
             (rim){.color = portal->present ? it->entity->color : COLOR_DARK,
                   .brightness = portal->present ? 1 : 0,
                   .seconds = it->seconds});
}
