// What the picture tells the player: the aim, ghosts of panels, the frame's edges and lanes, and none of it by colour
// alone.
#include "client/playthrough.h"
#include "content/load.h"
#include "render/looks/looks.h"
#include "shell/studio.h"
#include "ui/frame_edges.h"
#include "ui/viewfinder.h"

#define PILLAR(material) "{'min': [-1.5, -2, 0], 'max': [1.5, -1, 8], 'material': '" material "'},"
#define FIXED_CAMERA "'camera': {'mode': 'fixed', 'position': [-12, 0, 5], 'rotation': [-10, 0, 0], 'fov': 50},"

static aim_preview aim_at(const tl_game *game, tl_portal_id id, tl_vec3 point) {
    const tl_view *view = &game->sim->camera.view;
    return aim_preview_at(game, view, tl_cursor_at(view, point), id);
}

// ---- The aim

TEST(the_crosshair_is_bold_only_if_the_portal_opens_where_it_points) {
    const tl_vec3 beyond = tl_v3(1.5f, 4, 3);
    const aim_preview clear = aim_at(ROOM(.more = FIXED_CAMERA), TL_PORTAL_A, beyond);
    assert_true(clear.outcome == AIM_OPENS_HERE && !clear.blocked);
    const aim_preview astray = aim_at(ROOM(.more = FIXED_CAMERA, .solids = PILLAR("panel")), TL_PORTAL_A, beyond);
    assert_true(astray.outcome == AIM_OPENS_ELSEWHERE && astray.blocked);
    assert_near(astray.portal.position.y, -2, 0.01);
    const aim_preview stopped = aim_at(ROOM(.more = FIXED_CAMERA, .solids = PILLAR("metal")), TL_PORTAL_A, beyond);
    assert_true(stopped.outcome == AIM_FIZZLES && stopped.blocked);
}

// Its stage has panels in several lanes, and some stand in front of others.
TEST(in_level_16_a_bold_crosshair_is_on_its_portal_and_some_shots_open_elsewhere) {
    const tl_level *level = keep_level(load_level(SOURCE_DIR "/assets/levels/16-backstage.json"));
    tl_replay solution;
    playthrough p;
    int here = 0, elsewhere = 0;
    assert_true(load_replay(SOURCE_DIR "/assets/levels/16-backstage.solution.json", &solution));
    assert_true(playthrough_begin(&p, level, &solution, 16.0f / 9));
    for (int tick = 600; tick <= 1800; tick += 200) {
        playthrough_skip_to(&p, tick, 16.0f / 9);
        const tl_view *view = &p.game->sim->camera.view;
        for (int i = 0; i < 64 * 36; i++) {
            const int column = i % 64, row = i / 64;
            const tl_vec2 cursor = {{(float)column / 64, (float)row / 36}};
            const aim_preview aim = aim_preview_at(p.game, view, cursor, TL_PORTAL_A);
            elsewhere += aim.outcome == AIM_OPENS_ELSEWHERE;
            if (aim.outcome != AIM_OPENS_HERE || aim.action == AIM_THROUGH)
                continue;
            const tl_vec2 opens = tl_cursor_at(view, aim.portal.position);
            assert_near(hypotf((opens.x - cursor.x) * 16 / 9, opens.y - cursor.y), 0, 0.15);
            here++;
        }
    }
    assert_true(here > 0 && elsewhere > 0);
    playthrough_free(&p);
    tl_replay_free(&solution);
}

