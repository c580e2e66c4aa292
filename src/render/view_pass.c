#include "render/view_pass.h"
#include "platform/log.h"

static bool is_multisampled(const render_passes *p) {
    return p->options.high_quality && p->samples > 1;
}

static pixel_rect viewport_of(const render_passes *p, const view *v) {
    return v->depth < FIRST_DEEP_VIEW ? p->viewport : p->deep_viewport;
}

// The pixels of a view that its portal covers, and one more all round for a view that is read with filtering.
static void confine_to_portal(const render_passes *p, const view *v) {
    const pixel_rect port = viewport_of(p, v);
    const tl_rect whole = p->plan.views.items[0].rect;
    const int margin = port.width < p->viewport.width ? 1 : 0;
    const float x_scale = (float)port.width / (whole.max.x - whole.min.x),
                y_scale = (float)port.height / (whole.max.y - whole.min.y);
    const int left = tl_max_int((int)((v->rect.min.x - whole.min.x) * x_scale) - margin, 0),
              right = tl_min_int((int)ceilf((v->rect.max.x - whole.min.x) * x_scale) + margin, port.width);
    const int bottom = tl_max_int((int)((v->rect.min.y - whole.min.y) * y_scale) - margin, 0),
              top = tl_min_int((int)ceilf((v->rect.max.y - whole.min.y) * y_scale) + margin, port.height);
    glScissor(port.left + left, port.bottom + bottom, tl_max_int(right - left, 0), tl_max_int(top - bottom, 0));
}

static void enter_view(render_passes *p, const view *v) {
    const pixel_rect port = viewport_of(p, v);
    p->light.pixels_per_metre =
        p->plan.pixels_per_metre * ((float)port.height / (float)tl_max_int(p->viewport.height, 1));
    target_bind(v->depth == 0 && is_multisampled(p) ? &p->multisampled : &p->targets[v->depth]);
    glViewport(port.left, port.bottom, port.width, port.height);
    confine_to_portal(p, v);
    gl_set_enabled(GL_SCISSOR_TEST, v->depth > 0 || p->viewport.width < p->picture.width);
    gl_set_clip_distance(0, v->cuts_in_shader);
    gl_set_depth_clamp(view_clamps_depth(v));
}

// A portal with no view of its own, because it is unlinked or too deep, is filled with a swirl. The flat style
// leaves it as wall.
static void draw_portals(render_passes *p, const view *v) {
    const tl_game *game = p->frame->game;
    const view *child = &p->plan.views.items[v->first_child], *children_end = child + v->child_count;
    for (tl_portal_id id = 0; id < game->level->portal_count; id++) {
        const tl_portal *portal = &game->portals[id];
        if (child < children_end && child->entry == id) {
            if (child != &p->plan.views.items[v->first_child]) {
                view_pass_draw(p, child);
                enter_view(p, v);
            }
            const view_picture picture = {
                .target = &p->targets[child->depth], .drawn = viewport_of(p, child), .shown = viewport_of(p, v)};
            portal_pass_draw_view(&p->portals, portal, &picture, v, &p->light);
            child++;
        } else if (p->style == RENDER_LIT && portal->present && tl_view_sees_portal(v, portal, NULL)) {
            portal_pass_draw_swirl(&p->portals, portal, color_rgb(portal_color(game, id)), v, &p->light);
        }
    }
}

// What is usually in front goes first, so that the walls behind it are never shaded.
void view_pass_draw(render_passes *p, const view *v) {
    const bool lit = p->style == RENDER_LIT;
    if (v->child_count) // the first is drawn before this view begins, which saves a switch of target
        view_pass_draw(p, &p->plan.views.items[v->first_child]);
    enter_view(p, v);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT); // the backdrop is not drawn behind a pinhole between two faces
    draw_portals(p, v);
    if (lit)
        opaque_pass_draw_others(&p->opaque, &p->list, v, &p->light);
    scenery_draw_solids(&p->scenery, v, &p->light);
    if (!lit)
        return;
    opaque_pass_draw_player(&p->opaque, &p->list, v, &p->light);
    backdrop_draw(&p->backdrop, v, &p->light);
    tape_pass_draw(&p->tape, p->frame->game->actors[TL_PLAYER].position.x, v, &p->light);
    rim_pass_draw(&p->rims, &p->list, v, &p->light);
    translucent_pass_draw(&p->translucent, &p->labels, &p->list, v, &p->light);
}

static bool prepare_targets(render_passes *p) {
    const frame_options *o = &p->options;
    if (is_multisampled(p)) {
        if (!target_prepare_multisampled(&p->multisampled, o->width, o->height, p->samples))
            p->samples = 0; // the driver refused, so go on without anti-aliasing
    }
    bool ready = true;
    for (int depth = 0; ready && depth <= p->plan.views.items[p->plan.views.count - 1].depth; depth++)
        ready = target_prepare(&p->targets[depth], o->width, o->height);
    return ready;
}

// The whole frame and an inset are drawn alike, into the same targets. An inset touches only its own pixels, and its
// narrow frustum culls nearly everything.
static bool draw_part(render_passes *p, const tl_view *camera, inset part, bool shrinks_deep_views) {
    const frame_options *o = &p->options;
    const tl_rect visible = {tl_cursor_to_screen((tl_vec2){{part.source.min.x, part.source.max.y}}),
                             tl_cursor_to_screen((tl_vec2){{part.source.max.x, part.source.min.y}})};
    p->viewport.left = (int)roundf(part.picture.min.x * (float)p->picture.width);
    p->viewport.bottom = (int)roundf((1 - part.picture.max.y) * (float)p->picture.height);
    p->viewport.width = (int)roundf(part.picture.max.x * (float)p->picture.width) - p->viewport.left;
    p->viewport.height = (int)roundf((1 - part.picture.min.y) * (float)p->picture.height) - p->viewport.bottom;
    p->deep_viewport = p->viewport;
    if (shrinks_deep_views) {
        p->deep_viewport.width = tl_min_int(p->viewport.width, (o->width + 1) / 2);
        p->deep_viewport.height = tl_min_int(p->viewport.height, (o->height + 1) / 2);
    }
    const tl_vec2 size = {{(float)p->viewport.width, (float)p->viewport.height}};
    if (!views_plan(&p->plan, camera, o->near_distance, visible, tl_game_portals(p->frame->game),
                    tl_min_int(o->recursion, MAX_RECURSION), size))
        return log_error("there is not enough memory to draw");
    if (!prepare_targets(p))
        return false;
    view_pass_draw(p, &p->plan.views.items[0]);
    return true;
}

bool view_pass_draw_all(render_passes *p, const tl_view *camera) {
    const frame_options *o = &p->options;
    const tl_rect whole = {{{0, 0}}, {{1, 1}}};
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    bool drawn = draw_part(p, camera, (inset){whole, whole}, !o->high_quality && p->style == RENDER_LIT);
    if (drawn && inset_is_shown(&o->inset))
        drawn = draw_part(p, camera, o->inset, false);
    glDisable(GL_SCISSOR_TEST);
    if (drawn && is_multisampled(p))
        target_resolve(&p->multisampled, &p->targets[0]);
    return drawn;
}
