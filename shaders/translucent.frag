// Shades text, glows and see-through sheets. The output has premultiplied alpha: the colour is added, and alpha is
// how much of the background is hidden.
uniform sampler2D label;

in vec2 corner;
flat in vec2 half_size;
flat in vec4 paint;
flat in float time;

out vec4 pixel;

// A cheap, smooth wave from 0 to 1, with a period of 1.
float wave(float x) {
    return smoothstep(0.0, 1.0, abs(fract(x) * 2.0 - 1.0));
}

void main() {
    CLIP();
    vec2 metres = corner * half_size;
#if defined(TEXT)
    vec4 amount = texture(label, corner * 0.5 + 0.5); // emoji have colours of their own
#elif defined(SHADOW)
    // A rectangle with round corners, which fades out over its last 0.65 m.
    float amount = 1.0 - smoothstep(0.0, 0.65, length(max(abs(metres) - half_size + 0.65, 0.0)));
#elif defined(SPOT)
    float amount = max(1.0 - dot(corner, corner), 0.0);
    amount *= amount * amount;
#elif defined(BEAM)
    float amount = 1.0 - abs(corner.y);
    amount *= amount;
#elif defined(PANE)
    float amount = 0.75 + 0.5 * smoothstep(0.7, 0.9, wave((metres.x + metres.y) * 0.35));
#elif defined(STREAKS)
    float amount = 0.35 + 0.65 * smoothstep(0.3, 0.6, wave(metres.x * 4.0 + 0.25 * wave(metres.y * 0.4 + time * 0.5)));
#elif defined(FIELD)
    // A net of light, which is brightest by its frame, with a pulse running along it.
    vec2 net = abs(fract(vec2(metres.y + metres.x, metres.y - metres.x) * 1.1) - 0.5);
    vec2 margin = half_size - abs(metres);
    float pulse = wave(metres.y * 0.22 - time * 0.45);
    float amount = 0.14 + smoothstep(0.42, 0.5, max(net.x, net.y)) * (0.2 + 0.6 * pulse * pulse) +
                   0.6 * max(1.0 - 2.2 * min(margin.x, margin.y), 0.0);
#elif defined(WAVES)
    float crest = wave(metres.y * 1.3 + 0.6 * wave(metres.x * 0.5 + time * 0.2) + time * 0.3);
    float amount = 0.75 + 0.9 * smoothstep(0.75, 1.0, crest * wave(metres.x * 0.37 - metres.y * 0.3 - time * 0.13));
#elif defined(DEEP)
    // Water from the side: darker as it deepens, with shafts of light that sway.
    float depth = half_size.y - metres.y, light = 1.0 / (1.0 + 0.45 * depth);
    float shaft = wave(metres.x * 0.6 + depth * 0.16 + time * 0.1) * wave(metres.x * 0.23 + depth * 0.06 - time * 0.07);
    vec4 amount = vec4(vec3(0.55 + light * (0.5 + 1.3 * shaft)), 1.35 - 0.6 * light);
#else
    float amount = (0.62 - 0.38 * corner.y) * (0.8 + 0.2 * wave(metres.y * 1.5 + abs(metres.x) * 1.2 - time));
#endif
    pixel = paint * amount;
#if defined(TEXT)
    pixel.a = max(pixel.a, paint.a * min(2.2 * texture(label, corner * 0.5 + 0.5, 2.0).a, 0.75)); // a dark halo, for pale walls
#endif
}
