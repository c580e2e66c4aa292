// Lane tape: wide, yellow and unbroken in the robot's lane, and thin pale dashes in the others. A dark border keeps it
// clear on a pale floor. The output has premultiplied alpha.
in vec2 metres;
flat in float occupied;

out vec4 pixel;

const vec3 BRIGHT = vec3(1.0, 0.82, 0.25), FAINT = vec3(0.78, 0.81, 0.86), BORDER = vec3(0.06, 0.07, 0.09);

void main() {
    CLIP();
    vec2 blur = max(fwidth(metres), 1e-4);
    float inside = mix(0.06, 0.14, occupied) - abs(metres.y);
    float dash = clamp((mix(0.24, 0.6, occupied) - abs(fract(metres.x) - 0.5)) / blur.x + 0.5, 0.0, 1.0);
    float tape = clamp(inside / blur.y + 0.5, 0.0, 1.0), border = clamp((inside + 0.07) / blur.y + 0.5, 0.0, 1.0);
    vec3 color = mix(BORDER, mix(FAINT, BRIGHT, occupied), tape);
    pixel = vec4(color, 1.0) * (dash * mix(0.55 * border, 1.0, tape) * mix(0.7, 0.95, occupied));
}
