// Packs, as folders and as zips, with their own materials, themes, props and music.
#include "content/load.h"
#include "content/pack.h"
#include "shell/studio.h"

#include <string.h>

#define EXAMPLE SOURCE_DIR "/examples/pack"
#define MANIFEST(more) "{'version': 1, 'title': 'T', 'chapters': [{'levels': ['a.json']}], " more "}"

static outcome check(const char *path) {
    return run_command(PROGRAM " check %s", path);
}

static void assert_refused(const char *path, const char *cause) {
    const outcome done = check(path);
    assert_contains(done.err, cause);
    assert_int_equal(done.status, 1);
}

// A fresh folder p, with the example's pictures and music, and one room as a.json.
static void make_pack(const char *manifest, setup room) {
    run_command("rm -rf p && mkdir p && cp '" EXAMPLE "'/*.png '" EXAMPLE "'/*.ogg '" EXAMPLE "'/crate.* p");
    write_scratch("p/pack.json", manifest);
    write_scratch("p/a.json", room_json(room));
}

// Python's zipfile writes zips that no careful tool would. `z` is open for writing.
static void write_zip(const char *statements) {
    const outcome done =
        run_command("python3 -c \"import zipfile, os; z = zipfile.ZipFile('p.zip', 'w', zipfile.ZIP_DEFLATED); "
                    "files = sorted(os.listdir('p')); %s; z.close()\"",
                    statements);
    assert_int_equal(done.status, 0);
}

static tl_game *start_pack_level(void) {
    tl_level *level = load_level(scratch_path("p/a.json"));
    assert_non_null(level);
    return start_level(keep_level(level));
}

TEST(the_example_and_a_new_pack_are_clean_and_the_example_is_won) {
    const outcome example = check("'" EXAMPLE "'");
    assert_true(example.status == 0 && !*example.err);
    assert_contains(run_command("cd '" EXAMPLE "' && " PROGRAM " run slipway.json slipway.solution.json").out,
                    "\"won\"");
    assert_int_equal(run_command(PROGRAM " new --pack fresh").status, 0);
    assert_string_equal(check("fresh").err, "");
    assert_contains(run_command(PROGRAM " new --pack fresh").err, "already exists");
    run_command(PROGRAM " new fresh/second.json");
    assert_contains(check("fresh/").err, "warning: the level \"second.json\" is in no chapter");
}

TEST(a_zip_gives_the_same_picture_however_it_was_made) {
    run_command("rm -rf p && cp -r '" EXAMPLE "' p && " PROGRAM " shot p/quay.json --size 160x90 -o folder.png");
    const char *const ways[] = {
        "[z.write('p/' + f, f) for f in files]",
        "[z.write('p/' + f, 'My Pack/' + f, zipfile.ZIP_STORED) for f in files]; z.writestr('__MACOSX/pack.json', 'x')",
        "[z.writestr('a' + chr(92) + 'b' + chr(92) + f, open('p/' + f, 'rb').read()) for f in files]",
    };
    for (int i = 0; i < TL_COUNT(ways); i++) {
        write_zip(ways[i]);
        assert_string_equal(check("p.zip").err, "");
    }
    assert_int_equal(
        run_command(PROGRAM " shot p.zip/quay.json --size 160x90 -o zip.png && cmp zip.png folder.png").status, 0);
}

TEST(a_broken_or_swollen_zip_is_refused_with_its_cause) {
    make_pack(MANIFEST(""), (setup){0});
    write_zip("z.write('p/a.json', 'a.json')");
    assert_refused("p.zip", "there is no pack.json in the zip");
    write_zip("[z.write('p/' + f, f) for f in files]; z.writestr('big', 'x'); z.getinfo('big').file_size = 300 << 20");
    assert_refused("p.zip", "unpacks to more than 256 MiB");
    write_zip("[z.write('p/' + f, f) for f in files]; z.getinfo('a.json').file_size = 10");
    assert_refused("p.zip", "p.zip/a.json:1:1: error: cannot read the file: the zip is damaged");
    write_zip("[z.write('p/' + f, f, zipfile.ZIP_BZIP2) for f in files]");
    assert_refused("p.zip", "make it again with Deflate");
    write_zip("[z.write('p/' + f, f) for f in files]; z.getinfo('pack.json').flag_bits |= 1");
    assert_refused("p.zip", "has a password");
    run_command("head -c 300 p.zip >short.zip");
    assert_refused("short.zip", "damaged or cut short");
}

