// Places a corner of one of the gaps where the backdrop may show, at the far plane. See render/gaps.h.
layout(location = 0) in vec3 centre;
layout(location = 1) in vec3 right;
layout(location = 2) in vec3 up;

uniform vec3 sky_colors[2];
uniform vec4 layer_places[3], layer_tints[3];
uniform vec3 layer_tiles_upward;

out vec3 ray;
flat out vec3 sky_low, sky_high;
flat out vec4 places[3]; // the UV straight ahead of the eye, and its change with the ray's slope
flat out vec4 tints[3];
flat out vec3 tiles_upward; // 1 for each layer that does

void main() {
    vec2 corner = strip_corner().yx; // clockwise
    ray = centre + right * corner.x + up * corner.y;
    sky_low = sky_colors[0];
    sky_high = sky_colors[1];
    places = layer_places;
    tints = layer_tints;
    tiles_upward = layer_tiles_upward;
    gl_Position = (translated_world_to_clip * vec4(ray, 0.0)).xyww;
    CLIP_DISTANCE[0] = 1.0;
}
