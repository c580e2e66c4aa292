#include "render/view_pass.h"
#include "platform/log.h"

static bool is_multisampled(const render_passes *p) {
    return p->options.high_quality && p->samples > 1;
}

static void enter_view(const render_passes *p, const view *v) {
    const tl_rect whole = p->plan.views.items[0].rect;
    const float x_scale = (float)p->options.width / (whole.max.x - whole.min.x),
                y_scale = (float)p->options.height / (whole.max.y - whole.min.y);
    const int left = (int)((v->rect.min.x - whole.min.x) * x_scale),
              right = (int)ceilf((v->rect.max.x - whole.min.x) * x_scale);
    const int bottom = (int)((v->rect.min.y - whole.min.y) * y_scale),
              top = (int)ceilf((v->rect.max.y - whole.min.y) * y_scale);
    target_bind(v->depth == 0 && is_multisampled(p) ? &p->multisampled : &p->targets[v->depth]);
    glScissor(left, bottom, tl_max_int(right - left, 0), tl_max_int(top - bottom, 0));
    gl_set_enabled(GL_SCISSOR_TEST, v->depth > 0);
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
        tl_rect rect;
        if (child < children_end && child->entry == id) {
            if (child != &p->plan.views.items[v->first_child]) {
                view_pass_draw(p, child);
                enter_view(p, v);
            }
            portal_pass_draw_view(&p->portals, portal, p->targets[child->depth].color, v, &p->light);
            child++;
        } else if (p->style == RENDER_LIT && portal->present && view_sees_portal(v, portal, &rect)) {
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
    glClear(lit ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT); // the backdrop fills what is left
    draw_portals(p, v);
    if (lit)
        opaque_pass_draw_others(&p->opaque, &p->list, v, &p->light);
    scenery_draw_solids(&p->scenery, v, &p->light);
    if (!lit)
        return;
    opaque_pass_draw_player(&p->opaque, &p->list, v, &p->light);
    backdrop_draw(&p->backdrop, v, &p->light);
    translucent_pass_draw(&p->translucent, &p->labels, &p->list, v, &p->light);
}

// Magnifying about the cursor leaves the same point under it, so what is picked is still what is drawn there.
static tl_rect visible_part(const frame_options *options) {
    const tl_vec2 fixed = tl_cursor_to_screen(options->cursor);
    const float share = 1 / tl_max(options->magnification, 1);
    return (tl_rect){{{tl_mix(fixed.x, -1, share), tl_mix(fixed.y, -1, share)}},
                     {{tl_mix(fixed.x, 1, share), tl_mix(fixed.y, 1, share)}}};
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

bool view_pass_draw_all(render_passes *p, const tl_view *camera) {
    const frame_options *o = &p->options;
    const tl_vec2 size = {{(float)o->width, (float)o->height}};
    if (!views_plan(&p->plan, camera, o->near_distance, visible_part(o), tl_game_portals(p->frame->game),
                    tl_min_int(o->recursion, MAX_RECURSION), size))
        return log_error("there is not enough memory to draw");
    if (!prepare_targets(p))
        return false;
    glViewport(0, 0, o->width, o->height);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    view_pass_draw(p, &p->plan.views.items[0]);
    if (is_multisampled(p))
        target_copy(&p->multisampled, p->targets[0].framebuffer, 0, 0);
    return true;
}
