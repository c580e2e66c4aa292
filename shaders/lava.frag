// Lava: plates of dark crust drift on the melt, which shows through the cracks between them and glows in waves.
uniform sampler2D picture; // red is the distance from a crack, and green a slow noise

in vec2 metres;
in float depth;
flat in float time, glow;

out vec4 pixel;

void main() {
    CLIP();
    vec2 drift = vec2(0.022, 0.006) * time;
    float swell = texture(picture, metres * 0.11 - drift).g;
    float crust = texture(picture, metres * 0.17 + drift * 0.5 + 0.05 * swell).r;
    // Below the surface, where the level is cut open, there is no crust.
    float heat = mix(clamp(0.5 + 0.8 * swell - 0.95 * crust, 0.0, 1.0), 0.35 + 0.6 * swell - 0.2 * crust, min(depth * 7.0, 1.0));
    vec3 color = clamp(vec3(0.2, 0.045, 0.03) + vec3(1.9 * heat, 0.82 * heat * heat, 0.3 * heat * heat * heat), 0.0, 1.0);
    pixel = vec4(color, 1.0 - glow * heat);
}
