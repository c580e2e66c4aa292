#include "collide/trace.h"

// Among many actors, a long trace looks for them this far along first, in metres, and then four times as far each time.
static const float FIRST_STRETCH = 8;

// A trace in progress, with the nearest contact so far.
typedef struct tracer {
    const tl_scene *scene;
    const tl_query *query;
    tl_sweep sweep;
    tl_probe probe;
    bool any_will_do;
    bool in_body;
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

static inline void forget_hit(tracer *t) {
    t->contact.enter = FLT_MAX;
    t->best.hit = false;
    t->best.actor = TL_NOBODY;
}

// Only what is read before there is a hit is set, since a trace is often over in less time than clearing the rest
// takes.
static inline void begin(tracer *t, const tl_scene *scene, const tl_query *query) {
    t->scene = scene;
    t->query = query;
    t->sweep = tl_sweep_make(query->from, query->to, query->extent);
    t->probe = tl_is_zero(query->extent)              ? TL_PROBE_RAY
               : query->options & TL_TRACE_RIGID_BODY ? TL_PROBE_RIGID_BODY
                                                      : TL_PROBE_BOX;
    t->any_will_do = false;
    t->in_body = false;
    if (query->options & TL_TRACE_NO_SKIN)
        t->sweep.skin = 0;
    forget_hit(t);
}

static inline tl_hit finish(const tracer *t) {
    tl_hit hit = t->best.hit ? t->best : tl_hit_nothing(t->query);
    hit.in_body = t->in_body;
    if (!hit.hit)
        return hit;
    hit.start_solid = t->contact.start_solid;
    hit.t = t->contact.stop;
    hit.gap = t->contact.gap;
    hit.normal = t->contact.normal;
    hit.position = tl_along(t->sweep.from, t->sweep.move, hit.t);
    return hit;
}

// The fraction of the sweep beyond which nothing can beat the best so far.
static float limit(const tracer *t) {
    return t->any_will_do && t->best.hit ? -1 : tl_clamp(t->contact.enter, 0, 1);
}

// ---- Solids

static void trace_solids(tracer *t) {
    const uint32_t options = t->query->options;
    const tl_solid_filter filter = {options & TL_TRACE_SKIP_CUTAWAY, options & TL_TRACE_LEAVE_SOLIDS, t->any_will_do,
                                    t->query->opening};
    tl_solid_contact first;
    tl_solids_sweep(t->scene->solids, &t->sweep, &filter, &first);
    if (first.solid < 0)
        return;
    t->contact = first.contact;
    t->best = (tl_hit){.hit = true,
                       .response = TL_BLOCK,
                       .surface = t->scene->solids->surfaces[first.solid],
                       .item = first.solid,
                       .tree = first.tree};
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
    if (!nearer || (t->query->opening && tl_opening_hides(t->query->opening, shape, at->origin, contact)))
        return;
    if (contact->start_solid && (t->query->options & TL_TRACE_LEAVE_ACTORS)) {
        t->in_body = t->in_body || (t->scene->actors[at->about.actor].traits & TL_TRAIT_FREE_BODY);
        return;
    }
    t->contact = *contact;
    t->best = at->about;
    t->best.item = item;
}

static void trace_shape(tracer *t, const target *at, const tl_convex *shape, int item) {
    tl_contact contact;
    if (tl_sweep_convex(&at->sweep, shape, &contact))
        offer(t, at, shape, &contact, item);
}

typedef struct triangle_search {
    tl_bsp_visitor visitor;
    tracer *tracer;
    target *at;
    const tl_mesh_instance *instance;
} triangle_search;

static void trace_triangle(tl_bsp_visitor *visitor, int index) {
    const triangle_search *s = (triangle_search *)visitor;
    const tl_mesh *mesh = s->instance->mesh;
    const tl_triangle *triangle = &mesh->triangles[index];
    if (s->instance->material_collides && !s->instance->material_collides[triangle->material])
        return;
    tl_vec3 corners[3];
    tl_convex shape = {.bounds = tl_bounds_empty(), .vertices = corners, .vertex_count = 3};
    for (int k = 0; k < 3; k++) {
        corners[k] = tl_mesh_local_to_instance(s->instance, mesh->vertices[triangle->corner[k]]);
        shape.bounds = tl_bounds_include(shape.bounds, corners[k]);
    }
    tl_contact contact;
    s->at->about.surface.material = (uint16_t)triangle->material;
    if (tl_sweep_triangle(&s->at->sweep, corners, &contact))
        offer(s->tracer, s->at, &shape, &contact, index);
    visitor->limit = limit(s->tracer);
}

// With its switch on and no hull to meet, a ray falls back to the triangles, while boxes and rigid bodies pass.
static bool meets_triangles(const tracer *t, const tl_mesh_instance *instance) {
    if (t->query->options & (TL_TRACE_BULLET | TL_TRACE_COMPLEX))
        return true;
    if (t->probe == TL_PROBE_RAY)
        return !instance->use_hulls.rays || !instance->hull_count;
    return !(t->probe == TL_PROBE_BOX ? instance->use_hulls.boxes : instance->use_hulls.rigid_bodies);
}

static TL_ALWAYS_INLINE target aim_at(const tracer *t, tl_actor_id actor, int index, tl_vec3 origin) {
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
    if (component->live) {
        tl_turned_box_hull hull;
        const tl_convex box = tl_turned_box_convex(tl_live_box(t->scene, actor, index), &hull);
        trace_shape(t, &at, &box, -1);
    } else if (!instance) {
        const tl_convex box = tl_convex_box(tl_bounds_around(centre, component->extent));
        trace_shape(t, &at, &box, -1);
    } else if (meets_triangles(t, instance)) {
        triangle_search search = {{trace_triangle, limit(t)}, t, &at, instance};
        tl_mesh_walk(instance, &at.sweep, &search.visitor);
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
    if (response == TL_BLOCK)
        return !(t->query->options & TL_TRACE_PASS_BLOCKING);
    return response == TL_TOUCH && (t->query->options & TL_TRACE_TOUCHES);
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
    trace_solids(t);
    if (!t->scene->actors || (t->query->options & TL_TRACE_WORLD_ONLY) || limit(t) < 0)
        return;
    const tl_broadphase *grid = t->scene->broadphase;
    float stretch = 1;
    if (grid->count > TL_FEW_PROXIES)
        stretch = FIRST_STRETCH / tl_clamp(fabsf(t->sweep.move.y) + fabsf(t->sweep.move.z), FIRST_STRETCH, FLT_MAX);
    for (;;) {
        tl_sweep open_part = t->sweep;
        open_part.move = tl_scale(open_part.move, tl_min(stretch, limit(t)));
        tl_broadphase_search search = tl_broadphase_find(grid, &open_part);
        for (int proxy; limit(t) >= 0 && (proxy = tl_broadphase_next(&search)) >= 0;)
            trace_proxy(t, proxy);
        if (!(stretch < limit(t)))
            return;
        stretch *= 4;
    }
}

tl_hit tl_trace(const tl_scene *scene, const tl_query *query) {
    tracer t;
    begin(&t, scene, query);
    trace_scene(&t);
    return finish(&t);
}

bool tl_trace_clear(const tl_scene *scene, const tl_query *query) {
    tracer t;
    begin(&t, scene, query);
    t.any_will_do = true;
    trace_scene(&t);
    return !t.best.hit;
}

tl_hit tl_trace_component(const tl_scene *scene, const tl_query *query, tl_actor_id actor, int component) {
    tracer t;
    begin(&t, scene, query);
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

static tl_hit trace_one_proxy(tracer *t, int proxy) {
    forget_hit(t);
    trace_proxy(t, proxy);
    return finish(t);
}

// Whether the trace meets the other half of a split actor first.
static bool other_half_is_nearer(tracer *t, const tl_hit *hit) {
    if (!t->scene->actors[hit->actor].split)
        return false;
    const tl_hit other = trace_one_proxy(t, hit->image ? tl_actor_proxy(hit->actor) : tl_image_proxy(hit->actor));
    return other.hit && (other.t < hit->t || (other.t == hit->t && hit->image));
}

int tl_trace_actors(const tl_scene *scene, const tl_query *query, tl_hit *hits, int capacity) {
    if (!scene->actors)
        return 0;
    tracer t;
    begin(&t, scene, query);
    tl_broadphase_search search = tl_broadphase_find(scene->broadphase, &t.sweep);
    int count = 0;
    for (int proxy; (proxy = tl_broadphase_next(&search)) >= 0;) {
        if (!tl_filter_passes(&query->filter, scene, tl_proxy_actor(proxy)))
            continue;
        const tl_hit hit = trace_one_proxy(&t, proxy);
        if (hit.hit && !other_half_is_nearer(&t, &hit))
            count = insert_in_order(hits, count, capacity, &hit);
    }
    return count;
}
