#include "collide/trace.h"

// Two faces this near along the trace, and facing the same way, are one surface drawn twice.
static const float SAME_PLACE = TL_COPLANAR;
static const float SAME_FACING = 0.9999f;

// A trace in progress, with the nearest contact so far.
typedef struct tracer {
    const tl_scene *scene;
    const tl_query *query;
    tl_sweep sweep;
    tl_probe probe;
    bool any_will_do;
    tl_contact contact;
    tl_hit best;
} tracer;

bool tl_filter_passes(const tl_filter *filter, const tl_scene *scene, tl_actor_id actor) {
    const tl_actor *a = &scene->actors[actor];
    return actor != filter->ignore && (!filter->type || a->type == filter->type) && !(a->traits & filter->without) &&
           (!filter->with || (a->traits & filter->with)) && (a->flags & filter->flags) == filter->flags;
}

tl_hit tl_hit_nothing(const tl_query *query) {
    return (tl_hit){.t = 1, .position = query->to, .item = -1};
}

static tracer begin(const tl_scene *scene, const tl_query *query) {
    tracer t = {scene, query, tl_sweep_make(query->from, query->to, query->extent), .best = tl_hit_nothing(query)};
    t.contact.enter = FLT_MAX;
    t.probe = tl_is_zero(query->extent)              ? TL_PROBE_RAY
              : query->options & TL_TRACE_RIGID_BODY ? TL_PROBE_RIGID_BODY
                                                     : TL_PROBE_BOX;
    if (query->options & TL_TRACE_NO_SKIN)
        t.sweep.skin = 0;
    return t;
}

static tl_hit finish(const tracer *t) {
    tl_hit hit = t->best;
    if (hit.hit) {
        hit.start_solid = t->contact.start_solid;
        hit.t = t->contact.stop;
        hit.gap = t->contact.gap;
        hit.normal = t->contact.normal;
        hit.position = tl_along(t->sweep.from, t->sweep.move, hit.t);
    }
    return hit;
}

// The fraction of the sweep beyond which nothing can beat the best so far.
static float limit(const tracer *t) {
    return t->any_will_do && t->best.hit ? -1 : tl_max(t->contact.enter, 0);
}

static bool counts(const tracer *t, const tl_convex *shape, tl_vec3 origin, const tl_contact *contact, uint32_t leave) {
    if (contact->start_solid && (t->query->options & leave))
        return false;
    return !t->query->opening || !tl_opening_hides(t->query->opening, shape, origin, contact);
}

// ---- Solids

// Of two solids whose faces coincide, a drawn one beats a cutaway, and then the later beats the earlier. The renderer
// follows the same rule, so what is seen is what is hit.
static bool beats(const tracer *t, const tl_contact *contact, tl_tree tree, int solid) {
    const bool coincide =
        t->best.hit && tl_dot(contact->normal, t->contact.normal) > SAME_FACING &&
        fabsf((contact->enter - t->contact.enter) * tl_dot(t->sweep.move, contact->normal)) < SAME_PLACE;
    if (coincide)
        return tree == t->best.tree && solid > t->best.item;
    return contact->enter < t->contact.enter;
}

static void trace_tree(tracer *t, tl_tree tree) {
    const tl_solids *solids = t->scene->solids;
    tl_bsp_walk walk;
    tl_bsp_walk_begin(&walk, &solids->trees[tree], &t->sweep);
    for (int solid; (solid = tl_bsp_next_item(&walk, limit(t))) >= 0;) {
        const tl_convex *shape = &solids->shapes[solid];
        tl_contact contact;
        if (!tl_sweep_convex(&t->sweep, shape, &contact) || !beats(t, &contact, tree, solid) ||
            !counts(t, shape, TL_ZERO, &contact, TL_TRACE_LEAVE_SOLIDS))
            continue;
        t->contact = contact;
        t->best = (tl_hit){
            .hit = true, .response = TL_BLOCK, .surface = solids->surfaces[solid], .item = solid, .tree = tree};
    }
}

// ---- Actors

// One component, with the sweep moved into the space where the component's origin is zero.
typedef struct target {
    tl_hit about;
    tl_vec3 origin;
    tl_sweep sweep;
} target;