TEST(a_blocked_shot_is_marked_from_the_robot_to_the_obstacle_and_a_clear_one_is_not) {
    const tl_game *game = ROOM(.more = FIXED_CAMERA, .solids = PILLAR("metal"));
    for (int blocked = 0; blocked <= 1; blocked++) {
        const tl_vec3 point = tl_v3(1.5f, blocked ? 4 : -5, 3);
        const aim_preview aim[] = {aim_at(game, TL_PORTAL_A, point), aim_at(game, TL_PORTAL_B, point)};
        draw_list list = {0};
        draw_aim(&(pen){&list, TL_ZERO, WORLD_AXES},
                 &(render_frame){.game = game, .camera = game->sim->camera.view, .aim = aim});
        int on_path = 0, on_pillar = 0;
        for (int i = 0; i < list.opaque.count; i++) {
            const float y = list.opaque.items[i].centre.y;
            assert_true(y > -6 && y < -0.9f);
            on_path += y < -2.3f;
            on_pillar += y > -2.01f;
        }
        assert_int_equal(on_path > 0 && on_pillar >= 12, blocked); // a box has twelve edges
        assert_int_equal(list.rims.count, blocked ? 0 : 2);
        draw_list_free(&list);
    }
}

TEST(over_a_portal_its_own_button_moves_it_and_the_other_shoots_through) {
    tl_game *game = ROOM(.more = FIXED_CAMERA);
    const tl_vec3 first = tl_v3(1.5f, -3, 2);
    shoot(game, 'a', first.x, first.y, first.z);
    assert_int_equal(aim_at(game, TL_PORTAL_B, first).action, AIM_PLAIN); // it leads nowhere yet
    shoot(game, 'b', 1.5f, 3, 2);
    assert_int_equal(aim_at(game, TL_PORTAL_A, first).action, AIM_MOVES);
    assert_int_equal(aim_at(game, TL_PORTAL_B, first).action, AIM_THROUGH);
    assert_int_equal(aim_at(game, TL_PORTAL_B, tl_v3(1.5f, 0, 5)).action, AIM_PLAIN);
}

// ---- Ghosts of panels

static void wait_a_second(playthrough *p) {
    for (int i = 0; i < 10; i++)
        playthrough_advance(p, 0.1, &(controls){0}, 16.0f / 9);
}

static int ghost_quads(playthrough *p) {
    draw_list list = {0};
    const render_frame frame = playthrough_frame(p);
    draw_panel_ghosts(&(pen){&list, TL_ZERO, WORLD_AXES}, &frame);
    const int count = list.translucent.count;
    for (int i = 0; i < count; i++)
        assert_near(list.translucent.items[i].centre.x, -1.5, 0.1);
    draw_list_free(&list);
    return count;
}

TEST(a_panel_on_the_fourth_wall_leaves_a_ghost_once_seen_and_keeps_it_after_a_restart) {
    playthrough p;
    assert_true(playthrough_begin(&p, level_of(room_json((setup){.more = FIXED_CAMERA})), &(tl_replay){0}, 16.0f / 9));
    shoot(p.game, 'a', 1.5f, -3, 2);
    wait_a_second(&p);
    assert_int_equal(ghost_quads(&p), 0);
    shoot(p.game, 'b', 1.5f, 3, 2);
    wait_a_second(&p);
    assert_true(ghost_quads(&p) > 0);
    assert_true(playthrough_restart(&p, &(tl_replay){0}, 16.0f / 9));
    assert_true(ghost_quads(&p) > 0);
    playthrough_free(&p);
}

// ---- The frame

static tl_game *room_with_rail(const char *solids, int end_y) {
    return ROOM(.solids = solids, .more = text("'camera': {'mode': 'rail', 'keys': ["
                                               "{'time': 0, 'position': [-12, 0, 4], 'rotation': [0, 0, 0], 'fov': 50},"
                                               "{'time': 10, 'position': [-12, %d, 4]}]},",
                                               end_y));
}

