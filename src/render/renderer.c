#include "render/renderer.h"

#include "platform/problem.h"
#include "platform/window.h"
#include "render/canvas_pass.h"
#include "render/part_pass.h"
#include "render/portal_pass.h"
#include "render/scenery.h"
#include "render/veil_pass.h"
#include "render/xray.h"

#include <stdlib.h>
#include <string.h>

enum { SMOOTH_SAMPLES = 4, MOST_THUMBNAILS = 3 };

static const float CLOCK_WRAP_SECONDS = 3600; // a shader's floats would get too coarse to animate with
static const float GLOW_DISTANCE = 0.7f;      // of a portal's light from its wall, so that it lights the wall too

struct renderer {
    render_style style;
    scenery scenery;
    part_pass parts;
    veil_pass veils;
    portal_pass portals;
    label_cache labels;
    canvas canvas;

    // A view draws into the target for its depth. Its children are drawn, and copied in, one at a time, so all the
    // views at one depth can share a target.
    target targets[DEEPEST_RECURSION + 1];
    target multisampled; // takes the place of the first, and is resolved into it

    target thumbnails; // for the X-ray view
    sketch xray_lines;

    // The frame being drawn.
    const scene *scene;
    frame_options options;
    lighting light;
    sketch sketch;
    view_plan plan;
};

renderer *renderer_create(render_style style) {
    if (gladLoadGL(window_gl_function) < GLAD_MAKE_VERSION(3, 3)) {
        problem("OpenGL 3.3 is not available; install or update the graphics driver, or Mesa");
        return NULL;
    }
    renderer *r = calloc(1, sizeof *r);
    if (!r) {
        problem("there is not enough memory to draw");
        return NULL;
    }

    r->style = style;
    glFrontFace(GL_CW); // the world is left-handed
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthFunc(GL_LEQUAL);
    glPolygonOffset(-1, -8); // enough for a portal's opening to cover its wall, even at a glancing angle
    glDisable(GL_DITHER);
    if (scenery_init(&r->scenery, style == RENDER_FLAT) && portal_pass_init(&r->portals) &&
        (style == RENDER_FLAT || (part_pass_init(&r->parts) && veil_pass_init(&r->veils) && labels_init(&r->labels) &&
                                  canvas_init(&r->canvas, &r->labels))))
        return r;
    renderer_free(r);
    return NULL;
}

void renderer_free(renderer *r) {
    if (!r)
        return;
    scenery_free(&r->scenery);
    part_pass_free(&r->parts);
    veil_pass_free(&r->veils);
    portal_pass_free(&r->portals);
    labels_free(&r->labels);
    canvas_free(&r->canvas);
    for (int i = 0; i < TL_COUNT(r->targets); i++)
        target_free(&r->targets[i]);
    target_free(&r->multisampled);
    target_free(&r->thumbnails);
    sketch_free(&r->xray_lines);
    sketch_free(&r->sketch);
    free(r);
}

bool renderer_set_level(renderer *r, const tl_level *level) {
    return scenery_set_level(&r->scenery, level, false) &&
           (r->style == RENDER_FLAT || part_pass_set_level(&r->parts, level));
}

bool renderer_draft_level(renderer *r, const tl_level *level) {
    return scenery_set_level(&r->scenery, level, true) && part_pass_set_level(&r->parts, level);
}

void renderer_refine(renderer *r, double seconds) {
    scenery_refine(&r->scenery, seconds);
}

bool renderer_reload_textures(renderer *r) {
    return scenery_load_textures(&r->scenery);
}

bool renderer_reload_shaders(renderer *r) {
    return scenery_reload_shaders(&r->scenery) && shader_reload(&r->parts.shader) &&
           veil_pass_reload_shaders(&r->veils) && shader_reload(&r->portals.shader) && shader_reload(&r->canvas.shader);
}

void renderer_wait(void) {
    glFinish();
}

const char *renderer_name(void) {
    return (const char *)glGetString(GL_RENDERER);
}

bool renderer_is_software(void) {
    const char *name = renderer_name();
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "Software") ||
                    strstr(name, "SwiftShader"));
}

// ---- Views

static void set_enabled(GLenum feature, bool enabled) {
    if (enabled)
        glEnable(feature);
    else
        glDisable(feature);
}

