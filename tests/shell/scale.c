// Automatic quality, against modelled machines, and the scaled picture.
#include "client/auto_quality.h"
#include "render/gl.h"
#include "shell/studio.h"

#include <stdlib.h>

typedef struct machine {
    float full_frame; // seconds, for a low frame at full scale. A fifth of that does not depend on the scale
    float rate;       // of its display
    bool hidden;      // the work is a graphics card's, and a frame waits for a refresh
} machine;

typedef struct record {
    int frames, late, switches;
    float least_scale, greatest_scale;
} record;

static record run(auto_quality *q, machine m, float seconds) {
    record r = {.least_scale = 1};
    tl_random random = {1};
    for (; seconds > 0; r.frames++) {
        const float noise = tl_random_between(&random, 0.93f, 1.07f);
        const float cost = noise * m.full_frame * (0.2f + 0.8f * q->scale * q->scale) * (q->high ? 3.0f : 1.0f);
        const float whole = m.hidden ? ceilf(cost * m.rate) / m.rate : cost;
        const bool was_high = q->high;
        auto_quality_add_frame(q, (frame_times){m.hidden ? 0.001f : cost, whole, 1 / m.rate});
        r.late += cost > 1 / m.rate;
        r.switches += q->high != was_high;
        r.least_scale = tl_min(r.least_scale, q->scale);
        r.greatest_scale = tl_max(r.greatest_scale, q->scale);
        seconds -= whole;
    }
    return r;
}

TEST(a_slow_processor_settles_at_a_steady_scale_that_is_on_time) {
    auto_quality q = auto_quality_begin(false);
    assert_in_range(run(&q, (machine){0.024f, 60}, 1).late, 1, 15);
    const record settled = run(&q, (machine){0.024f, 60}, 60);
    assert_int_equal(settled.late, 0);
    assert_true(settled.least_scale > 0.62f && settled.greatest_scale - settled.least_scale < 0.04f);
}

TEST(it_rises_to_full_scale_and_then_to_high_where_there_is_time) {
    auto_quality q = auto_quality_begin(false);
    run(&q, (machine){0.2f, 60}, 10);
    assert_true(q.scale == MIN_RENDER_SCALE);
    run(&q, (machine){0.010f, 60}, 10);
    assert_true(q.scale == 1 && !q.high);
    const record quick = run(&q, (machine){0.002f, 60}, 20);
    assert_true(q.high && quick.switches == 1 && quick.late == 0);
}

TEST(a_slow_graphics_card_is_found_out_by_its_late_frames) {
    auto_quality q = auto_quality_begin(true);
    run(&q, (machine){0.028f, 60, true}, 3);
    const record settled = run(&q, (machine){0.028f, 60, true}, 300);
    assert_true(!q.high && settled.least_scale > 0.55f);
    assert_in_range(settled.late, 0, settled.frames / 100);
}

TEST(high_quality_that_is_too_slow_is_tried_ever_more_seldom) {
    auto_quality q = auto_quality_begin(true);
    run(&q, (machine){0.010f, 60, true}, 300);
    const record later = run(&q, (machine){0.010f, 60, true}, 600);
    assert_in_range(later.switches, 0, 2);
    assert_true(later.least_scale == 1);
}

TEST(a_stall_now_and_then_costs_no_quality) {
    auto_quality q = auto_quality_begin(true);
    for (int i = 0; i < 100; i++) {
        run(&q, (machine){0.002f, 60, true}, 0.5f);
        auto_quality_add_frame(&q, (frame_times){0.5f, 0.5f, 1.0f / 60});
        assert_true(q.high);
    }
}

TEST(a_cap_of_30_frames_a_second_costs_no_sharpness_for_long) {
    auto_quality q = auto_quality_begin(true);
    for (int i = 0; i < 10 * 30; i++)
        auto_quality_add_frame(&q, (frame_times){0.001f, 1.0f / 30, 1.0f / 60});
    assert_true(q.scale == 1);
    run(&q, (machine){0.002f, 60, true}, 1);
    const record uncapped = run(&q, (machine){0.028f, 60, true}, 60);
    assert_in_range(uncapped.late, 0, uncapped.frames / 20);
}

TEST(high_quality_comes_back_soon_after_each_of_many_bad_moments) {
    auto_quality q = auto_quality_begin(true);
    for (int i = 0; i < 20; i++) {
        run(&q, (machine){0.010f, 60, true}, 0.25f);
        assert_false(q.high);
        run(&q, (machine){0.002f, 60, true}, 15);
        assert_true(q.high);
        run(&q, (machine){0.002f, 60, true}, 60);
    }
}

TEST(a_fast_display_is_not_chased_below_three_quarters) {
    for (int hidden = 0; hidden < 2; hidden++) {
        auto_quality q = auto_quality_begin(hidden);
        assert_true(run(&q, (machine){0.013f, 240, hidden}, 60).least_scale > 0.7f);
    }
}