// Ties go to the world, then to the lower id, so the order in which actors are found makes no difference.
static void offer(tracer *t, const target *at, const tl_convex *shape, const tl_contact *contact, int item) {
    const bool nearer =
        contact->enter < t->contact.enter || (contact->enter == t->contact.enter && at->about.actor < t->best.actor);
    if (!nearer || !counts(t, shape, at->origin, contact, TL_TRACE_LEAVE_ACTORS))
        return;
    t->contact = *contact;
    t->best = at->about;
    t->best.item = item;
}

static void trace_shape(tracer *t, const target *at, const tl_convex *shape, int item) {
    tl_contact contact;
    if (tl_sweep_convex(&at->sweep, shape, &contact))
        offer(t, at, shape, &contact, item);
}

static void trace_triangles(tracer *t, target *at, const tl_mesh_instance *instance) {
    const tl_mesh *mesh = instance->mesh;
    tl_bsp_walk walk;
    tl_mesh_walk_begin(&walk, instance, &at->sweep);
    for (int index; (index = tl_bsp_next_item(&walk, limit(t))) >= 0;) {
        const tl_triangle *triangle = &mesh->triangles[index];
        if (instance->material_collides && !instance->material_collides[triangle->material])
            continue;
        tl_vec3 corners[3];
        tl_convex shape = {.bounds = tl_bounds_empty(), .vertices = corners, .vertex_count = 3};
        for (int k = 0; k < 3; k++) {
            corners[k] = tl_mesh_local_to_instance(instance, mesh->vertices[triangle->corner[k]]);
            shape.bounds = tl_bounds_include(shape.bounds, corners[k]);
        }
        tl_contact contact;
        at->about.surface.material = (uint16_t)triangle->material;
        if (tl_sweep_triangle(&at->sweep, corners, &contact))
            offer(t, at, &shape, &contact, index);
    }
}

// With its switch on and no hull to meet, a ray falls back to the triangles, while boxes and rigid bodies pass.
static bool meets_triangles(const tracer *t, const tl_mesh_instance *instance) {
    if (t->query->options & (TL_TRACE_BULLET | TL_TRACE_COMPLEX))
        return true;
    if (t->probe == TL_PROBE_RAY)
        return !instance->use_hulls.rays || !instance->hull_count;
    return !(t->probe == TL_PROBE_BOX ? instance->use_hulls.boxes : instance->use_hulls.rigid_bodies);
}

static target aim_at(const tracer *t, tl_actor_id actor, int index, tl_vec3 origin) {
    const tl_component *component = tl_actor_component(t->scene, actor, index);
    target at = {.origin = origin, .sweep = t->sweep};
    at.sweep.from = tl_sub(t->sweep.from, origin);
    at.about = (tl_hit){
        .hit = true, .surface = component->surface, .actor = actor, .component = index, .part = component->name};
    at.about.response = tl_component_response(&t->scene->actors[actor], component, t->probe);
    return at;
}

static void trace_component(tracer *t, tl_actor_id actor, int index) {
    const tl_component *component = tl_actor_component(t->scene, actor, index);
    const tl_vec3 centre = tl_add(t->scene->actors[actor].position, component->offset);
    const tl_mesh_instance *instance = component->mesh;
    target at = aim_at(t, actor, index, instance ? centre : TL_ZERO);
    if (!instance) {
        const tl_convex box = tl_convex_box(tl_bounds_around(centre, component->extent));
        trace_shape(t, &at, &box, -1);
    } else if (meets_triangles(t, instance)) {
        trace_triangles(t, &at, instance);
    } else {
        for (int i = 0; i < instance->hull_count; i++)
            trace_shape(t, &at, &instance->hulls[i], i);
    }
}

static bool stops_at(const tracer *t, tl_actor_id actor, int index) {
    const tl_actor *a = &t->scene->actors[actor];
    if (a->traits & TL_TRAIT_VOLUME)
        return t->query->options & TL_TRACE_VOLUMES;
    const tl_response response = tl_component_response(a, tl_actor_component(t->scene, actor, index), t->probe);
    return response == TL_BLOCK || (response == TL_TOUCH && (t->query->options & TL_TRACE_TOUCHES));
}

