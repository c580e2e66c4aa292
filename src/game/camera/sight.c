#include "game/camera/sight.h"

#include "camera/space.h"
#include "portal/pick.h"
#include "portal/portal.h"
#include "portal/ray.h"

static const float ARRIVED = 0.02f; // a ray that ends this near to a point has got to it, so a point may lie on a wall
static const float INSET = 0.05f;   // of a box's points, so that a sliver too thin to notice does not count

// ---- The views

// A bit for each of the planes round a view that a point is outside of.
static uint32_t sides_outside(const tl_window *w, tl_vec3 point) {
    const tl_vec3 in_view = tl_world_to_view(&w->camera, point);
    const float x = in_view.x / w->camera.half_width, y = in_view.y / w->camera.half_height;
    const bool outside[] = {
        x<w->rect.min.x * in_view.z, x> w->rect.max.x * in_view.z,
        y<w->rect.min.y * in_view.z, y> w->rect.max.y * in_view.z,
        in_view.z <= 0,
        w->exit && tl_portal_point_to_local(w->exit, point).x < -TL_COPLANAR,
    };
    uint32_t sides = 0;
    for (int i = 0; i < TL_COUNT(outside); i++)
        if (outside[i])
            sides |= 1u << i;
    return sides;
}

static bool may_show(const tl_window *w, const tl_portal *portal) {
    uint32_t all_outside = UINT32_MAX;
    if (tl_portal_point_to_local(portal, w->camera.eye).x <= 0)
        return false;
    for (int corner = 0; corner < 4 && all_outside; corner++)
        all_outside &= sides_outside(w, tl_portal_corner(portal, corner));
    return !all_outside;
}

// Whether a portal begins a run of the index that is all out of a view.
static bool begins_hidden_run(const tl_portal_index *index, const tl_window *w, tl_portal_id id) {
    if (!index || id < index->first || (id - index->first) % TL_PORTAL_RUN)
        return false;
    uint32_t all_outside = UINT32_MAX;
    for (int corner = 0; corner < 8 && all_outside; corner++)
        all_outside &= sides_outside(w, tl_bounds_corner(index->runs[(id - index->first) / TL_PORTAL_RUN], corner));
    return all_outside;
}

// A corner that is behind the eye cannot be projected, and then the whole of the view's rectangle has to do.
static tl_rect rect_of(const tl_window *w, const tl_portal *portal) {
    tl_rect rect = {w->rect.max, w->rect.min};
    for (int corner = 0; corner < 4; corner++) {
        const tl_vec3 in_view = tl_world_to_view(&w->camera, tl_portal_corner(portal, corner));
        if (in_view.z < TL_COPLANAR)
            return w->rect;
        const tl_vec2 screen = tl_view_to_screen(&w->camera, in_view);
        for (int axis = 0; axis < 2; axis++) {
            const float within = tl_clamp(screen.raw[axis], w->rect.min.raw[axis], w->rect.max.raw[axis]);
            rect.min.raw[axis] = tl_min(rect.min.raw[axis], within);
            rect.max.raw[axis] = tl_max(rect.max.raw[axis], within);
        }
    }
    return rect;
}

static tl_window main_window(const tl_game *game) {
    return (tl_window){.camera = game->sim->camera.view, .rect = {{{-1, -1}}, {{1, 1}}}};
}

// The shallowest come first, as they do in drawing.
static void find_windows(const tl_game *game, tl_windows *found) {
    found->items[0] = main_window(game);
    found->count = 1;
    for (int i = 0; i < found->count && found->items[i].depth < TL_PORTAL_DEPTH; i++) {
        const tl_window *parent = &found->items[i];
        for (tl_portal_id id = 0; id < game->level->portal_count && found->count < TL_MAX_VIEWS; id++) {
            if (begins_hidden_run(game->scene->portal_index, parent, id)) {
                id += TL_PORTAL_RUN - 1;
                continue;
            }
            const tl_portal *entry = &game->portals[id];
            if (entry->link == TL_NO_PORTAL || !may_show(parent, entry))
                continue;
            const tl_portal *exit = &game->portals[entry->link];
            found->items[found->count] = (tl_window){.camera = tl_entry_to_exit_view(entry, exit, &parent->camera),
                                                     .rect = rect_of(parent, entry),
                                                     .depth = parent->depth + 1,
                                                     .exit = exit};
            found->count++;
        }
    }
}

// ---- The ray

tl_actors tl_find_scenery(const tl_level *level) {
    tl_actors found = {0};
    for (tl_actor_id id = TL_FIRST_ENTITY; id < level->actor_count; id++) {
        const tl_entity *entity = &level->entities[id];
        const tl_traits traits = entity->type->traits;
        const bool opaque = entity->type->collision == TL_COLLISION_BLOCK_ALL || (traits & TL_TRAIT_TARGET);
        if (opaque && !(traits & TL_TRAIT_SEE_THROUGH) &&
            tl_flags_response(entity->actor.flags, TL_PROBE_RAY) != TL_BLOCK)
            tl_actors_add(&found, id);
    }
    return found;
}

