// A body falls into a floor portal and flies out of a wall, and a marker follows it off the screen. It needs no
// geometry. CMakeLists.txt builds it.
#include <cstdio>
#include <throughline/throughline.h>

int main() {
    const tl_vec3 usual_up = {};
    const tl_portal floor = tl_portal_make({{0, 0, 0}}, {{0, 0, 1}}, usual_up, TL_PORTAL_WIDTH, TL_PORTAL_LENGTH);
    const tl_portal wall = tl_portal_make({{0, 30, 5}}, {{0, 1, 0}}, usual_up, TL_PORTAL_WIDTH, TL_PORTAL_LENGTH);

    // One tick of a fall.
    const tl_vec3 from = {{0, 0, 0.025f}}, to = {{0, 0, -0.075f}}, velocity = {{0, 0, -12}};
    float t = 0;
    if (!tl_portal_crossed(&floor, from, to, &t))
        return 1;
    const tl_vec3 out = tl_entry_to_exit_point(&floor, &wall, to);
    std::printf("crossed %.2f of the way, and left at %.0f m/s along Y\n", t,
                tl_entry_to_exit_direction(&floor, &wall, velocity).y);

    const tl_camera camera = {{{-10, 0, 5}}, {0, 0, 0}, 90};
    const tl_view view = tl_view_from_camera(&camera, 2);
    std::printf("its marker is at y %.0f\n", tl_snap_point(&view, out).point.y);

    // To draw the view through the floor, carry the camera through, and cut away what is behind the wall.
    const tl_view carried = tl_entry_to_exit_view(&floor, &wall, &view);
    const tl_matrix view_to_clip = tl_oblique_view_to_clip(&carried, {wall.normal, 30}, {{{-1, -1}}, {{1, 1}}});
    std::printf("the carried eye is at y %.0f, and its clip z is %.0f\n", carried.eye.y, view_to_clip.raw[3][2]);
}
