// Places a corner of a translucent quad.
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec4 in_quad; // corner, and half size
layout(location = 2) in vec4 in_paint;

out vec2 corner;
flat out vec2 half_size;
flat out vec4 paint;
flat out float time;

void main() {
    corner = in_quad.xy;
    half_size = in_quad.zw;
    paint = in_paint;
    time = seconds;
    place_vertex(in_position - eye);
}
