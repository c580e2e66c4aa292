// The monitor: when it opens and closes, where it stands, what it shows, and aiming in it.
#include "client/monitor.h"
#include "client/playthrough.h"
#include "shell/studio.h"

#include <stdlib.h>

static const float ASPECT = 16.0f / 9, FRAME_SECONDS = 0.05f;
static const tl_vec3 NEAR_PORTAL = {{1.5f, -3, 2}};

// Each portal looks at the front wall, opposite the other.
static const tl_level *paired_level(void) {
    return level_of(room_json((setup){.entities = PAIR("1.5, -3, 2", OUT, "1.5, 3, 2", OUT)}));
}

static monitor_input input_at(tl_vec2 pointer) {
    return (monitor_input){.pointer = pointer, .size = {{1280, 720}}, .unit = 1, .seconds = FRAME_SECONDS};
}

static bool is_open_after(monitor *m, const render_frame *frame, monitor_input input, int frames) {
    for (int i = 0; i < frames; i++)
        monitor_update(m, frame, &input);
    return inset_is_shown(&m->view.inset);
}

static render_frame frame_of(const tl_game *game) {
    return (render_frame){.game = game, .alpha = 1, .camera = game->sim->camera.view};
}

TEST(it_opens_when_the_pointer_rests_on_a_portal_and_closes_when_it_leaves) {
    const render_frame frame = frame_of(start_level(paired_level()));
    const monitor_input on = input_at(tl_cursor_at(&frame.camera, NEAR_PORTAL)), off = input_at((tl_vec2){{0.99f, 1}});
    monitor m = {0};
    assert_false(is_open_after(&m, &frame, off, 20));
    assert_false(is_open_after(&m, &frame, on, 3)); // only passing over
    assert_true(is_open_after(&m, &frame, on, 5));
    const tl_rect picture = m.view.inset.picture;
    assert_true(is_open_after(&m, &frame, input_at(picture.min), 40));
    assert_memory_equal(&m.view.inset.picture, &picture, sizeof picture);
    assert_false(is_open_after(&m, &frame, off, 1));

    m = (monitor){.resting_at = on.pointer}; // the portal opened under a still pointer
    assert_false(is_open_after(&m, &frame, on, 20));
}

TEST(the_look_key_opens_it_at_once_and_holds_it) {
    const render_frame frame = frame_of(start_level(paired_level()));
    monitor_input input = input_at(tl_cursor_at(&frame.camera, NEAR_PORTAL));
    input.held = true;
    monitor m = {0};
    assert_true(is_open_after(&m, &frame, input, 1));
    input.pointer = (tl_vec2){{0.99f, 1}};
    assert_true(is_open_after(&m, &frame, input, 40));
    assert_false(is_open_after(&m, &frame, input_at(input.pointer), 1));
}

TEST(it_magnifies_evenly_and_hides_neither_robot_nor_portal_at_any_text_size) {
    const render_frame frame = frame_of(start_level(paired_level()));
    for (int size = 0; size < 3; size++) {
        monitor_input input = input_at(tl_cursor_at(&frame.camera, NEAR_PORTAL));
        input.unit = 1 + 0.25f * (float)size;
        monitor m = {0};
        assert_true(is_open_after(&m, &frame, input, 10));
        const inset *i = &m.view.inset;
        const float zoom = (i->picture.max.x - i->picture.min.x) / (i->source.max.x - i->source.min.x);
        assert_true(zoom > 1.5f);
        assert_near((i->picture.max.y - i->picture.min.y) / (i->source.max.y - i->source.min.y), zoom, 1e-3);
        assert_true(i->casing.min.x >= 0 && i->casing.min.y >= 0 && i->casing.max.x <= 1 && i->casing.max.y <= 1);
        assert_false(rect_holds(i->casing, tl_cursor_at(&frame.camera, position_of(frame.game, "player"))));
        for (int corner = 0; corner < 4; corner++) {
            const tl_vec3 point = tl_portal_corner(&frame.game->portals[m.view.portal], corner);
            assert_true(rect_holds(i->source, tl_cursor_at(&frame.camera, point)));
            assert_false(rect_holds(i->casing, tl_cursor_at(&frame.camera, point)));
        }
    }
}