// Most scenery is nowhere near the ray, and this is far quicker than a trace.
static bool passes_through(const tl_query *leg, tl_bounds box) {
    float enter = 0, leave = 1;
    for (int axis = 0; axis < 3; axis++) {
        const float from = leg->from.raw[axis], move = leg->to.raw[axis] - from;
        const float low = box.min.raw[axis] - ARRIVED - from, high = box.max.raw[axis] + ARRIVED - from;
        if (tl_max(move, 0) < low || tl_min(move, 0) > high)
            return false;
        if (move != 0) {
            enter = tl_max(enter, (move > 0 ? low : high) / move);
            leave = tl_min(leave, (move > 0 ? high : low) / move);
        }
    }
    return enter <= leave;
}

static bool scenery_hides(const tl_game *game, const tl_query *leg, tl_actor_id subject) {
    for (tl_actor_id id = TL_NOBODY; tl_actors_next(&game->scenery, &id);) {
        if (id == subject || !game->actors[id].present || !passes_through(leg, tl_component_bounds(game->scene, id, 0)))
            continue;
        const tl_hit hit = tl_trace_component(game->scene, leg, id, 0);
        if (hit.hit && tl_distance(hit.position, leg->to) > ARRIVED)
            return true;
    }
    return false;
}

// The ray is aimed from the real eye at where the point appears to be. If it takes other portals than the view's, or
// misses one's rounded corner, it ends somewhere else.
static bool shows(const tl_game *game, const tl_window *w, tl_vec3 point, tl_actor_id subject) {
    if (sides_outside(w, point))
        return false;
    const tl_view *main_view = &game->sim->camera.view;
    const tl_query query = {
        .from = main_view->eye,
        .to = tl_view_to_world(main_view, tl_world_to_view(&w->camera, point)),
        .options = TL_TRACE_SKIP_CUTAWAY | TL_TRACE_LEAVE_SOLIDS | TL_TRACE_LEAVE_ACTORS | TL_TRACE_BULLET,
        .filter.without = TL_TRAIT_SEE_THROUGH | TL_TRAIT_HIDDEN,
    };
    tl_query legs[TL_PORTAL_DEPTH + 1];
    int count = 0;
    tl_ray ray = tl_ray_begin(query, TL_PORTAL_DEPTH);
    for (; tl_ray_next_leg(&ray, game->scene, tl_game_portals(game)); count++)
        legs[count] = ray.leg;
    const bool meets_subject = subject != TL_NOBODY && ray.hit.actor == subject;
    if (!meets_subject && tl_distance(ray.hit.position, point) > ARRIVED)
        return false;
    for (int i = 0; i < count; i++)
        if (scenery_hides(game, &legs[i], subject))
            return false;
    return true;
}

// The views through portals are found only if the main one does not do. Until then `all` is empty.
static bool any_shows(const tl_game *game, tl_windows *all, tl_vec3 point, tl_actor_id subject) {
    const tl_window direct = main_window(game);
    if (shows(game, &direct, point, subject))
        return true;
    if (!all->count)
        find_windows(game, all);
    for (int i = 1; i < all->count; i++)
        if (shows(game, &all->items[i], point, subject))
            return true;
    return false;
}

bool tl_point_is_seen(const tl_game *game, tl_windows *all, tl_vec3 point) {
    return any_shows(game, all, point, TL_NOBODY);
}

static bool box_is_seen(const tl_game *game, tl_windows *all, tl_bounds box, tl_actor_id subject) {
    const tl_vec3 extent = tl_max_each(tl_sub(tl_bounds_extent(box), tl_splat(INSET)), TL_ZERO);
    for (int i = 0; i < 27; i++) {
        const int x = i % 3 - 1, y = i / 3 % 3 - 1, z = i / 9 - 1;
        const tl_vec3 offset = tl_mul(extent, tl_v3((float)x, (float)y, (float)z));
        if (any_shows(game, all, tl_add(tl_bounds_centre(box), offset), subject))
            return true;
    }
    return false;
}

// A body that is partly through a portal is drawn at both ends.
bool tl_actor_is_seen(const tl_game *game, tl_windows *all, tl_actor_id id) {
    const tl_actor *actor = &game->actors[id];
    if (!actor->present)
        return false;
    const tl_proxy *image = &game->scene->broadphase->proxies[tl_image_proxy(id)];
    return box_is_seen(game, all, tl_bounds_around(actor->position, actor->extent), id) ||
           (image->tier >= 0 && box_is_seen(game, all, image->bounds, id));
}
