// One quad that covers the viewport.
uniform vec2 first, last; // the UV at its bottom left and its top right

out vec2 uv;

void main() {
    uv = mix(first, last, strip_corner() * 0.5 + 0.5);
    gl_Position = vec4(strip_corner(), 0.0, 1.0);
}