static void enter_view(const renderer *r, const view *v) {
    const tl_rect whole = r->plan.views[0].rect;
    const float x_scale = (float)r->options.width / (whole.max.x - whole.min.x),
                y_scale = (float)r->options.height / (whole.max.y - whole.min.y);
    const int left = (int)((v->rect.min.x - whole.min.x) * x_scale),
              right = (int)ceilf((v->rect.max.x - whole.min.x) * x_scale);
    const int bottom = (int)((v->rect.min.y - whole.min.y) * y_scale),
              top = (int)ceilf((v->rect.max.y - whole.min.y) * y_scale);
    glBindFramebuffer(GL_FRAMEBUFFER, v->depth == 0 && r->options.high_quality ? r->multisampled.framebuffer
                                                                               : r->targets[v->depth].framebuffer);
    glScissor(left, bottom, tl_max_int(right - left, 0), tl_max_int(top - bottom, 0));
    set_enabled(GL_SCISSOR_TEST, v->depth > 0);
    set_enabled(GL_CLIP_DISTANCE0, v->cuts_in_shader);
    // An ordinary near plane clamps rather than clips, or it would cut into a portal as the eye came up to it. An
    // oblique one is there to clip.
    set_enabled(GL_DEPTH_CLAMP, v->depth == 0 || v->cuts_in_shader);
}

static void draw_view(renderer *r, const view *v);

// A portal with no view of its own, because it is unlinked or too deep, swirls. In the flat style it is just wall.
static void draw_portals(renderer *r, const view *v) {
    const tl_game *game = r->scene->game;
    const view *child = &r->plan.views[v->first_child], *children_end = child + v->child_count;
    for (tl_portal_id id = 0; id < game->level->portal_count; id++) {
        const tl_portal *portal = &game->portals[id];
        tl_rect rect;
        if (child < children_end && child->entry == id) {
            if (child != &r->plan.views[v->first_child]) { // that one was drawn before this view began, which saves a
                                                           // switch of target
                draw_view(r, child);
                enter_view(r, v);
            }
            portal_pass_draw(&r->portals, portal, r->targets[child++->depth].color, TL_ZERO, v, &r->light);
        } else if (r->style == RENDER_LIT && portal->present && view_sees_portal(v, portal, &rect)) {
            portal_pass_draw(&r->portals, portal, 0, color_rgb(portal_color(game, id)), v, &r->light);
        }
    }
}

// What is usually in front goes first, so that the walls behind it are never shaded.
static void draw_view(renderer *r, const view *v) {
    const bool lit = r->style == RENDER_LIT;
    if (v->child_count)
        draw_view(r, &r->plan.views[v->first_child]);
    enter_view(r, v);
    glClear(lit ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT); // the backdrop fills what is left
    draw_portals(r, v);
    if (lit)
        part_pass_draw_others(&r->parts, &r->sketch, v, &r->light);
    scenery_draw_solids(&r->scenery, v, &r->light);
    if (!lit)
        return;
    part_pass_draw_player(&r->parts, &r->sketch, v, &r->light);
    scenery_draw_backdrop(&r->scenery, v, &r->light);
    veil_pass_draw(&r->veils, &r->labels, &r->sketch, v, &r->light);
}

// ---- Frames

// Magnifying about the cursor leaves the same point under it, so what is picked is still what is drawn there.
static tl_rect visible_part(const frame_options *options) {
    const tl_vec2 fixed = tl_cursor_to_screen(options->cursor);
    const float share = 1 / tl_max(options->magnification, 1);
    return (tl_rect){{{tl_mix(fixed.x, -1, share), tl_mix(fixed.y, -1, share)}},
                     {{tl_mix(fixed.x, 1, share), tl_mix(fixed.y, 1, share)}}};
}

static lighting lighting_of(const scene *s) {
    lighting light = {.seconds = fmodf(scene_ambient_seconds(s), CLOCK_WRAP_SECONDS)};
    for (tl_portal_id id = TL_PORTAL_A; id <= TL_PORTAL_B; id++) {
        const tl_portal *portal = &s->game->portals[id];
        light.glows[id].position = tl_along(portal->position, portal->normal, GLOW_DISTANCE);
        light.glows[id].color = portal->present ? color_rgb(portal_color(s->game, id)) : TL_ZERO;
    }
    return light;
}

static bool prepare_targets(renderer *r) {
    const frame_options *o = &r->options;
    bool ready = !o->high_quality || target_prepare(&r->multisampled, o->width, o->height, SMOOTH_SAMPLES);
    for (int depth = 0; ready && depth <= r->plan.views[r->plan.count - 1].depth; depth++)
        ready = target_prepare(&r->targets[depth], o->width, o->height, 0);
    return ready;
}

static void copy_frame(const target *from, GLuint to, int x, int y) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, from->width, from->height, x, y, x + from->width, y + from->height, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
}

// Plans the views from a camera, and draws them into the first target.
static bool draw_from(renderer *r, const tl_view *camera) {
    const frame_options *o = &r->options;
    const tl_vec2 size = {{(float)o->width, (float)o->height}};
    views_plan(&r->plan, camera, o->near_distance, visible_part(o), tl_game_portals(r->scene->game),
               tl_min_int(o->recursion, DEEPEST_RECURSION), size);
    if (!prepare_targets(r))
        return false;
    glViewport(0, 0, o->width, o->height);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    draw_view(r, &r->plan.views[0]);
    if (o->high_quality)
        copy_frame(&r->multisampled, r->targets[0].framebuffer, 0, 0);
    return true;
}

