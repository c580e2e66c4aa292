// Places one quad of the interface, in pixels from the top left of the frame.
uniform vec2 frame_size;
uniform vec4 quad; // centre, and half size, in pixels
uniform vec2 direction;
uniform int kind;
uniform vec3 shape;
uniform vec4 tint;

out vec2 local;
flat out int mark;
flat out vec2 half_size;
flat out vec3 outline;
flat out vec4 paint;

void main() {
    mark = kind;
    half_size = quad.zw;
    outline = shape;
    paint = tint;
    local = strip_corner() * (quad.zw + 1.0); // a pixel to spare, for smooth edges
    vec2 position = quad.xy + direction * local.x + vec2(-direction.y, direction.x) * local.y;
    gl_Position = vec4((position / frame_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
