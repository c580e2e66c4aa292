#include "render/canvas.h"
#include "core/trig.h"
#include "render/canvas_pass.h"

static const tl_vec2 RIGHTWARD = {{1, 0}};

tl_vec2 canvas_size(const canvas *c) {
    return c->size;
}

float canvas_unit_for(float frame_height, float text_scale) {
    return tl_max(frame_height / 720, 0.5f) * text_scale;
}

float canvas_unit(const canvas *c) {
    return canvas_unit_for(c->size.y, c->text_scale);
}

void canvas_set_text_scale(canvas *c, float scale) {
    c->text_scale = scale;
}

void canvas_box(canvas *c, tl_vec2 centre, tl_vec2 half_size, float corner_radius, tint t) {
    canvas_pass_draw(c, (canvas_mark){.kind = MARK_BOX,
                                      .centre = centre,
                                      .half_size = half_size,
                                      .direction = RIGHTWARD,
                                      .shape.x = corner_radius,
                                      .tint = t});
}

void canvas_turned_box(canvas *c, tl_vec2 centre, tl_vec2 half_size, tl_vec2 direction, float stripe_width, tint t) {
    canvas_pass_draw(c, (canvas_mark){.kind = stripe_width > 0 ? MARK_STRIPES : MARK_BOX,
                                      .centre = centre,
                                      .half_size = half_size,
                                      .direction = direction,
                                      .shape.y = stripe_width,
                                      .tint = t});
}

void canvas_line(canvas *c, tl_vec2 from, tl_vec2 to, float width, tint t) {
    const tl_vec3 span = tl_v3(to.x - from.x, to.y - from.y, 0),
                  along = tl_is_zero(span) ? tl_v3(1, 0, 0) : tl_unit(span);
    const tl_vec2 centre = {{from.x + span.x / 2, from.y + span.y / 2}},
                  half_size = {{(tl_length(span) + width) / 2, width / 2}};
    canvas_pass_draw(c, (canvas_mark){.kind = MARK_BOX,
                                      .centre = centre,
                                      .half_size = half_size,
                                      .direction = {{along.x, along.y}},
                                      .shape.x = width / 2,
                                      .tint = t});
}

void canvas_arc(canvas *c, tl_vec2 centre, float radius, float width, tl_vec2 direction, float half_angle, tint t) {
    const float reach = radius + width / 2;
    const tl_vec3 shape = tl_v3(radius * tl_cos(half_angle), radius * tl_sin(half_angle), width / 2);
    canvas_pass_draw(c, (canvas_mark){.kind = MARK_ARC,
                                      .centre = centre,
                                      .half_size = {{reach, reach}},
                                      .direction = direction,
                                      .shape = shape,
                                      .tint = t});
}

tl_vec2 canvas_text_size(canvas *c, const char *text, float size) {
    const label l = labels_bind(c->labels, text, tl_max_int((int)(size + 0.5f), 1));
    return (tl_vec2){{(float)l.width, (float)l.height}};
}

float canvas_size_to_fit(canvas *c, const char *text, float size, float width) {
    const float natural = canvas_text_size(c, text, size).x;
    return natural > width ? floorf(roundf(size) * width / natural) : size;
}

// Text is aligned to whole pixels, so that it stays sharp.
void canvas_text(canvas *c, tl_vec2 centre, const char *text, float size, tint t) {
    const tl_vec2 whole = canvas_text_size(c, text, size), half = {{whole.x / 2, whole.y / 2}};
    centre = (tl_vec2){{roundf(centre.x - half.x) + half.x, roundf(centre.y - half.y) + half.y}};
    if (whole.x > 0)
        canvas_pass_draw(
            c,
            (canvas_mark){.kind = MARK_TEXT, .centre = centre, .half_size = half, .direction = RIGHTWARD, .tint = t});
}

canvas_picture canvas_picture_create(const image *opaque) {
    return (canvas_picture){texture_create(opaque->width, opaque->height, opaque->pixels, GL_LINEAR_MIPMAP_LINEAR)};
}

void canvas_picture_free(canvas_picture *picture) {
    if (picture->texture)
        glDeleteTextures(1, &picture->texture);
    picture->texture = 0;
}

// Text is a picture too, so the two are drawn alike.
void canvas_draw_picture(canvas *c, canvas_picture picture, tl_vec2 centre, tl_vec2 half_size, float opacity) {
    glBindTexture(GL_TEXTURE_2D, picture.texture);
    canvas_pass_draw(c, (canvas_mark){.kind = MARK_TEXT,
                                      .centre = centre,
                                      .half_size = half_size,
                                      .direction = RIGHTWARD,
                                      .tint = {0xffffff, opacity}});
}

void canvas_clip(canvas *c, tl_vec2 centre, tl_vec2 half_size) {
    canvas_pass_clip(c, centre, half_size);
}
