// Places a corner of a piece of the background, at the far plane.
uniform vec3 forward, right, up; // `right` and `up` are scaled to reach the edges of the frame
uniform vec3 sky_colors[2];
uniform vec4 layer_places[3], layer_tints[3];
uniform vec3 layer_tiles_upward;

out vec3 ray;
flat out vec3 sky_low, sky_high;
flat out vec4 places[3]; // the UV straight ahead of the eye, and its change with the ray's slope
flat out vec4 tints[3];
flat out vec3 tiles_upward; // 1 for each layer that does

void main() {
    vec2 screen = vec2(gl_VertexID >> 1, gl_VertexID & 1) * 4.0 - 1.0;
    ray = forward + right * screen.x + up * screen.y;
    sky_low = sky_colors[0];
    sky_high = sky_colors[1];
    places = layer_places;
    tints = layer_tints;
    tiles_upward = layer_tiles_upward;
    gl_Position = (translated_world_to_clip * vec4(ray, 0.0)).xyww;
    CLIP_DISTANCE[0] = 1.0;
}
