#include "ui/credits_roll.h"

#include "ui/paragraph.h"

#include <string.h>

static const float SECONDS_EMPTY = 8, SECONDS_PER_CREDIT = 0.5f, BYTES_PER_SECOND = 30;
static const float DIM_SECONDS = 1.5f, DIMNESS = 0.62f;
static const float FADE_BAND = 0.14f; // of the frame's height, at its top and its bottom
static const float PAGE_SHARE = 0.8f; // of the frame's height
static const uint32_t HEADING_COLOR = 0xffc94a, ROLE_COLOR = 0xc3cedd;

// In units.
static const float HEADING_SIZE = 38, TEXT_SIZE = 24, SECTION_GAP = 64, CREDIT_GAP = 12, GUTTER = 14, MARGIN = 24;
static const float LINE_SPACING = 1.3f;

float credits_roll_seconds(credit_list credits) {
    float seconds = SECONDS_EMPTY;
    for (int i = 0; i < credits.count; i++) {
        const credit *item = &credits.items[i];
        const size_t bytes = strlen(item->heading) + strlen(item->role) + strlen(item->name);
        seconds += SECONDS_PER_CREDIT + (float)bytes / BYTES_PER_SECOND;
    }
    return seconds;
}

// ---- One credit

typedef enum placing { PLACE_UNDRAWN, PLACE_FADING_AT_EDGES, PLACE_STILL } placing;

// Where text goes: -1 ends at the gutter in the middle of the frame, 1 starts there, and 0 is centred across it.
typedef struct column {
    int side;
    float size; // in units
    uint32_t color;
} column;

static void draw_line(canvas *c, column in, const char *line, float width, float y, placing how) {
    const tl_vec2 frame = canvas_size(c);
    const float u = canvas_unit(c), from_edge = tl_min(y, frame.y - y) / frame.y;
    const float opacity = how == PLACE_STILL ? 1 : tl_ease(from_edge / FADE_BAND);
    if (opacity <= 0)
        return;
    const float size = canvas_size_to_fit(c, line, in.size * u, width);
    const float x = frame.x / 2 + (float)in.side * (GUTTER * u + canvas_text_size(c, line, size).x / 2);
    canvas_text(c, (tl_vec2){{x + 1.5f * u, y + 1.5f * u}}, line, size, (tint){COLOR_SHADE, 0.8f * opacity});
    canvas_text(c, (tl_vec2){{x, y}}, line, size, (tint){in.color, opacity});
}

// Returns its height, in pixels.
static float place_text(canvas *c, column in, const char *text, float top, placing how) {
    if (!*text)
        return 0;
    const float u = canvas_unit(c), whole = canvas_size(c).x - 2 * MARGIN * u, pitch = LINE_SPACING * in.size * u;
    const float width = in.side ? whole / 2 - GUTTER * u : whole;
    tl_text wrapped = {0}, line = {0};
    paragraph_wrap(c, text, in.size * u, width, &wrapped);
    float height = 0;
    for (const char *rest = tl_text_string(&wrapped); *rest;) {
        const int length = (int)strcspn(rest, "\n");
        tl_text_clear(&line);
        tl_text_add_bytes(&line, rest, length);
        if (how != PLACE_UNDRAWN)
            draw_line(c, in, tl_text_string(&line), width, top + height + pitch / 2, how);
        height += pitch;
        rest += rest[length] ? length + 1 : length;
    }
    tl_text_free(&wrapped);
    tl_text_free(&line);
    return height;
}

// Returns its height, with the gap below it.
static float place_credit(canvas *c, const credit *item, float top, placing how) {
    const column heading = {.size = HEADING_SIZE, .color = HEADING_COLOR};
    const column role = {.side = -1, .size = TEXT_SIZE, .color = ROLE_COLOR};
    const column name = {.side = *item->role ? 1 : 0, .size = TEXT_SIZE, .color = COLOR_INK};
    const float gap = CREDIT_GAP * canvas_unit(c);
    float y = top;
    if (*item->heading)
        y += place_text(c, heading, item->heading, y, how) + gap;
    const float role_height = place_text(c, role, item->role, y, how);
    if (*item->name)
        y += tl_max(role_height, place_text(c, name, item->name, y, how)) + gap;
    return y - top;
}

// ---- All of them

// Those from `first` up to `end`. Returns their height.
static float place_credits(canvas *c, credit_list credits, int first, int end, float top, placing how) {
    float y = top;
    for (int i = first; i < end; i++) {
        if (i > first && *credits.items[i].heading)
            y += SECTION_GAP * canvas_unit(c);
        y += place_credit(c, &credits.items[i], y, how);
    }
    return y - top;
}

static void draw_rolling(canvas *c, const credits_roll *roll) {
    const float frame = canvas_size(c).y, share = roll->seconds / credits_roll_seconds(roll->credits);
    const float height = place_credits(c, roll->credits, 0, roll->credits.count, 0, PLACE_UNDRAWN);
    place_credits(c, roll->credits, 0, roll->credits.count, frame - share * (frame + height), PLACE_FADING_AT_EDGES);
}

// A page ends before the next heading, or when it is full.
static int page_end(canvas *c, credit_list credits, int first) {
    float height = place_credit(c, &credits.items[first], 0, PLACE_UNDRAWN);
    int end = first + 1;
    for (; end < credits.count && !*credits.items[end].heading; end++) {
        height += place_credit(c, &credits.items[end], 0, PLACE_UNDRAWN);
        if (height > PAGE_SHARE * canvas_size(c).y)
            break;
    }
    return end;
}

// Each page has the time of its own credits, and an equal part of the time that rolling takes to fill the frame.
static void draw_page(canvas *c, const credits_roll *roll) {
    const credit_list all = roll->credits;
    int pages = 0;
    for (int first = 0; first < all.count; first = page_end(c, all, first))
        pages++;
    float until = 0;
    for (int first = 0; first < all.count;) {
        const int end = page_end(c, all, first);
        until += credits_roll_seconds((credit_list){all.items + first, end - first}) - SECONDS_EMPTY;
        until += SECONDS_EMPTY / (float)pages;
        if (roll->seconds < until || end == all.count) {
            const float height = place_credits(c, all, first, end, 0, PLACE_UNDRAWN);
            place_credits(c, all, first, end, (canvas_size(c).y - height) / 2, PLACE_STILL);
            return;
        }
        first = end;
    }
}

void credits_roll_draw(canvas *c, const credits_roll *roll) {
    const tl_vec2 frame = canvas_size(c), middle = {{frame.x / 2, frame.y / 2}};
    const float u = canvas_unit(c), dimmed = roll->calm ? 1 : tl_ease(roll->seconds / DIM_SECONDS);
    canvas_box(c, middle, middle, 0, (tint){COLOR_SHADE, DIMNESS * dimmed});
    if (roll->calm)
        draw_page(c, roll);
    else
        draw_rolling(c, roll);
    const float size = 16 * u, width = key_prompt_width(c, roll->skip, size);
    key_prompt_draw(c, roll->skip, (tl_vec2){{frame.x - MARGIN * u - width / 2, frame.y - 28 * u}}, size,
                    0.8f * dimmed);
}