TEST(a_pack_reads_nothing_outside_itself) {
    write_scratch("outside.json", room_json((setup){0}));
    run_command("cp '" EXAMPLE "/planks.png' outside.png");
    make_pack("{'version': 1, 'title': 'T', 'chapters': [{'levels': ['../outside.json']}]}", (setup){0});
    assert_refused("p", "with / and no ..");
    make_pack(MANIFEST("'materials': {'m': {'texture': '../outside.png'}}"), (setup){0});
    assert_refused("p", "with / and no ..");
    make_pack(MANIFEST("'materials': {'m': {'texture': 'link.png'}}"), (setup){0});
    run_command("ln -s ../outside.png p/link.png");
    assert_refused("p", "leads out");
    make_pack(MANIFEST(""), (setup){0});
    run_command("ln -sf ../outside.json p/a.json");
    assert_refused("p", "leads out");

    make_pack(MANIFEST(""),
              (setup){.entities = "{'type': 'prop', 'position': [0, 0, 0], 'mesh': 'crate.obj', 'collision': 'none'}"});
    run_command("printf 'newmtl wood\\nmap_Kd ../outside.png' >p/crate.mtl; ln -s ../outside.json p/a.solution.json");
    write_zip("[z.write('p/' + f, f) for f in files if 'solution' not in f]");
    const char *const forms[] = {"p", "p.zip"};
    for (int i = 0; i < TL_COUNT(forms); i++) {
        const char *said = check(forms[i]).err;
        assert_contains(said, "crate.mtl:2:1: warning: the texture \"../outside.png\" is left out");
        assert_null(strstr(said, "solution"));
    }
}

TEST(each_mistake_in_a_pack_is_named_with_its_place) {
    static const struct {
        const char *manifest, *said;
    } CASES[] = {
        {"{'version': 2}", "pack.json:1:13: error: this pack is from a newer version"},
        {"{'version': 1, 'title': ' ', 'chapters': []}", "the title is empty"},
        {"{'version': 1, 'title': 'T', 'chapters': [{'levels': ['b.json']}]}",
         "pack.json:1:55: error: cannot use the level"},
        {"{'version': 1, 'title': 'T', 'chapters': [{'levels': ['a.json', 'a.json']}]}", "listed twice"},
        {MANIFEST("'credits': ['Me']"), "a credit"},
        {MANIFEST("'credits': [{}]"), "a credit needs a \"heading\" or a \"name\""},
        {MANIFEST("'credits': [{'role': 'Grip'}]"), "this \"role\" needs a \"name\""},
        {MANIFEST("'credits': [{'nmae': 'Me'}]"), "did you mean \"name\""},
        {MANIFEST("'themse': {}"), "did you mean \"themes\""},
        {MANIFEST("'materials': {'m': {'texture': 'Planks.png'}}"), "other capital letters"},
        {MANIFEST("'materials': {'m': {'like': 'm'}}"), "\"like\" cannot be \"m\""},
        {MANIFEST("'materials': {'m': {'top': 'later'}, 'later': {}}"), "\"top\" cannot be \"later\""},
        {MANIFEST("'materials': {'m': {}, 'M': {}}"), "given twice"},
        {MANIFEST("'materials': {'m': {'texture': 'harbour.ogg'}}"),
         "p/harbour.ogg:1:1: error: cannot use this file: it is not a PNG"},
        {MANIFEST("'themes': {'t': {'music': 'planks.png'}}"), "it is not Ogg Vorbis"},
        {MANIFEST("'themes': {'t': {'room_tone': 'planks.png'}}"), "it is not Ogg Vorbis"},
        {MANIFEST("'themes': {'t': {'sting': 'planks.png'}}"), "it is not Ogg Vorbis"},
        {MANIFEST("'themes': {'t': {'materials': {'metl': {}}}}"), "did you mean \"metal\""},
        {MANIFEST("'themes': {'t': {'materials': {'metal': {'grip': 2}}}}"), "has no key \"grip\""},
    };
    for (int i = 0; i < TL_COUNT(CASES); i++) {
        make_pack(CASES[i].manifest, (setup){0});
        assert_refused("p", CASES[i].said);
    }
    make_pack(text(MANIFEST("'credits': [{'name': '%0201d'}]"), 0), (setup){0});
    assert_refused("p", "longer than 200 bytes");
    const char *many = "";
    for (int i = 0; i < 151; i++)
        many = text("%s{'name': 'Me'},", many);
    make_pack(text(MANIFEST("'credits': [%s]"), many), (setup){0});
    assert_refused("p", "a pack can have 150 credits, and these are 151");
    make_pack(MANIFEST("'materials': {'m': {'texture': 'planks.png'}}, 'themes': {'t': {'music': 'harbour.ogg'}}"),
              (setup){0});
    run_command("truncate -s 5000 p/harbour.ogg; printf '\\100' | dd of=p/planks.png bs=1 seek=18 conv=notrunc");
    assert_refused("p", "the music is damaged or cut short");
    assert_refused("p", "more than 2,048 pixels");
}