TEST(an_edge_warns_for_over_a_second_before_it_crushes_and_not_when_it_only_pushes) {
    tl_game *game = room_with_rail(PILLAR("metal"), 16);
    int warned = 0;
    float danger = 0;
    while (game->sim->player.alive && game->world->tick < 10 * TL_TICKS_PER_SECOND) {
        danger = frame_edge_of(game, SIDE_LEFT).danger;
        warned = danger > 0 ? warned + 1 : 0;
        assert_near(frame_edge_of(game, SIDE_RIGHT).danger, 0, 0);
        play(game, "{'ticks': 1}");
    }
    assert_false(game->sim->player.alive);
    assert_in_range(warned, TL_TICKS_PER_SECOND, 3 * TL_TICKS_PER_SECOND);
    assert_true(danger > 0.9f);

    game = room_with_rail("", 8);
    for (int i = 0; i < 100; i++) {
        play(game, "{'ticks': 12}");
        assert_near(frame_edge_of(game, SIDE_LEFT).danger, 0, 0);
    }
    assert_true(position_of(game, "player").y > -3);
}

static int brightness(const image *picture, int x, int y) {
    const uint32_t rgb = pixel(picture, x, y);
    return (int)((rgb >> 16) + (rgb >> 8 & 255) + (rgb & 255)) / 3;
}

static void draw_viewfinder(studio *s, const tl_view *drawn, tl_rect spared) {
    assert_true(renderer_draw_blank(s->renderer, &(frame_options){WIDTH, HEIGHT}, 0x646464));
    viewfinder_draw(renderer_canvas(s->renderer), &(render_frame){s->game, &s->anim, 1, *drawn},
                    &s->game->sim->camera.view, spared);
    image_free(&s->picture);
    assert_true(renderer_read(s->renderer, &s->picture));
}

TEST(the_frame_is_drawn_where_it_is_solid_but_not_over_the_monitor) {
    enum { BRACKET_X = 6 }; // pixels from the edge
    studio s = open_studio(RENDER_LIT, ROOM());
    draw_viewfinder(&s, &s.game->sim->camera.view, (tl_rect){0}); // this camera follows, and stops nothing
    assert_int_equal(brightness(&s.picture, BRACKET_X, 10), 100);
    s.game = ROOM(.more = FIXED_CAMERA);
    tl_view drawn = s.game->sim->camera.view;
    draw_viewfinder(&s, &drawn, (tl_rect){0});
    assert_true(brightness(&s.picture, BRACKET_X, 10) > 200);
    drawn.half_width *= 2; // as a steadied picture is widened
    drawn.half_height *= 2;
    draw_viewfinder(&s, &drawn, (tl_rect){{{0.6f, 0.1f}}, {{0.9f, 0.9f}}});
    assert_true(brightness(&s.picture, 0, 10) < 70);
    assert_true(brightness(&s.picture, WIDTH / 4 + BRACKET_X, HEIGHT / 4 + 10) > 200);
    for (int x = WIDTH * 6 / 10; x < WIDTH * 9 / 10; x++)
        assert_int_equal(brightness(&s.picture, x, HEIGHT / 4 + 10), 100);
    close_studio(&s);
}

// ---- Pieces

static draw_list drawn_by(look *draw_it, const tl_game *game, const char *name) {
    const tl_actor_id id = actor_named(game, name);
    const tl_entity *entity = tl_entity_of(game, id);
    draw_list list = {0};
    draw_it(&(pen){&list, game->actors[id].position, WORLD_AXES}, &(subject){.frame = &(render_frame){.game = game},
                                                                             .id = id,
                                                                             .entity = entity,
                                                                             .wiring = game->wiring[id],
                                                                             .state = game->states[id],
                                                                             .half = tl_scale(entity->size, 0.5f)});
    return list;
}