// Clicks on one spot of the near portal, either there or in the monitor. The recording must play back with neither.
static tl_portal shoot_through(const tl_level *level, bool in_monitor) {
    playthrough p, again;
    controls c = {0};
    monitor m = {0};
    assert_true(playthrough_begin(&p, level, &(tl_replay){0}, ASPECT));
    playthrough_advance(&p, 0.2, &c, ASPECT);
    const render_frame frame = playthrough_frame(&p);
    c.cursor = tl_cursor_at(&frame.camera, tl_add(NEAR_PORTAL, tl_v3(0, 0.3f, 0.5f)));
    if (in_monitor) {
        assert_true(is_open_after(&m, &frame, input_at(c.cursor), 10));
        c.inset = m.view.inset;
        c.cursor = rect_map(c.inset.source, c.inset.picture, c.cursor);
    }
    controls_key(&c, KEY_MOUSE_LEFT, true);
    for (int i = 0; i < 5; i++)
        playthrough_advance(&p, 0.1, &c, ASPECT);
    const tl_portal portal = p.game->portals[TL_PORTAL_A];
    assert_true(playthrough_begin(&again, level, &p.rewind.inputs, ASPECT));
    playthrough_skip_to(&again, p.game->world->tick, ASPECT);
    assert_true(tl_game_hash(again.game) == tl_game_hash(p.game));
    playthrough_free(&again);
    playthrough_free(&p);
    controls_release_all(&c);
    return portal;
}

TEST(a_click_in_it_is_recorded_as_an_ordinary_click_on_the_portal) {
    const tl_level *level = paired_level();
    const tl_portal direct = shoot_through(level, false), magnified = shoot_through(level, true);
    assert_true(direct.present && magnified.present);
    assert_near(direct.position.x, -1.5, 0.01);
    assert_same_place(magnified.position, direct.position, 1e-3);
}

static image picture_with(studio *s, frame_options options) {
    image picture;
    const render_frame frame = {s->game, &s->anim, 1, s->game->sim->camera.view};
    assert_true(renderer_draw(s->renderer, &frame, &options));
    assert_true(renderer_read(s->renderer, &picture));
    return picture;
}

static bool is_alike(const image *a, int ax, int ay, const image *b, int bx, int by) {
    const uint8_t *p = &a->pixels[4 * (size_t)(ay * a->width + ax)], *q = &b->pixels[4 * (size_t)(by * b->width + bx)];
    return abs(p[0] - q[0]) + abs(p[1] - q[1]) + abs(p[2] - q[2]) < 24;
}

TEST(an_inset_is_as_sharp_as_a_larger_frame_and_changes_nothing_round_it) {
    enum { ZOOM = 3, ACROSS = 40, DOWNWARD = 50 };
    studio s = open_studio(RENDER_LIT, start_level(paired_level()));
    const tl_vec2 centre = tl_cursor_at(&s.game->sim->camera.view, NEAR_PORTAL);
    const int left = (int)(centre.x * WIDTH) - ACROSS / 2, top = (int)(centre.y * HEIGHT) - DOWNWARD / 2;
    const inset part = {.source = {{{(float)left / WIDTH, (float)top / HEIGHT}},
                                   {{(float)(left + ACROSS) / WIDTH, (float)(top + DOWNWARD) / HEIGHT}}},
                        .picture.max = {{(float)(ZOOM * ACROSS) / WIDTH, (float)(ZOOM * DOWNWARD) / HEIGHT}}};
    image plain = picture_with(&s, (frame_options){WIDTH, HEIGHT, 4});
    image shown = picture_with(&s, (frame_options){WIDTH, HEIGHT, 4, .inset = part});
    image large = picture_with(&s, (frame_options){ZOOM * WIDTH, ZOOM * HEIGHT, 4});
    int wrong = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            if (x < ZOOM * ACROSS && y < ZOOM * DOWNWARD)
                wrong += !is_alike(&shown, x, y, &large, ZOOM * left + x, ZOOM * top + y);
            else
                assert_int_equal(pixel(&shown, x, y), pixel(&plain, x, y));
        }
    }
    assert_in_range(wrong, 0, ZOOM * ACROSS * ZOOM * DOWNWARD / 200);
    image_free(&plain);
    image_free(&shown);
    image_free(&large);
    close_studio(&s);
}

RUN_TESTS(T(it_opens_when_the_pointer_rests_on_a_portal_and_closes_when_it_leaves),
          T(the_look_key_opens_it_at_once_and_holds_it),
          T(it_magnifies_evenly_and_hides_neither_robot_nor_portal_at_any_text_size),
          T(a_click_in_it_is_recorded_as_an_ordinary_click_on_the_portal),
          T(an_inset_is_as_sharp_as_a_larger_frame_and_changes_nothing_round_it))