TEST(a_warning_about_a_file_that_levels_share_is_printed_once) {
    make_pack("{'version': 1, 'title': 'T', 'chapters': [{'levels': ['a.json', 'b.json']}]}",
              (setup){.entities = "{'type': 'prop', 'position': [0, 0, 0], 'mesh': 'crate.obj', 'collision': 'none'}"});
    run_command("cp p/a.json p/b.json; printf 'newmtl wood\\nmap_Kd gone.png' >p/crate.mtl");
    assert_string_equal(run_command(PROGRAM " check p 2>&1 | grep -c 'is left out'").out, "1\n");
    assert_string_equal(run_command(PROGRAM " check p --json | grep -c 'is left out'").out, "2\n");
    assert_null(strstr(check("p").err, "more"));
}

TEST(another_programs_pack_json_does_not_stop_a_level) {
    make_pack("{'name': 'something else'}", (setup){0});
    assert_int_equal(check("p/a.json").status, 0);
}

// The robot reaches 6.5 m/s in a tenth of a second with a grip of 1, so its speed after three ticks is in proportion.
TEST(a_material_sets_the_grip_and_the_portals_and_a_theme_only_the_look) {
    const char *manifest = MANIFEST("'materials': {'half': {'grip': 0.5, 'portalable': true, 'color': '#102030'}},"
                                    "'themes': {'t': {'materials': {'half': {'like': 'ice'}}}}");
    float speeds[2];
    for (int i = 0; i < 2; i++) {
        make_pack(manifest, (setup){.more = "'theme': 't',",
                                    .solids = i ? "{'min': [-1, -8, -1], 'max': [1, 8, 0], 'material': 'half'}" : ""});
        tl_game *game = start_pack_level();
        play(game, "{'ticks': 30}, {'ticks': 3, 'move': 1}");
        speeds[i] = velocity_of(game, "player").y;
        const int last = game->level->solids.count - 1;
        assert_true(!i ||
                    (game->level->solids.surfaces[last].portalable && game->level->solid_info[last].color == 0x6fb3d2));
    }
    assert_true(speeds[0] > 1);
    assert_near(speeds[1], speeds[0] / 2, 1e-4);
}

// Which of red, green and blue is strongest at the middle of the picture, as 0, 1 or 2.
static int hue_seen(tl_vec3 eye, float pitch) {
    tl_game *game = start_pack_level();
    game->sim->player.alive = false; // or the robot would be drawn snapped into this small frame
    studio s = open_studio(RENDER_LIT, game);
    const tl_view view = view_of((tl_camera){.position = eye, .rotation = {.pitch = pitch}, .fov = 40});
    draw(&s, &view, 1, 0);
    const uint32_t color = pixel(&s.picture, WIDTH / 2, HEIGHT / 2);
    close_studio(&s);
    const int parts[] = {(int)(color >> 16), (int)(color >> 8 & 255), (int)(color & 255)};
    for (int i = 0; i < 3; i++)
        if (parts[i] > 2 * parts[(i + 1) % 3] && parts[i] > 2 * parts[(i + 2) % 3])
            return i;
    return -1;
}

// Red above green.
static void write_halves(void) {
    uint8_t texels[8][4] = {{0}};
    for (int i = 0; i < 8; i++) {
        texels[i][i < 4 ? 0 : 1] = 255;
        texels[i][3] = 255;
    }
    assert_true(image_save_png(&(image){.width = 1, .height = 8, .pixels = texels[0]}, scratch_path("p/halves.png")));
}

