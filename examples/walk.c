// A box walks into a portal in one wall, drops out of another, and stops against a crate.
//
//     cc walk.c $(pkg-config --cflags --libs throughline)
#include <stdio.h>
#include <throughline/throughline.h>

int main(void) {
    const tl_solid solids[] = {{.box = {{{-2, -7, -1}}, {{2, 7, 0}}}}, // the floor, and a wall at each end
                               {.box = {{{-2, 6, 0}}, {{2, 7, 6}}}},
                               {.box = {{{-2, -7, 0}}, {{2, -6, 6}}}}};
    const tl_vec3 up = {{0, 0, 1}};
    tl_portal portals[] = {tl_portal_make((tl_vec3){{0, 6, 1.3f}}, (tl_vec3){{0, -1, 0}}, up, 1.8f, 2.6f),
                           tl_portal_make((tl_vec3){{0, -6, 4}}, (tl_vec3){{0, 1, 0}}, up, 1.8f, 2.6f)};
    portals[0].link = 1;
    portals[1].link = 0;
    tl_geometry *geometry = tl_geometry_create(solids, 3, NULL);
    tl_room *room = tl_room_create(&(tl_room_desc){.geometry = geometry, .portals = {portals, 2}}, NULL);
    const tl_box_id walker = tl_room_add(room, &(tl_box_desc){.position = {{0, 3, 0.86f}}});
    tl_room_add(room, &(tl_box_desc){.position = {{0, 0, 0.41f}}, .extent = {{0.4f, 0.4f, 0.4f}}});

    tl_box_state box = tl_room_box(room, walker);
    for (int tick = 1; !box.bumped; tick++) {
        tl_room_set_velocity(room, walker, (tl_vec3){{0, 4, box.velocity.z}});
        tl_room_tick(room);
        box = tl_room_box(room, walker);
        if (box.entered != TL_NO_PORTAL || box.bumped)
            printf("tick %d: %s at y %.2f, z %.2f\n", tick, box.bumped ? "met the crate" : "came out", box.position.y,
                   box.position.z);
    }
    tl_room_free(room);
    tl_geometry_free(geometry);
}