static image picture_at(studio *s, float scale) {
    image picture;
    const render_frame frame = {s->game, &s->anim, 1, s->game->sim->camera.view};
    assert_true(renderer_draw(
        s->renderer, &frame,
        &(frame_options){WIDTH, HEIGHT, 4, .window_width = WIDTH, .window_height = HEIGHT, .scale = scale}));
    canvas *hud = renderer_canvas(s->renderer);
    canvas_box(hud, (tl_vec2){{40, 20}}, (tl_vec2){{40, 20}}, 0, (tint){0x000000, 1});
    canvas_text(hud, (tl_vec2){{40, 20}}, "text", 12, (tint){0xffffff, 1});
    assert_true(renderer_read(s->renderer, &picture));
    return picture;
}

static int difference(const image *a, const image *b, int shift_x, int shift_y) {
    int sum = 0;
    for (int y = 1; y < HEIGHT - 1; y++)
        for (int x = 1; x < WIDTH - 1; x++)
            for (int bit = 0; bit < 24; bit += 8)
                sum += abs((int)(pixel(a, x, y) >> bit & 255) - (int)(pixel(b, x + shift_x, y + shift_y) >> bit & 255));
    return sum;
}

// So what is under the cursor is still what is picked.
TEST(a_scaled_picture_lines_up_with_the_full_one_and_its_text_is_as_sharp) {
    studio s = open_studio(RENDER_LIT, ROOM(.entities = PAIR("1.5, -3, 2", OUT, "1.5, 3, 2", OUT)));
    image full = picture_at(&s, 1), scaled = picture_at(&s, 0.61f);
    const int aligned = difference(&full, &scaled, 0, 0);
    assert_in_range(aligned, 1, 3 * 5 * WIDTH * HEIGHT); // blurring changes a channel by about 4
    for (int i = 0; i < 9; i++)
        assert_true(i == 4 || difference(&full, &scaled, i % 3 - 1, i / 3 - 1) > aligned);
    for (int y = 1; y < 39; y++)
        for (int x = 1; x < 79; x++)
            assert_int_equal(pixel(&scaled, x, y), pixel(&full, x, y));
    image_free(&full);
    image_free(&scaled);
    close_studio(&s);
}

TEST(a_scaled_picture_takes_nothing_from_beyond_its_edges) {
    studio s = open_studio(RENDER_LIT, ROOM(.entities = PAIR("1.5, -3, 2", OUT, "1.5, 3, 2", OUT)));
    image pictures[2];
    for (int i = 0; i < 2; i++) {
        glClearColor((float)i, (float)i, (float)i, 1);
        pictures[i] = picture_at(&s, 0.5f);
    }
    for (int i = 0; i < 4 * WIDTH * HEIGHT; i++)
        assert_in_range(abs(pictures[0].pixels[i] - pictures[1].pixels[i]), 0, 2);
    image_free(&pictures[0]);
    image_free(&pictures[1]);
    close_studio(&s);
}

// The wire crosses the middle of the picture, and is thinner than a pixel there.
TEST(a_dead_wire_shows_at_every_scale) {
#define SWITCH_AND_DOOR                                                                                                \
    "{'type': 'switch', 'id': 's', 'position': [0, -7, 3]}, {'type': 'door', 'position': [0, 4, 1.5]"
    const float scales[] = {0.5f, 0.6f, 0.7f, 0.8f, 0.9f, 1};
    image pictures[2][TL_COUNT(scales)];
    for (int wired = 0; wired < 2; wired++) {
        studio s =
            open_studio(RENDER_LIT, ROOM(.entities = wired ? SWITCH_AND_DOOR ", 'when': 's'}," : SWITCH_AND_DOOR "},"));
        for (int i = 0; i < TL_COUNT(scales); i++)
            pictures[wired][i] = picture_at(&s, scales[i]);
        close_studio(&s);
    }
    for (int i = 0; i < TL_COUNT(scales); i++) {
        int changed = 0;
        for (int y = 0; y < HEIGHT; y++)
            changed += pixel(&pictures[0][i], WIDTH / 2, y) != pixel(&pictures[1][i], WIDTH / 2, y);
        assert_in_range(changed, 1, 6);
        image_free(&pictures[0][i]);
        image_free(&pictures[1][i]);
    }
}

RUN_TESTS(T(a_slow_processor_settles_at_a_steady_scale_that_is_on_time),
          T(it_rises_to_full_scale_and_then_to_high_where_there_is_time),
          T(a_slow_graphics_card_is_found_out_by_its_late_frames),
          T(high_quality_that_is_too_slow_is_tried_ever_more_seldom), T(a_stall_now_and_then_costs_no_quality),
          T(a_cap_of_30_frames_a_second_costs_no_sharpness_for_long),
          T(high_quality_comes_back_soon_after_each_of_many_bad_moments),
          T(a_fast_display_is_not_chased_below_three_quarters),
          T(a_scaled_picture_lines_up_with_the_full_one_and_its_text_is_as_sharp),
          T(a_scaled_picture_takes_nothing_from_beyond_its_edges), T(a_dead_wire_shows_at_every_scale))
