#include "render/passes.h"

enum { WANTED_SAMPLES = 4 };

bool passes_init(render_passes *p, render_style style) {
    p->style = style;
    p->samples = gl_clamp_to_limit(WANTED_SAMPLES, GL_MAX_SAMPLES);
    glFrontFace(GL_CW); // the world is left-handed
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthFunc(GL_LEQUAL);
    glPolygonOffset(PORTAL_OFFSET_SLOPE, PORTAL_OFFSET_UNITS);
    glDisable(GL_DITHER);
    textures_init(&p->textures);
    if (!scenery_init(&p->scenery, style == RENDER_FLAT))
        return false;
    if (!portal_pass_init(&p->portals))
        return false;
    if (style == RENDER_FLAT)
        return true;
    if (!backdrop_init(&p->backdrop))
        return false;
    if (!opaque_pass_init(&p->opaque))
        return false;
    if (!translucent_pass_init(&p->translucent))
        return false;
    if (!bloom_pass_init(&p->bloom))
        return false;
    if (!stretch_pass_init(&p->stretch))
        return false;
    if (!rim_pass_init(&p->rims))
        return false;
    if (!tape_pass_init(&p->tape))
        return false;
    if (!labels_init(&p->labels))
        return false;
    return canvas_pass_init(&p->canvas, &p->labels);
}

bool passes_set_level(render_passes *p, const tl_level *level, bool draft) {
    textures_begin_level(&p->textures);
    bool ready = scenery_set_level(&p->scenery, level, &p->textures, draft);
    if (ready && p->style == RENDER_LIT) {
        backdrop_set_level(&p->backdrop, level, &p->textures);
        ready = opaque_pass_set_level(&p->opaque, level, &p->scenery.sectors.lamps, &p->textures);
    }
    if (ready && p->style == RENDER_LIT)
        ready = tape_pass_set_level(&p->tape, level);
    textures_end_level(&p->textures);
    return ready;
}

void passes_take_up_textures(render_passes *p, const tl_level *level) {
    if (!p->textures.waiting)
        return;
    p->textures.waiting = false;
    scenery_load_textures(&p->scenery, &p->textures);
    backdrop_set_level(&p->backdrop, level, &p->textures);
    opaque_pass_load_textures(&p->opaque, &p->textures);
}

bool passes_reload_shaders(render_passes *p) {
    if (!scenery_reload_shaders(&p->scenery))
        return false;
    if (!backdrop_reload_shaders(&p->backdrop))
        return false;
    if (!opaque_pass_reload_shaders(&p->opaque))
        return false;
    if (!translucent_pass_reload_shaders(&p->translucent))
        return false;
    if (!portal_pass_reload_shaders(&p->portals))
        return false;
    if (!bloom_pass_reload_shaders(&p->bloom))
        return false;
    if (!shader_reload(&p->stretch.shader))
        return false;
    if (!shader_reload(&p->rims.shader))
        return false;
    if (!shader_reload(&p->tape.shader))
        return false;
    return shader_reload(&p->canvas.shader);
}

void passes_free(render_passes *p) {
    scenery_free(&p->scenery);
    backdrop_free(&p->backdrop);
    textures_free(&p->textures);
    opaque_pass_free(&p->opaque);
    translucent_pass_free(&p->translucent);
    portal_pass_free(&p->portals);
    bloom_pass_free(&p->bloom);
    stretch_pass_free(&p->stretch);
    rim_pass_free(&p->rims);
    tape_pass_free(&p->tape);
    labels_free(&p->labels);
    canvas_pass_free(&p->canvas);
    for (int i = 0; i < TL_COUNT(p->targets); i++)
        target_free(&p->targets[i]);
    target_free(&p->multisampled);
    draw_list_free(&p->list);
    views_free(&p->plan);
}

void passes_keep_frame(render_passes *p) {
    p->frame_buffer = p->targets[0].framebuffer;
    p->frame_rect = (pixel_rect){.width = p->options.width, .height = p->options.height};
}

void passes_show_frame(render_passes *p) {
    const frame_options *o = &p->options;
    p->frame_buffer = 0;
    p->frame_rect = (pixel_rect){.left = (o->window_width - o->width) / 2,
                                 .bottom = (o->window_height - o->height + 1) / 2,
                                 .width = o->width,
                                 .height = o->height};
    glBindFramebuffer(GL_FRAMEBUFFER, p->frame_buffer);
    gl_begin_2d();
    if (o->width < o->window_width || o->height < o->window_height)
        glClear(GL_COLOR_BUFFER_BIT);
    stretch_pass_draw(&p->stretch, &p->targets[0], p->picture.width, p->picture.height, p->frame_rect);
}

canvas *passes_canvas(render_passes *p) {
    target_bind(&(target){.framebuffer = p->frame_buffer});
    canvas_pass_begin(&p->canvas, p->frame_rect);
    return &p->canvas;
}
