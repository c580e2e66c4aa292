// The shape of the room: exits that are walled in, pieces that are outside it, and holes that lead out of it.
//
// It floods a grid of points in each lane, passing wherever a ray passes the solids. Doors and other entities are no
// obstacle, so two points in different regions have no way between them at all, but for a fixed portal.
#include "game/lint/review.h"
#include "game/rules.h"

static const float SPACING = 0.5f;
static const float MAX_HOLE_WIDTH = 4; // a wider opening is taken to be open air
static const float HOLE_DEPTH = 3;     // a hazard or a door this near to a hole is taken to close it
static const float BODY_EXTENT = 0.28f;

enum { MAX_POINTS = 100000, UNSEEN = 0, PLAYERS_REGION = 1 };

typedef struct flood {
    const tl_game *game;
    tl_bounds box; // of the solids
    int columns, rows;
    int *regions; // by point
    int *queue;
    bool has_panel;        // the last region has a surface that takes portals
    int hole_points, hole; // of the player's region, on the edge of the box: how many, and the last
} flood;

static tl_vec3 place_of(const flood *f, int point) {
    const int column = point % f->columns, row = point / f->columns % f->rows, lane = point / f->columns / f->rows;
    return tl_v3(f->game->level->lanes.x[lane], f->box.min.y + SPACING * ((float)column + 0.5f),
                 f->box.min.z + SPACING * ((float)row + 0.5f));
}

// -1 if the place is outside the grid.
static int point_at(const flood *f, int lane, tl_vec3 place) {
    const int column = (int)floorf((place.y - f->box.min.y) / SPACING),
              row = (int)floorf((place.z - f->box.min.z) / SPACING);
    if (column < 0 || column >= f->columns || row < 0 || row >= f->rows)
        return -1;
    return (lane * f->rows + row) * f->columns + column;
}

static int nearest_lane(const tl_lanes *lanes, float x) {
    int nearest = 0;
    for (int i = 1; i < lanes->count; i++)
        if (fabsf(lanes->x[i] - x) < fabsf(lanes->x[nearest] - x))
            nearest = i;
    return nearest;
}

static tl_hit trace_solids(const flood *f, tl_vec3 from, tl_vec3 to) {
    return tl_trace(f->game->scene, &(tl_query){.from = from, .to = to, .options = TL_TRACE_WORLD_ONLY});
}

static void note_way_out(flood *f, int point, tl_vec3 way) {
    f->hole_points++;
    const tl_vec3 place = place_of(f, point);
    const tl_query body = {.from = tl_along(place, way, -HOLE_DEPTH),
                           .to = tl_along(place, way, HOLE_DEPTH),
                           .extent = tl_splat(BODY_EXTENT / 2),
                           .options = TL_TRACE_TOUCHES | TL_TRACE_LEAVE_SOLIDS,
                           .filter.without = TL_TRAIT_FREE_BODY};
    if (tl_trace_clear(f->game->scene, &body))
        f->hole = point;
}

// Gives a region's number to every point that can be reached from one.
static void fill(flood *f, int start, int region) {
    static const tl_vec3 WAYS[] = {{{0, 1, 0}}, {{0, -1, 0}}, {{0, 0, 1}}, {{0, 0, -1}}, {{1, 0, 0}}, {{-1, 0, 0}}};
    const tl_lanes *lanes = &f->game->level->lanes;
    f->has_panel = false;
    f->regions[start] = region;
    f->queue[0] = start;
    for (int next = 0, count = 1; next < count; next++) {
        const int point = f->queue[next];
        const tl_vec3 from = place_of(f, point);
        for (const tl_vec3 *way = WAYS; way < WAYS + TL_COUNT(WAYS); way++) {
            const int lane = point / f->columns / f->rows + (int)way->x;
            const bool in_lanes = lane >= 0 && lane < lanes->count;
            const int other = in_lanes ? point_at(f, lane, tl_along(from, *way, SPACING)) : -1;
            if (other >= 0 && f->regions[other] != UNSEEN)
                continue;
            const tl_vec3 to =
                other >= 0 ? place_of(f, other) : tl_along(from, *way, in_lanes ? SPACING : TL_WORLD_LIMIT);
            const tl_hit hit = trace_solids(f, from, to);
            if (hit.surface.portalable)
                f->has_panel = true;
            if (!hit.hit && other >= 0) {
                f->regions[other] = region;
                f->queue[count] = other;
                count++;
            } else if (!hit.hit && in_lanes && region == PLAYERS_REGION) {
                note_way_out(f, point, *way);
            }
        }
    }
}

