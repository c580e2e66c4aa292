// Wires: a line along the back wall from each source of a signal to what it drives. A live wire is thick and
// bright, and a dead one thin and dull.
#include "render/looks/looks.h"

static const float WALL_REACH = 8, USUAL_WALL = 1.5f;
static const float CLEAR_OF_FLOOR = 0.35f, SPACING = 0.16f;

// Half sizes of the cross-section. The sheath keeps a live wire clear against a pale wall.
static const tl_vec3 DEAD_CORE = {{0.018f, 0.018f, 0.018f}}, LIVE_CORE = {{0.03f, 0.04f, 0.04f}};
static const tl_vec3 SHEATH = {{0.012f, 0.068f, 0.068f}};

static void draw_wire(const pen *world, const tl_game *game, tl_actor_id source, tl_actor_id target) {
    tl_vec3 from = tl_entity_of(game, source)->actor.position, to = tl_entity_of(game, target)->actor.position;
    const tl_query back = {.from = from,
                           .to = tl_add(from, tl_v3(WALL_REACH, 0, 0)),
                           .options = TL_TRACE_WORLD_ONLY | TL_TRACE_LEAVE_SOLIDS};
    const tl_hit wall = tl_trace(game->scene, &back);
    from.x = (wall.hit ? wall.position.x : game->level->lanes.x[game->level->lanes.count - 1] + USUAL_WALL) - 0.03f;
    to.x = from.x;
    // Each source runs at its own height, so that two wires to one door do not overlap.
    const float height = from.z + CLEAR_OF_FLOOR + SPACING * (float)(source % 3);
    const tl_vec3 route[] = {from, tl_v3(from.x, from.y, height), tl_v3(to.x, to.y, height), to};
    const bool live = game->wiring[source].signal;
    for (int i = 1; i < TL_COUNT(route); i++) {
        const tl_vec3 middle = tl_lerp(route[i - 1], route[i], 0.5f), span = tl_abs(tl_sub(route[i], route[i - 1]));
        pen_line(world, middle, tl_along(live ? LIVE_CORE : DEAD_CORE, span, 0.5f), signal_ink(live));
        if (live)
            pen_box(world, middle, tl_along(SHEATH, span, 0.5f), MATT(COLOR_DARK));
    }
    pen_box(world, from, tl_v3(0.035f, 0.09f, 0.09f), signal_ink(live));
}

void draw_wires(const pen *world, const tl_game *game, const tl_wire *wire, tl_actor_id target) {
    // A source that walks about, such as an enemy, gets no wire, since wires are drawn from starting positions.
    if (wire->kind == TL_WIRE_SIGNAL && !tl_has_trait(game, wire->source, TL_TRAIT_FREE_BODY | TL_TRAIT_HIDDEN))
        draw_wire(world, game, wire->source, target);
    for (int i = 0; i < wire->input_count; i++)
        draw_wires(world, game, &wire->inputs[i], target);
}