TEST(a_watching_sentry_shows_its_side_and_its_range_and_a_sleeping_one_nothing) {
    tl_game *game = ROOM(.more = FIXED_CAMERA,
                         .entities = "{'type': 'sentry', 'id': 'awake', 'position': [0, 2, 0.56], 'facing': 'right', "
                                     "'range': 3}, {'type': 'button', 'id': 'plate', 'position': [0, -4, 0.1]},"
                                     "{'type': 'sentry', 'id': 'asleep', 'position': [0, 7, 0.56], 'when': 'plate'},");
    play(game, "{'ticks': 10}");
    draw_list awake = drawn_by(look_sentry, game, "awake"), asleep = drawn_by(look_sentry, game, "asleep");
    float reach = 0;
    for (int i = 0; i < awake.translucent.count; i++) {
        const translucent_quad *line = &awake.translucent.items[i];
        assert_true(line->u.y > 0);
        reach = tl_max(reach, line->centre.y + line->u.y);
    }
    assert_near(reach, 5, 0.01);
    assert_int_equal(asleep.translucent.count, 0);
    draw_list_free(&awake);
    draw_list_free(&asleep);
}

TEST(a_lift_shows_a_dotted_line_to_the_end_of_its_path) {
    const tl_game *game =
        ROOM(.entities = "{'type': 'mover', 'id': 'lift', 'position': [0, 4, 1], 'path': [[0, 4, 6]]},");
    draw_list list = drawn_by(look_mover, game, "lift");
    int dots = 0;
    float top = 0;
    for (int i = 0; i < list.opaque.count; i++) {
        const opaque_instance *piece = &list.opaque.items[i];
        dots += piece->centre.z > 1.3f ? 1 + piece->repeats : 0;
        top = tl_max(top, piece->centre.z);
    }
    assert_int_equal(dots, 10); // one each half metre
    assert_near(top, 6, 0.01);
    draw_list_free(&list);
}

// ---- Lanes

// The share of a line along the floor that is much brighter than the floor beside it.
static float taped_share(const studio *s, const tl_view *view, float x) {
    int taped = 0;
    for (int i = 0; i < 80; i++) {
        const tl_vec2 on = tl_cursor_at(view, tl_v3(x, 0.05f * (float)i, 0));
        const tl_vec2 off = tl_cursor_at(view, tl_v3(x + 0.6f, 0.05f * (float)i, 0));
        taped += brightness(&s->picture, (int)(on.x * WIDTH), (int)(on.y * HEIGHT)) >
                 brightness(&s->picture, (int)(off.x * WIDTH), (int)(off.y * HEIGHT)) + 40;
    }
    return (float)taped / 80;
}

TEST(the_robots_lane_has_unbroken_tape_other_lanes_dashes_and_a_lone_lane_none) {
    const tl_view view = view_of((tl_camera){tl_v3(0.5f, 2, 6), {-85, 0, 0}, 50});
    for (int lanes = 1; lanes <= 2; lanes++) {
        const tl_level *level =
            level_of(text("{'version': 1, 'lanes': [%s], 'player': {'position': [0, -6, 0.9]}, 'solids': ["
                          "{'min': [-2, -9, -1], 'max': [5, 9, 0], 'material': 'metal', 'color': '#202020'}]}",
                          lanes == 1 ? "0" : "0, 2"));
        studio s = open_studio(RENDER_LIT, start_level(level));
        draw(&s, &view, 1, 0);
        assert_near(taped_share(&s, &view, 0), lanes == 1 ? 0 : 1, 0);
        assert_near(taped_share(&s, &view, 2), lanes == 1 ? 0 : 0.5, lanes == 1 ? 0 : 0.15);
        close_studio(&s);
    }
}

// ---- Colour

// Ordinary sight; then protanopia, deuteranopia and tritanopia, after Machado, Oliveira and Fernandes (2009). Each row
// gives one channel of linear RGB.
static const float SIGHTS[][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152f, 1.053f, -0.205f}, {0.115f, 0.786f, 0.099f}, {-0.004f, -0.048f, 1.052f}},
    {{0.367f, 0.861f, -0.228f}, {0.280f, 0.673f, 0.047f}, {-0.012f, 0.043f, 0.969f}},
    {{1.256f, -0.077f, -0.179f}, {-0.078f, 0.931f, 0.148f}, {0.005f, 0.691f, 0.304f}},
};

