// The background behind the level: a sky, and up to three pictures at different depths, for parallax.
uniform sampler2D layers[3];

in vec3 ray;
flat in vec3 sky_low, sky_high;
flat in vec4 places[3], tints[3];
flat in vec3 tiles_upward;

out vec4 pixel;

vec3 cover(vec3 behind, sampler2D layer, int i, vec2 slope, float ahead) {
    vec2 uv = places[i].xy + places[i].zw * slope;
    uv.y = mix(clamp(uv.y, 0.01, 0.99), uv.y, tiles_upward[i]);
    vec4 texel = texture(layer, uv) * tints[i] * ahead;
    return behind * (1.0 - texel.a) + texel.rgb;
}

void main() {
    vec3 direction = unit(ray);
    vec2 slope = direction.yz / max(direction.x, 0.02);
    float ahead = smoothstep(0.05, 0.4, direction.x); // the layers fade where a portal's view runs along them
    vec3 color = mix(sky_low, sky_high, smoothstep(-0.6, 0.3, direction.z));
    color = cover(color, layers[0], 0, slope, ahead);
    color = cover(color, layers[1], 1, slope, ahead);
#ifdef THREE_LAYERS
    color = cover(color, layers[2], 2, slope, ahead);
#endif
    pixel = vec4(color, 1.0);
}
