// One quad that covers the target.
out vec2 uv;

void main() {
    uv = strip_corner() * 0.5 + 0.5;
    gl_Position = vec4(strip_corner(), 0.0, 1.0);
}