TEST(a_texture_stands_the_right_way_up_on_solids_blocks_props_and_the_backdrop) {
    make_pack(
        MANIFEST(
            "'materials': {'m': {'texture': 'halves.png', 'scale': 0.5}}, 'themes': {'day': {'backdrop': {'layers':"
            "[{'texture': 'halves.png', 'size': [4, 4], 'bottom': 0}]}}}"),
        (setup){.solids = "{'min': [0.5, -3, 0], 'max': [1, -1, 4], 'material': 'm'}",
                .entities = "{'type': 'block', 'position': [0, 1, 2], 'size': [1, 2, 4], 'material': 'm'},"
                            "{'type': 'prop', 'position': [0, 4, 0], 'mesh': 'sheet.obj', 'collision': 'none'}"});
    write_halves();
    write_scratch(
        "p/sheet.obj",
        "mtllib sheet.mtl\nusemtl m\nv -1 0 0\nv 1 0 0\nv 1 4 0\nv -1 4 0\nvt 0 0\nvt 0 1\nf 1/1 2/1 3/2 4/2\n");
    write_scratch("p/sheet.mtl", "newmtl m\r\nKd 0 0 1\r\nmap_Kd C:\\Users\\me\\halves.png\r\n");
    const float places[] = {-2, 1, 4, 30};
    for (int i = 0; i < TL_COUNT(places); i++) {
        assert_int_equal(hue_seen(tl_v3(-1.2f, places[i], 3), 0), 0);
        assert_int_equal(hue_seen(tl_v3(-1.2f, places[i], 1), 0), 1);
    }
}

// Each shelf is seen from the front, from above and from below. The second has a colour of its own.
TEST(a_materials_top_shows_only_on_floors_and_a_solids_own_colour_covers_it) {
    make_pack(MANIFEST("'materials': {'turf': {'color': '#0f0'}, 'brick': {'color': '#f00', 'top': 'turf'}}"),
              (setup){.solids = "{'min': [0, -3, 3], 'max': [1.5, -1, 4], 'material': 'brick'},"
                                "{'min': [0, 1, 3], 'max': [1.5, 3, 4], 'material': 'brick', 'color': '#00f'}"});
    assert_int_equal(hue_seen(tl_v3(-1, -2, 3.5f), 0), 0);
    assert_int_equal(hue_seen(tl_v3(-0.5f, -2, 5), -45), 1);
    assert_int_equal(hue_seen(tl_v3(-0.5f, -2, 2), 45), 0);
    assert_int_equal(hue_seen(tl_v3(-0.5f, 2, 5), -45), 2);
}

TEST(progress_keys_tell_packs_apart_and_the_campaigns_are_as_released) {
    pack p;
    tl_report report = {0};
    assert_true(pack_read(SOURCE_DIR "/assets/levels", &p, &report));
    assert_string_equal(p.levels[0].key, "01-first-steps.json");
    pack_free(&p);
    make_pack("{'version': 1, 'title': 'Throughline', 'author': 'A', 'chapters': [{'levels': ['a.json']}]}",
              (setup){0});
    write_zip("[z.write('p/' + f, f) for f in files]");
    const char *const forms[] = {"p", "p.zip", "p/pack.json"};
    for (int i = 0; i < TL_COUNT(forms); i++) {
        assert_true(pack_read(scratch_path(forms[i]), &p, &report));
        assert_string_equal(p.levels[0].key, "Throughline by A/a.json");
        pack_free(&p);
    }
}

RUN_TESTS(T(the_example_and_a_new_pack_are_clean_and_the_example_is_won),
          T(a_zip_gives_the_same_picture_however_it_was_made), T(a_broken_or_swollen_zip_is_refused_with_its_cause),
          T(a_pack_reads_nothing_outside_itself), T(each_mistake_in_a_pack_is_named_with_its_place),
          T(a_warning_about_a_file_that_levels_share_is_printed_once),
          T(another_programs_pack_json_does_not_stop_a_level),
          T(a_material_sets_the_grip_and_the_portals_and_a_theme_only_the_look),
          T(a_texture_stands_the_right_way_up_on_solids_blocks_props_and_the_backdrop),
          T(a_materials_top_shows_only_on_floors_and_a_solids_own_colour_covers_it),
          T(progress_keys_tell_packs_apart_and_the_campaigns_are_as_released))
