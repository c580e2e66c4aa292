// From a click to a portal: pick what is under a pixel, shoot at it, and fit a portal there.
//
//     cc click.c $(pkg-config --cflags --libs throughline)
#include <stdio.h>
#include <throughline/throughline.h>

int main(void) {
    const tl_solid room[] = {
        {.box = {{{-1.5f, -8, -1}}, {{1.5f, 8, 0}}}},               // the floor
        {.box = {{{1.5f, 2, 0}}, {{2, 6, 4}}}, .portalable = true}, // a panel in the back wall
        {.box = {{{-2, -8, 0}}, {{-1.5f, 8, 6}}}, .cutaway = true}, // the wall that the camera looks through
    };
    tl_geometry_error error;
    tl_geometry *geometry = tl_geometry_create(room, 3, &error);
    if (!geometry) {
        fprintf(stderr, "solid %d: %s\n", error.solid, error.reason);
        return 1;
    }

    const tl_camera camera = {.position = {{-10.5f, 0, 1.5f}}, .fov = 90};
    const tl_view view = tl_view_from_camera(&camera, 1280.0f / 720);
    const tl_lens lens = tl_lens_make(&view, (tl_vec2){{1280, 720}});
    const tl_vec3 ray = tl_pick_ray(&view.axes, &lens, (tl_vec2){{805, 360}});
    const tl_portals none = {0};
    const tl_geometry_hit seen = tl_geometry_pick(geometry, none, view.eye, ray);
    printf("picked solid %d at y %.2f, z %.2f\n", seen.solid, seen.position.y, seen.position.z);

    const tl_vec3 gun = {{0, 0, 1.2f}};
    const float lanes[] = {0};
    const tl_placement placed = tl_geometry_place(geometry, none, TL_NO_PORTAL, lanes, 1, gun, seen.position);
    printf("%s at y %.2f, z %.2f\n", tl_place_reason(placed.result), placed.portal.position.y,
           placed.portal.position.z);

    tl_geometry_free(geometry);
    return 0;
}