// A column of whole targets, from the top: the frame, and then the textures of the first few portals. Each of those is
// black but for its portal's rectangle, since nothing else of it is ever drawn.
static int draw_thumbnails(renderer *r) {
    const int width = r->thumbnails.width, height = r->thumbnails.height / MOST_THUMBNAILS;
    const int count = tl_min_int(1 + r->plan.views[0].child_count, MOST_THUMBNAILS);
    for (int i = 0; i < count; i++) {
        const target *source = &r->targets[i > 0];
        if (i > 0) {
            glBindFramebuffer(GL_FRAMEBUFFER, source->framebuffer);
            glClear(GL_COLOR_BUFFER_BIT);
            draw_view(r, &r->plan.views[i]);
            glDisable(GL_SCISSOR_TEST);
        }
        const int top = (MOST_THUMBNAILS - i) * height;
        glBindFramebuffer(GL_READ_FRAMEBUFFER, source->framebuffer);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, r->thumbnails.framebuffer);
        glBlitFramebuffer(0, 0, source->width, source->height, 0, top - height, width, top, GL_COLOR_BUFFER_BIT,
                          GL_LINEAR);
    }
    return count;
}

// It follows an ordinary frame. Its lines show through everything, or the portals' cameras would be behind walls.
static bool draw_xray(renderer *r) {
    const int width = tl_max_int(r->options.width / 4, 1), height = tl_max_int(r->options.height / 4, 1),
              margin = height / 16;
    const tl_view outside = xray_camera(r->scene);
    if (!target_prepare(&r->thumbnails, width, MOST_THUMBNAILS * height, 0))
        return false;
    xray_sketch(&r->xray_lines, r->scene, &r->plan, r->options.cursor);
    const int count = draw_thumbnails(r);
    if (!draw_from(r, &outside))
        return false;
    const tl_vec2 half = {{(float)r->options.width / 2, (float)r->options.height / 2}};
    canvas_box(renderer_canvas(r), half, half, 0, (tint){0x060910, 0.45f});
    veil_pass_draw(&r->veils, &r->labels, &r->xray_lines, &r->plan.views[0], &r->light);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, r->thumbnails.framebuffer);
    for (int i = 0; i < count; i++) {
        const int from = (MOST_THUMBNAILS - 1 - i) * height, left = r->options.width - width - margin,
                  bottom = r->options.height - (i + 1) * (height + margin);
        glBlitFramebuffer(0, from, width, from + height, left, bottom, left + width, bottom + height,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    return true;
}

bool renderer_draw(renderer *r, const scene *s, const frame_options *options) {
    r->scene = s;
    r->options = *options;
    r->light = lighting_of(s);
    r->light.normal_maps = options->high_quality;
    if (r->style == RENDER_LIT)
        compose(&r->sketch, s, &r->parts.shapes);
    const bool drawn = draw_from(r, &s->camera) && (!options->xray || draw_xray(r));
    r->scene = NULL;
    return drawn;
}

canvas *renderer_canvas(renderer *r) {
    glBindFramebuffer(GL_FRAMEBUFFER, r->targets[0].framebuffer);
    canvas_begin(&r->canvas, r->options.width, r->options.height);
    return &r->canvas;
}

void renderer_show(renderer *r, int window_width, int window_height) {
    const target *frame = &r->targets[0];
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (frame->width < window_width || frame->height < window_height)
        glClear(GL_COLOR_BUFFER_BIT);
    copy_frame(frame, 0, (window_width - frame->width) / 2, (window_height - frame->height + 1) / 2);
}

bool renderer_read(renderer *r, image *picture) {
    const target *frame = &r->targets[0];
    if (!image_create(picture, frame->width, frame->height))
        return false;
    glBindFramebuffer(GL_FRAMEBUFFER, frame->framebuffer);
    const size_t row_bytes = 4 * (size_t)frame->width;
    for (int row = 0; row < frame->height; row++) // OpenGL has the bottom row first
        glReadPixels(0, frame->height - 1 - row, frame->width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     picture->pixels + (size_t)row * row_bytes);
    for (size_t i = 3; i < row_bytes * (size_t)frame->height; i += 4)
        picture->pixels[i] = 255;
    const GLenum error = glGetError();
    if (error == GL_NO_ERROR)
        return true;
    image_free(picture);
    return problem("the graphics driver failed to draw the picture (OpenGL error 0x%04x)", error);
}
