// Shades the level's solids with their material's texture and the lightmap. They fill most of the frame, so the bumps
// and the portals' light, which would add a third to their cost in a software renderer, are for high quality only.
uniform sampler2D picture, normal_map;
uniform sampler2D lightmap;

in vec2 texture_uv;
in vec2 light_uv;
in float fog;
flat in vec3 color, haze;
#ifdef HIGH_QUALITY
in vec3 position;
flat in vec3 normal;
flat in vec3 tangent, bitangent;
#endif

out vec4 pixel;

void main() {
    CLIP();
    vec3 surface = color * TEXTURE_GAIN * texture(picture, texture_uv).rgb;
    vec3 light = texture(lightmap, light_uv).rgb * 2.0;
    vec3 lit = surface * light;
#ifdef HIGH_QUALITY
    vec3 facing = normal;
    vec3 bump = texture(normal_map, texture_uv).rgb * 2.0 - 1.0; // its green points up, and v runs down
    if (normal != vec3(0.0)) {
        // The baked light has no direction of its own, so bumps are shaded as if it all came from the key light.
        facing = unit(normal * bump.z + tangent * bump.x - bitangent * bump.y);
        float sheen = pow(max(dot(facing, unit(TO_KEY - unit(position))), 0.0), 18.0);
        lit = lit * (1.0 + 0.7 * dot(facing - normal, TO_KEY)) + light * (0.07 * sheen);
    }
    // A portal tints a pale wall as well as lighting a dark one.
    vec3 glow = portal_light(position, facing);
    lit = rolled_off(lit) * (1.0 - 0.3 * max(glow.r, glow.g)) + glow * (0.22 + 0.25 * surface);
#else
    lit = rolled_off(lit);
#endif
    pixel = vec4(mix(lit, haze, clamp(fog, 0.0, 1.0)), 1.0);
}
