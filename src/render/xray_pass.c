#include "render/xray_pass.h"
#include "render/canvas.h"
#include "render/film_camera.h"
#include "render/view_pass.h"
#include "render/xray.h"

enum { MAX_THUMBNAILS = 3 };

// A column of whole targets, from the top: the frame, and then the textures of the first few portals. Each of those is
// black but for its portal's rectangle, since nothing else of it is ever drawn.
static int draw_thumbnails(const xray_pass *xray, render_passes *p) {
    const int width = xray->thumbnails.width, height = xray->thumbnails.height / MAX_THUMBNAILS;
    const int count = tl_min_int(1 + p->plan.views.items[0].child_count, MAX_THUMBNAILS);
    for (int i = 0; i < count; i++) {
        const target *source = &p->targets[i == 0 ? 0 : 1];
        if (i > 0) {
            target_bind(source);
            glClear(GL_COLOR_BUFFER_BIT);
            view_pass_draw(p, &p->plan.views.items[i]);
            glDisable(GL_SCISSOR_TEST);
        }
        const int top = (MAX_THUMBNAILS - i) * height;
        glBindFramebuffer(GL_READ_FRAMEBUFFER, source->framebuffer);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, xray->thumbnails.framebuffer);
        glBlitFramebuffer(0, 0, source->width, source->height, 0, top - height, width, top, GL_COLOR_BUFFER_BIT,
                          GL_LINEAR);
    }
    return count;
}

// The lines are drawn with no depth test, or the portals' cameras would be behind walls.
bool xray_pass_draw(xray_pass *xray, render_passes *p) {
    const int width = tl_max_int(p->options.width / 4, 1), height = tl_max_int(p->options.height / 4, 1),
              margin = height / 16;
    const tl_view outside = xray_camera(p->frame);
    if (!target_prepare(&xray->thumbnails, width, MAX_THUMBNAILS * height))
        return false;
    xray_build(&xray->lines, p->frame, &p->plan, p->options.cursor);
    const int count = draw_thumbnails(xray, p);
    film_camera_add_outside(&p->list, p->frame);
    if (!view_pass_draw_all(p, &outside))
        return false;
    const tl_vec2 half = {{(float)p->options.width / 2, (float)p->options.height / 2}};
    canvas_box(passes_canvas(p), half, half, 0, (tint){0x060910, 0.45f});
    translucent_pass_draw(&p->translucent, &p->labels, &xray->lines, &p->plan.views.items[0], &p->light);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, xray->thumbnails.framebuffer);
    for (int i = 0; i < count; i++) {
        const int from = (MAX_THUMBNAILS - 1 - i) * height, left = p->options.width - width - margin,
                  bottom = p->options.height - (i + 1) * (height + margin);
        glBlitFramebuffer(0, from, width, from + height, left, bottom, left + width, bottom + height,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    return true;
}

void xray_pass_free(xray_pass *xray) {
    target_free(&xray->thumbnails);
    draw_list_free(&xray->lines);
}
