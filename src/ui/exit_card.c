#include "ui/exit_card.h"

#include "core/trig.h"
#include "physics/physics.h"
#include "ui/symbols.h"

#include <stdio.h>

// Sizes are in units, and places are from the middle of the slate's top edge.
static const float HALF_WIDTH = 225, SLATE_HEIGHT = 204, STICK_HEIGHT = 28, RULE = 76, COLUMN = 150, REEL_LINE = 40;
static const float DROP_SECONDS = 0.22f, CLAP_SECONDS = 0.42f, OPEN_DEGREES = 16;
static const uint32_t SLATE = 0x14171c, CHALK = 0xf1efe8;

typedef struct slate {
    canvas *canvas;
    tl_vec2 origin;
    float u;
    float height;
} slate;

static tl_vec2 at(const slate *s, float x, float y) {
    return (tl_vec2){{s->origin.x + x * s->u, s->origin.y + y * s->u}};
}

static tl_vec2 sized(const slate *s, float x, float y) {
    return (tl_vec2){{x * s->u, y * s->u}};
}

static void chalk(const slate *s, tl_vec2 centre, const char *text, float size, float width, uint32_t color) {
    canvas_text(s->canvas, centre, text, canvas_size_to_fit(s->canvas, text, size * s->u, width * s->u),
                (tint){color, 1});
}

// A striped stick, which turns about its lower left corner.
static void draw_stick(const slate *s, float bottom, float degrees) {
    const tl_vec2 along = {{tl_cos(degrees), -tl_sin(degrees)}};
    const float rise = STICK_HEIGHT / 2;
    const tl_vec2 centre =
        at(s, -HALF_WIDTH + along.x * HALF_WIDTH + along.y * rise, bottom + along.y * HALF_WIDTH - along.x * rise);
    canvas_turned_box(s->canvas, centre, sized(s, HALF_WIDTH, rise), along, 0, (tint){SLATE, 1});
    canvas_turned_box(s->canvas, centre, sized(s, HALF_WIDTH - 2, rise - 2), along, 30 * s->u, (tint){CHALK, 1});
}

static void draw_board(const slate *s, float open) {
    const tint rule = {CHALK, 0.55f};
    canvas_box(s->canvas, at(s, 0, s->height / 2 - 4), sized(s, HALF_WIDTH, s->height / 2 + 4), 10 * s->u,
               (tint){SLATE, 0.97f});
    draw_stick(s, 0, 0);
    draw_stick(s, -STICK_HEIGHT, open * OPEN_DEGREES);
    canvas_box(s->canvas, at(s, 18 - HALF_WIDTH, -STICK_HEIGHT), sized(s, 20, 22), 6 * s->u, (tint){COLOR_STEEL, 1});
    for (int side = -1; side <= 1; side += 2) {
        canvas_box(s->canvas, at(s, 18 - HALF_WIDTH, 11 * (float)side - STICK_HEIGHT), sized(s, 4, 4), 4 * s->u,
                   (tint){SLATE, 1});
        const float x = COLUMN / 2 * (float)side;
        canvas_line(s->canvas, at(s, x, RULE), at(s, x, SLATE_HEIGHT - 14), 2 * s->u, rule);
    }
    canvas_line(s->canvas, at(s, 14 - HALF_WIDTH, RULE), at(s, HALF_WIDTH - 14, RULE), 2 * s->u, rule);
}

static void draw_heading(const slate *s, const exit_card *card) {
    const bool titled = card->scene || *card->level->name;
    char scene[32];
    snprintf(scene, sizeof scene, "SCENE %d", card->scene);
    chalk(s, at(s, titled ? -COLUMN + 4 : 0, RULE / 2), "Cut!", 50, COLUMN - 20, CHALK);
    if (card->scene)
        chalk(s, at(s, COLUMN / 2, 21), scene, 14, COLUMN, COLOR_FAINT);
    chalk(s, at(s, COLUMN / 2, card->scene ? 48 : RULE / 2), card->level->name, 25, 2 * COLUMN - 30, CHALK);
}

typedef struct figure {
    const char *name;
    char value[24], note[32];
    bool met_par, best;
} figure;

// A par that is met has a tick, and a record has a label: colour alone says neither.
static void draw_figure(const slate *s, float x, const figure *f) {
    const float note_y = RULE + 102;
    if (f->best)
        canvas_box(s->canvas, at(s, x, RULE + 21), sized(s, 64, 11), 4 * s->u, (tint){COLOR_HINT, 1});
    chalk(s, at(s, x, RULE + 21), f->name, 14, COLUMN - 28, f->best ? SLATE : COLOR_FAINT);
    chalk(s, at(s, x, RULE + 61), f->value, 40, COLUMN - 20, CHALK);
    chalk(s, at(s, f->met_par ? x + 10 : x, note_y), f->note, 17, COLUMN - 40, f->met_par ? COLOR_ON : COLOR_FAINT);
    if (!f->met_par)
        return;
    const float left = x - tl_min(canvas_text_size(s->canvas, f->note, 17 * s->u).x / s->u, COLUMN - 40) / 2 - 12;
    canvas_line(s->canvas, at(s, left, note_y), at(s, left + 5, note_y + 6), 3 * s->u, (tint){COLOR_ON, 1});
    canvas_line(s->canvas, at(s, left + 5, note_y + 6), at(s, left + 14, note_y - 6), 3 * s->u, (tint){COLOR_ON, 1});
}