static void trace_proxy(tracer *t, int proxy) {
    const tl_actor_id actor = tl_proxy_actor(proxy);
    const tl_actor *a = &t->scene->actors[actor];
    if (!tl_filter_passes(&t->query->filter, t->scene, actor))
        return;
    if (a->split) {
        const tl_convex box = tl_convex_box(t->scene->broadphase->proxies[proxy].bounds);
        target at = aim_at(t, actor, 0, TL_ZERO);
        at.about.image = tl_proxy_is_image(proxy);
        if (stops_at(t, actor, 0))
            trace_shape(t, &at, &box, -1);
        return;
    }
    // Limbs come last, so the last component says whether there are any.
    const bool limbs =
        (t->query->options & TL_TRACE_BULLET) && tl_actor_component(t->scene, actor, a->component_count - 1)->limb;
    for (int i = 0; i < a->component_count; i++)
        if (tl_actor_component(t->scene, actor, i)->limb == limbs && stops_at(t, actor, i))
            trace_component(t, actor, i);
}

// ---- The queries

static void trace_scene(tracer *t) {
    trace_tree(t, TL_TREE_DRAWN);
    if (!(t->query->options & TL_TRACE_SKIP_CUTAWAY))
        trace_tree(t, TL_TREE_CUTAWAY);
    if (!t->scene->actors || (t->query->options & TL_TRACE_WORLD_ONLY) || limit(t) < 0)
        return;
    tl_sweep open_part = t->sweep;
    open_part.move = tl_scale(open_part.move, tl_min(limit(t), 1));
    tl_broadphase_search search = tl_broadphase_find(t->scene->broadphase, &open_part);
    for (int proxy; limit(t) >= 0 && (proxy = tl_broadphase_next(&search)) >= 0;)
        trace_proxy(t, proxy);
}

tl_hit tl_trace(const tl_scene *scene, const tl_query *query) {
    tracer t = begin(scene, query);
    trace_scene(&t);
    return finish(&t);
}

bool tl_trace_clear(const tl_scene *scene, const tl_query *query) {
    tracer t = begin(scene, query);
    t.any_will_do = true;
    trace_scene(&t);
    return !t.best.hit;
}

tl_hit tl_trace_component(const tl_scene *scene, const tl_query *query, tl_actor_id actor, int component) {
    tracer t = begin(scene, query);
    trace_component(&t, actor, component);
    return finish(&t);
}

static bool comes_before(const tl_hit *a, const tl_hit *b) {
    return a->t < b->t || (a->t == b->t && a->actor < b->actor);
}

// Returns the new count.
static int insert_in_order(tl_hit *hits, int count, int capacity, const tl_hit *hit) {
    int at = count;
    for (; at > 0 && comes_before(hit, &hits[at - 1]); at--)
        if (at < capacity)
            hits[at] = hits[at - 1];
    if (at < capacity)
        hits[at] = *hit;
    return tl_min_int(count + 1, capacity);
}

int tl_trace_parts(const tl_scene *scene, const tl_query *query, tl_actor_id actor, tl_hit *hits, int capacity) {
    int count = 0;
    for (int i = 0; i < scene->actors[actor].component_count; i++) {
        if (!tl_actor_component(scene, actor, i)->limb)
            continue;
        const tl_hit hit = tl_trace_component(scene, query, actor, i);
        if (hit.hit)
            count = insert_in_order(hits, count, capacity, &hit);
    }
    return count;
}

static tl_hit trace_one_proxy(tracer t, int proxy) {
    trace_proxy(&t, proxy);
    return finish(&t);
}

// Whether the trace meets the other half of a split actor first.
static bool other_half_is_nearer(const tracer *fresh, const tl_hit *hit) {
    if (!fresh->scene->actors[hit->actor].split)
        return false;
    const tl_hit other = trace_one_proxy(*fresh, hit->image ? tl_actor_proxy(hit->actor) : tl_image_proxy(hit->actor));
    return other.hit && (other.t < hit->t || (other.t == hit->t && hit->image));
}

int tl_trace_actors(const tl_scene *scene, const tl_query *query, tl_hit *hits, int capacity) {
    if (!scene->actors)
        return 0;
    const tracer fresh = begin(scene, query);
    tl_broadphase_search search = tl_broadphase_find(scene->broadphase, &fresh.sweep);
    int count = 0;
    for (int proxy; (proxy = tl_broadphase_next(&search)) >= 0;) {
        if (!tl_filter_passes(&query->filter, scene, tl_proxy_actor(proxy)))
            continue;
        const tl_hit hit = trace_one_proxy(fresh, proxy);
        if (hit.hit && !other_half_is_nearer(&fresh, &hit))
            count = insert_in_order(hits, count, capacity, &hit);
    }
    return count;
}