static float luminance_seen(uint32_t color, int sight) {
    static const float WEIGHTS[] = {0.2126f, 0.7152f, 0.0722f};
    const tl_vec3 rgb = color_rgb(color);
    float luminance = 0;
    for (int row = 0; row < 3; row++) {
        float seen = 0;
        for (int i = 0; i < 3; i++)
            seen += SIGHTS[sight][row][i] * powf(rgb.raw[i], 2.2f);
        luminance += WEIGHTS[row] * tl_clamp(seen, 0, 1);
    }
    return luminance;
}

static float contrast_seen(uint32_t light, uint32_t dark, int sight) {
    return (luminance_seen(light, sight) + 0.05f) / (luminance_seen(dark, sight) + 0.05f);
}

TEST(paired_colours_differ_in_lightness_under_each_colour_blindness) {
    for (int sight = 0; sight < TL_COUNT(SIGHTS); sight++) {
        assert_true(contrast_seen(COLOR_PORTAL_A, COLOR_PORTAL_B, sight) >= 2);
        assert_true(contrast_seen(COLOR_ON, COLOR_OFF, sight) >= 2);
    }
}

static float wire_thickness(tl_game *game) {
    draw_list list = {0};
    const tl_actor_id door = actor_named(game, "door");
    draw_wires(&(pen){&list, TL_ZERO, WORLD_AXES}, game, tl_entity_of(game, door)->when, door);
    float thickness = 0;
    for (int i = 0; i < list.opaque.count; i++)
        if (list.opaque.items[i].half.y > 1) // the run along the wall
            thickness = tl_max(thickness, list.opaque.items[i].half.z);
    draw_list_free(&list);
    return thickness;
}

TEST(portals_and_wires_differ_in_shape_too) {
    tl_game *game = ROOM(.more = FIXED_CAMERA,
                         .entities = "{'type': 'button', 'id': 'plate', 'position': [0, -3, 0.1]},"
                                     "{'type': 'door', 'id': 'door', 'position': [0, 6, 1.5], 'when': 'plate'},");
    const float dead = wire_thickness(game);
    wiring_of(game, "plate")->signal = true;
    assert_true(dead > 0 && wire_thickness(game) > 2 * dead);

    shoot(game, 'a', 1.5f, -3, 4);
    shoot(game, 'b', 1.5f, 3, 4);
    draw_list list = {0};
    draw_player_portals(&(pen){&list, TL_ZERO, WORLD_AXES},
                        &(render_frame){.game = game, .anim = &(anim_state){0}, .calm = true});
    assert_int_equal(list.rims.count, 2);
    assert_true(list.rims.items[0].shape == RIM_ROUND && list.rims.items[1].shape == RIM_SQUARE);
    draw_list_free(&list);
}

RUN_TESTS(T(the_crosshair_is_bold_only_if_the_portal_opens_where_it_points),
          T(in_level_16_a_bold_crosshair_is_on_its_portal_and_some_shots_open_elsewhere),
          T(a_blocked_shot_is_marked_from_the_robot_to_the_obstacle_and_a_clear_one_is_not),
          T(over_a_portal_its_own_button_moves_it_and_the_other_shoots_through),
          T(a_panel_on_the_fourth_wall_leaves_a_ghost_once_seen_and_keeps_it_after_a_restart),
          T(an_edge_warns_for_over_a_second_before_it_crushes_and_not_when_it_only_pushes),
          T(the_frame_is_drawn_where_it_is_solid_but_not_over_the_monitor),
          T(a_watching_sentry_shows_its_side_and_its_range_and_a_sleeping_one_nothing),
          T(a_lift_shows_a_dotted_line_to_the_end_of_its_path),
          T(the_robots_lane_has_unbroken_tape_other_lanes_dashes_and_a_lone_lane_none),
          T(paired_colours_differ_in_lightness_under_each_colour_blindness), T(portals_and_wires_differ_in_shape_too))