static void draw_figures(const slate *s, const exit_card *card) {
    const tl_par par = card->level->par;
    // The par is held against the time as it is shown.
    const float seconds = roundf(10 * (float)card->ticks / TL_TICKS_PER_SECOND) / 10;
    figure take = {.name = "TAKE"};
    figure time = {.name = card->best_time ? "NEW BEST TIME" : "TIME",
                   .met_par = !card->assisted && seconds <= par.seconds,
                   .best = card->best_time};
    figure shots = {.name = card->best_shots ? "NEW BEST SHOTS" : "SHOTS",
                    .met_par = !card->assisted && card->shots <= par.shots,
                    .best = card->best_shots};
    snprintf(take.value, sizeof take.value, "%d", card->take);
    snprintf(take.note, sizeof take.note, "%s", card->assisted ? "Rehearsal" : "");
    snprintf(time.value, sizeof time.value, "%.1f s", (double)seconds);
    snprintf(shots.value, sizeof shots.value, "%d", card->shots);
    if (par.seconds > 0)
        snprintf(time.note, sizeof time.note, "Par %g s", (double)par.seconds);
    if (par.shots != TL_NO_PAR)
        snprintf(shots.note, sizeof shots.note, "Par %d", par.shots);
    draw_figure(s, -COLUMN, &take);
    draw_figure(s, 0, &time);
    draw_figure(s, COLUMN, &shots);
}

static void draw_reel_line(const slate *s, const exit_card *card) {
    const bool found = tl_has_all_reels(card->reels);
    char words[64];
    if (card->reels.total > 1)
        snprintf(words, sizeof words, "%d of %d reels found", card->reels.collected, card->reels.total);
    else
        snprintf(words, sizeof words, "%s",
                 found            ? "Reel found"
                 : card->had_reel ? "Reel found in an earlier take"
                                  : "A reel is still on the set");
    const float y = SLATE_HEIGHT + REEL_LINE / 2 - 4,
                half_width = canvas_text_size(s->canvas, words, 18 * s->u).x / s->u / 2;
    canvas_line(s->canvas, at(s, 14 - HALF_WIDTH, SLATE_HEIGHT - 8), at(s, HALF_WIDTH - 14, SLATE_HEIGHT - 8), 2 * s->u,
                (tint){CHALK, 0.55f});
    symbol_reel(s->canvas, at(s, -half_width - 6, y), 13 * s->u, found || card->had_reel, 0);
    chalk(s, at(s, 16, y), words, 18, 2 * HALF_WIDTH - 80, found ? COLOR_HINT : COLOR_FAINT);
}

static bool holds(tl_rect rect, tl_vec2 point) {
    return point.x > rect.min.x && point.x < rect.max.x && point.y > rect.min.y && point.y < rect.max.y;
}

static tl_rect draw_button(const slate *s, const exit_card *card, exit_choice choice, float x) {
    const tl_vec2 frame = canvas_size(s->canvas), centre = at(s, x, s->height + 36), half = sized(s, 108, 26);
    const tl_rect rect = {{{(centre.x - half.x) / frame.x, (centre.y - half.y) / frame.y}},
                          {{(centre.x + half.x) / frame.x, (centre.y + half.y) / frame.y}}};
    const key_prompt prompt = card->choices[choice];
    const float size = 18 * s->u, fit = tl_min(1.8f * half.x / key_prompt_width(s->canvas, prompt, size), 1);
    canvas_box(s->canvas, centre, half, 8 * s->u, (tint){holds(rect, card->cursor) ? 0x3a4454 : SLATE, 0.97f});
    key_prompt_draw(s->canvas, prompt, centre, size * fit, 1);
    if (choice == EXIT_CHOICE_GO_ON)
        canvas_line(s->canvas, at(s, x - 98, s->height + 57), at(s, x - 98 + 196 * card->waited, s->height + 57),
                    3 * s->u, (tint){COLOR_HINT, 1});
    return rect;
}

exit_buttons exit_card_draw(canvas *c, const exit_card *card) {
    const tl_vec2 frame = canvas_size(c);
    const float extra = card->reels.total ? REEL_LINE : 0;
    const float u = tl_min(canvas_unit(c), tl_min(frame.y / (460 + extra), frame.x / 500));
    const float falling = card->calm ? 0 : tl_max(1 - card->seconds / DROP_SECONDS, 0);
    const float closing = card->calm ? 1 : tl_min(card->seconds / CLAP_SECONDS, 1);
    const float top = tl_max(0.42f * frame.y - 130 * u, 90 * u);
    const slate s = {c, {{frame.x / 2, top - falling * falling * (top + (270 + extra) * u)}}, u, SLATE_HEIGHT + extra};
    draw_board(&s, 1 - powf(closing, 6));
    draw_heading(&s, card);
    draw_figures(&s, card);
    if (card->reels.total)
        draw_reel_line(&s, card);

    exit_buttons buttons = {0};
    const float apart = card->choices[EXIT_CHOICE_GO_ON].words ? HALF_WIDTH - 108 : 0;
    for (exit_choice choice = 0; choice < EXIT_CHOICE_COUNT; choice++)
        if (card->choices[choice].words)
            buttons.rects[choice] = draw_button(&s, card, choice, choice == EXIT_CHOICE_RETAKE ? -apart : apart);
    return buttons;
}

exit_choice exit_button_at(const exit_buttons *buttons, tl_vec2 cursor) {
    for (exit_choice choice = 0; choice < EXIT_CHOICE_COUNT; choice++)
        if (holds(buttons->rects[choice], cursor))
            return choice;
    return EXIT_CHOICE_COUNT;
}
