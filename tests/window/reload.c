// Files that are saved while the game runs. The test has its own copy of the game's data to change.
#include "window/driver.h"

#include <stdlib.h>
#include <string.h>

static const char *level_with(const char *solids) {
    return room_json((setup){.solids = solids,
                             .entities = "{'type': 'exit', 'position': [0, 7, 1.25]}, {'type': 'prop', 'position': [0, "
                                         "3, 5], 'mesh': 'm.obj', 'collision': 'none'}"});
}

// A frame for each. The game would poll less often on a busy machine.
static void polls(int count) {
    for (int i = 0; i < count; i++) {
        s.reload.seconds_to_poll = 0;
        frames(1);
    }
}

static float prop_height(void) {
    return tl_actor_bounds(s.playthrough.game->scene, TL_FIRST_ENTITY + 1).max.z - 5;
}

TEST(a_saved_level_or_mesh_shows_with_the_player_in_place_and_a_broken_one_changes_nothing) {
    setenv("XDG_DATA_HOME", scratch_path("data"), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    write_scratch("m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    const char *walk = write_scratch(
        "walk.json",
        "{'version': 1, 'steps': [{'ticks': 1, 'fire': 'a', 'aim': [1.5, -3, 2]}, {'ticks': 100, 'move': 1}]}");
    assert_true(client_open(&s, &(client_options){.level_path = write_scratch("level.json", level_with("")),
                                                  .replay_path = walk,
                                                  .record_path = scratch_path("recording.json"),
                                                  .width = 320,
                                                  .height = 180}));
    frames(60);
    const tl_vec3 place = position_of(s.playthrough.game, "player"),
                  portal = s.playthrough.game->portals[TL_PORTAL_A].position,
                  eye = s.playthrough.game->sim->camera.view.eye;

    write_scratch("level.json", level_with("{'min': [-1, 4, 0], 'max': [1, 5, 1]}"));
    polls(3);
    assert_int_equal(s.level->solids.count, 7);
    assert_same_place(position_of(s.playthrough.game, "player"), place, 1e-3);
    assert_same_place(s.playthrough.game->sim->camera.view.eye, eye, 0.01);
    assert_same_place(s.playthrough.game->portals[TL_PORTAL_A].position, portal, 1e-3);

    write_scratch("level.json", level_with("{'min': 1}"));
    polls(3);
    assert_true(s.reload.report.errors && s.level->solids.count == 7);
    write_scratch("level.json", level_with(text("{'min': [-1, %g, 0], 'max': [1, 5, 0.5]}", place.y - 2)));
    write_scratch("m.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
    polls(12);
    assert_true(!s.reload.report.errors && prop_height() == 2);
    assert_at(position_of(s.playthrough.game, "player"), 0, place.y, 1.354f, 0.01); // lifted out of the new solid
    write_scratch("m.obj", "v 0 0 0\nv 1 0 0\nv 0 3 0\nf 1 2 3\n");
    polls(3);
    assert_true(prop_height() == 3);

    send("search --name ^Throughline windowfocus --sync key F2");
    EVENTUALLY(s.screen == SCREEN_EDIT);
    send("key ctrl+w");
    EVENTUALLY(s.screen == SCREEN_PLAY && !s.editor);
    assert_near(position_of(s.playthrough.game, "player").y, place.y, 1e-3);
    client_close(&s);
    assert_contains(read_whole(scratch_path("recording.json")), "\"fire\": \"a\""); // the run from the start
}

static uint64_t brightness(void) {
    image picture;
    uint64_t sum = 0;
    assert_true(renderer_read(s.renderer, &picture));
    for (int i = picture.width * picture.height * 2; i < picture.width * picture.height * 4; i += 4) // the lower half
        sum += picture.pixels[i];
    image_free(&picture);
    return sum;
}

// The program finds its data beside itself, so a copy of this one runs the test in the scratch folder.
TEST(a_saved_shader_or_texture_shows_and_a_broken_one_keeps_the_last) {
    const char *copy = getenv("DATA_COPY");
    if (!copy) {
        const outcome done = run_command("mkdir copy && cp -rL \"$(dirname " PROGRAM ")/data\" \"$(dirname " PROGRAM
                                         ")/window_reload\" copy && DATA_COPY=$PWD/copy/data copy/window_reload >&2");
        assert_contains(done.err, "[  PASSED  ] 2 test(s)");
        return;
    }
    assert_true(client_open(
        &s, &(client_options){.level_path = write_scratch("level.json", level_with("")), .width = 320, .height = 180}));
    s.profile.settings.reduced_motion = true;
    frames(100);
    s.notice_seconds = 0;
    const double before = (double)brightness();
    run_command("sed -i 's/TEXTURE_GAIN = 1.25/TEXTURE_GAIN = 0.3/' %s/shaders/common.glsl", copy);
    polls(3);
    const double dim = (double)brightness();
    assert_true(dim < 0.7 * before);
    run_command("cd %s; echo wrong >>shaders/solid.frag", copy);
    polls(3);
    assert_contains(tl_text_string(&s.reload.shader_error), "solid.frag does not compile");
    assert_near((double)brightness() / dim, 1, 0.01);
    run_command("cd %s; echo wrong >assets/textures/panel.png", copy);
    polls(3);
    assert_contains(renderer_texture_error(s.renderer), "panel.png cannot be used: it is not a PNG or JPEG picture");
    run_command("cd %s/assets/textures; cp stripes.png panel.png", copy);
    polls(3);
    assert_true(!*renderer_texture_error(s.renderer) && fabs((double)brightness() / dim - 1) > 0.05);
    client_close(&s);
}

TEST(the_pause_menu_names_the_level_as_it_was_last_saved) {
    const char *level = "{'version': 1, 'name': '%s', 'player': {'position': [0, 0, 1]}}";
    const char *path = write_scratch("named.json", text(level, "Before"));
    assert_true(client_open(&s, &(client_options){.level_path = path, .width = 320, .height = 180}));
    session_go_to(&s, SCREEN_PAUSE);
    frames(3);
    assert_string_equal(s.menu.subheading, "Before");
    write_scratch("named.json", text(level, "After"));
    EVENTUALLY(strcmp(s.level->name, "After") == 0);
    assert_string_equal(s.menu.subheading, "After");
    client_close(&s);
}

RUN_TESTS(T(a_saved_level_or_mesh_shows_with_the_player_in_place_and_a_broken_one_changes_nothing),
          T(a_saved_shader_or_texture_shows_and_a_broken_one_keeps_the_last),
          T(the_pause_menu_names_the_level_as_it_was_last_saved))
