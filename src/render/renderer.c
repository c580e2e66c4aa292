#include "render/renderer.h"

#include "platform/log.h"
#include "render/draw_list_build.h"
#include "render/view_pass.h"
#include "render/xray_pass.h"

#include <stdlib.h>
#include <string.h>

static const float CLOCK_WRAP_SECONDS = 3600; // a shader's floats would get too coarse to animate with
static const float GLOW_DISTANCE = 0.7f;      // of a portal's light from its wall, so that it lights the wall too

struct renderer {
    render_passes passes;
    xray_pass xray;
};

renderer *renderer_create(render_style style) {
    if (!gl_load())
        return NULL;
    renderer *r = calloc(1, sizeof *r);
    if (!r) {
        log_error("there is not enough memory to draw");
        return NULL;
    }

    if (passes_init(&r->passes, style))
        return r;
    renderer_free(r);
    return NULL;
}

void renderer_free(renderer *r) {
    if (!r)
        return;
    passes_free(&r->passes);
    xray_pass_free(&r->xray);
    free(r);
}

bool renderer_set_level(renderer *r, const tl_level *level) {
    return passes_set_level(&r->passes, level, false);
}

bool renderer_draft_level(renderer *r, const tl_level *level) {
    return passes_set_level(&r->passes, level, true);
}

void renderer_refine(renderer *r, double seconds) {
    sector_cache_refine(&r->passes.scenery.sectors, seconds);
}

bool renderer_is_refining(const renderer *r) {
    return sector_cache_is_refining(&r->passes.scenery.sectors);
}

bool renderer_awaits_textures(const renderer *r) {
    return r->passes.textures.waiting;
}

void renderer_take_up_textures(renderer *r, const tl_level *level) {
    passes_take_up_textures(&r->passes, level);
}

const char *renderer_texture_error(const renderer *r) {
    return tl_text_string(&r->passes.textures.error);
}

bool renderer_reload_shaders(renderer *r) {
    return passes_reload_shaders(&r->passes);
}

void renderer_wait(void) {
    glFinish();
}

const char *renderer_name(void) {
    return gl_driver_name();
}

bool renderer_is_software(void) {
    const char *name = renderer_name();
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "Software") ||
                    strstr(name, "SwiftShader"));
}

static lighting lighting_of(const render_frame *frame) {
    lighting light = {.seconds = fmodf(render_frame_ambient_seconds(frame), CLOCK_WRAP_SECONDS)};
    for (tl_portal_id id = TL_PORTAL_A; id <= TL_PORTAL_B; id++) {
        const tl_portal *portal = &frame->game->portals[id];
        light.glows[id].position = tl_along(portal->position, portal->normal, GLOW_DISTANCE);
        light.glows[id].color = portal->present ? color_rgb(portal_color(frame->game, id)) : TL_ZERO;
    }
    const tl_level *level = frame->game->level;
    light.fog_color = color_rgb(level->theme->fog.color);
    light.fog_start = level->lanes.x[0];
    light.fog_per_metre = level->theme->fog.depth > 0 ? 1 / level->theme->fog.depth : 0;
    return light;
}

static pixel_rect scaled_picture(const frame_options *o) {
    const bool scaled = o->scale > 0 && o->window_width > 0 && !o->high_quality && !o->xray;
    const float scale = scaled ? tl_min(o->scale, 1) : 1;
    return (pixel_rect){.width = (int)ceilf((float)o->width * scale), .height = (int)ceilf((float)o->height * scale)};
}

bool renderer_draw(renderer *r, const render_frame *frame, const frame_options *options) {
    r->passes.frame = frame;
    r->passes.options = *options;
    r->passes.picture = scaled_picture(options);
    r->passes.light = lighting_of(frame);
    r->passes.light.high_quality = options->high_quality;
    r->passes.light.bloom = options->high_quality && r->passes.style == RENDER_LIT && !options->xray;
    if (r->passes.style == RENDER_LIT)
        draw_list_build(&r->passes.list, frame, &r->passes.opaque.shapes);
    bool drawn = view_pass_draw_all(&r->passes, &frame->camera);
    passes_keep_frame(&r->passes);
    if (drawn && r->passes.light.bloom)
        drawn = bloom_pass_draw(&r->passes.bloom, &r->passes.targets[0]);
    if (drawn && options->xray)
        drawn = xray_pass_draw(&r->xray, &r->passes);
    if (drawn && options->window_width)
        passes_show_frame(&r->passes);
    r->passes.frame = NULL;
    if (r->passes.scenery.sectors.exhausted)
        return log_error("there is not enough memory to draw the level");
    return drawn;
}

bool renderer_draw_blank(renderer *r, const frame_options *options, uint32_t color) {
    r->passes.options = *options;
    r->passes.picture = scaled_picture(options);
    if (!target_prepare(&r->passes.targets[0], options->width, options->height))
        return false;
    target_bind(&r->passes.targets[0]);
    glDisable(GL_SCISSOR_TEST);
    const tl_vec3 rgb = color_rgb(color);
    glClearBufferfv(GL_COLOR, 0, (const float[]){rgb.x, rgb.y, rgb.z, 1});
    passes_keep_frame(&r->passes);
    if (options->window_width)
        passes_show_frame(&r->passes);
    return true;
}

canvas *renderer_canvas(renderer *r) {
    return passes_canvas(&r->passes);
}

bool renderer_read(renderer *r, image *picture) {
    const pixel_rect *frame = &r->passes.frame_rect;
    if (!image_create(picture, frame->width, frame->height))
        return false;
    glBindFramebuffer(GL_FRAMEBUFFER, r->passes.frame_buffer);
    const size_t row_bytes = 4 * (size_t)frame->width;
    for (int row = 0; row < frame->height; row++) // OpenGL has the bottom row first
        glReadPixels(frame->left, frame->bottom + frame->height - 1 - row, frame->width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     picture->pixels + (size_t)row * row_bytes);
    for (size_t i = 3; i < row_bytes * (size_t)frame->height; i += 4)
        picture->pixels[i] = 255;
    const GLenum error = glGetError();
    if (error == GL_NO_ERROR)
        return true;
    image_free(picture);
    return log_error("the graphics driver failed to draw the picture (OpenGL error 0x%04x)", error);
}