// The point nearest to a place, if a ray joins them; or -1.
static int point_near(const flood *f, tl_vec3 place) {
    const int point = point_at(f, nearest_lane(&f->game->level->lanes, place.x), place);
    return point >= 0 && !trace_solids(f, place, place_of(f, point)).hit ? point : -1;
}

static bool region_has_fixed_portal(const flood *f, int region) {
    for (tl_portal_id id = TL_FIRST_FIXED_PORTAL; id < f->game->level->portal_count; id++) {
        const tl_portal *portal = &f->game->portals[id];
        const int point = point_near(f, tl_along(portal->position, portal->normal, SPACING));
        if (point < 0 || f->regions[point] == region)
            return true;
    }
    return false;
}

// A room with a panel in it is let be, since a shot may get in by a slit that the grid has missed.
static void review_exit(const tl_review *review, flood *f, tl_actor_id id) {
    const int point = point_near(f, f->game->actors[id].position);
    if (point < 0 || f->regions[point] != UNSEEN)
        return;
    fill(f, point, id);
    if (!f->has_panel && !region_has_fixed_portal(f, id))
        tl_review_warn(
            review, id,
            "this exit is walled in, with no panel or fixed portal beside it, so it cannot be reached; open a way");
}

// It is behind the back wall or before the cutaway, or else beyond the solids of a closed room.
static bool is_outside(const flood *f, tl_vec3 place) {
    const tl_lanes *lanes = &f->game->level->lanes;
    const float lane = lanes->x[nearest_lane(lanes, place.x)];
    const bool beyond_lanes = place.x < lanes->x[0] || place.x > lanes->x[lanes->count - 1];
    if (beyond_lanes && !tl_is_in_solid(f->game->scene, place) &&
        trace_solids(f, tl_v3(lane, place.y, place.z), place).hit)
        return true;
    return f->hole_points == 0 && point_at(f, 0, place) < 0;
}

static void review_pieces(const tl_review *review, flood *f) {
    const tl_game *game = f->game;
    const bool has_fixed_portals = game->level->portal_count > TL_FIRST_FIXED_PORTAL;
    for (tl_actor_id id = TL_FIRST_ENTITY; id < game->level->actor_count; id++) {
        const bool is_goal = tl_has_feature(game, id, TL_TYPE_GOAL);
        const bool is_met = is_goal || tl_has_feature(game, id, TL_TYPE_COLLECTIBLE) ||
                            tl_has_trait(game, id, TL_TRAIT_HEAVY | TL_TRAIT_USABLE) ||
                            (tl_has_feature(game, id, TL_TYPE_CONTROL) && !tl_has_trait(game, id, TL_TRAIT_TARGET) &&
                             !tl_has_feature(game, id, TL_TYPE_BODILESS));
        if (is_met && !has_fixed_portals && is_outside(f, game->actors[id].position))
            tl_review_warn(
                review, id,
                "this is outside the room; a position is [depth, right, up], so its first number is usually a lane's");
        else if (is_goal)
            review_exit(review, f, id);
    }
}

// A level that is too large for the grid, or whose player is not among its solids, is let be.
void tl_review_room(const tl_review *review) {
    const tl_level *level = review->game->level;
    flood f = {
        .game = review->game,
        .hole = -1,
        .box = tl_bounds_join(level->solids.trees[TL_TREE_DRAWN].bounds, level->solids.trees[TL_TREE_CUTAWAY].bounds)};
    if (!level->solids.count)
        return;
    f.columns = (int)((f.box.max.y - f.box.min.y) / SPACING);
    f.rows = (int)((f.box.max.z - f.box.min.z) / SPACING);
    const int points = f.columns * f.rows * level->lanes.count;
    const int start = point_near(&f, review->game->actors[TL_PLAYER].position);
    if (start < 0 || points > tl_bsp_affordable(&level->solids.trees[TL_TREE_DRAWN], MAX_POINTS))
        return;
    tl_arena arena = {0};
    f.regions = TL_NEW(&arena, int, points);
    f.queue = TL_NEW(&arena, int, points);
    if (!arena.exhausted) {
        fill(&f, start, PLAYERS_REGION);
        const float width = SPACING * (float)f.hole_points / (float)level->lanes.count;
        if (f.hole >= 0 && f.hole_points > 1 && width <= MAX_HOLE_WIDTH)
            tl_design_warn(
                level, review->report, 0, place_of(&f, f.hole),
                "the room has a hole at Y %.1f, Z %.1f, which a body can leave by; close it, or put a hazard in it",
                (double)place_of(&f, f.hole).y, (double)place_of(&f, f.hole).z);
        review_pieces(review, &f);
    }
    tl_arena_free(&arena);
}
