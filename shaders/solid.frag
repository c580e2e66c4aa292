uniform sampler2DArray textures;
uniform sampler2D lightmap;

in vec3 position;
in vec2 texture_uv;
in vec2 light_uv;
flat in float layer;
flat in vec3 normal;
flat in vec3 color;

out vec4 pixel;

// A texture's value of 0.8 leaves the solid's colour as it is, so it can lighten as well as darken.
const float TEXTURE_GAIN = 1.25;

void main() {
    vec3 surface = color * texture(textures, vec3(texture_uv, layer)).rgb * TEXTURE_GAIN;
    vec3 light = texture(lightmap, light_uv).rgb * 2.0;
    vec3 glow = portal_light(position, normal);
    vec3 lit = surface * light;
    // Bright light rolls off rather than clipping, and a portal tints a pale wall as well as lighting a dark one.
    lit = lit / (1.0 + 0.16 * lit * lit);
    pixel = vec4(lit * (1.0 - 0.3 * max(glow.r, glow.g)) + glow * (0.16 + 0.25 * surface), 1.0);
}
