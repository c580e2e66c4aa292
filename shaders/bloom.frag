// One step of the bloom: four samples, each of which already blends four texels. GATHER takes only what glows, and
// FINISH lays the result over the frame.
uniform sampler2D picture;

in vec2 uv;

out vec4 pixel;

const float STRENGTH = 0.42;

vec3 sample_at(vec2 offset) {
    vec4 texel = textureLod(picture, uv + offset / vec2(textureSize(picture, 0)), 0.0);
#ifdef GATHER
    return texel.rgb * (1.0 - texel.a);
#else
    return texel.rgb;
#endif
}

void main() {
#ifdef FINISH
    pixel = vec4(STRENGTH * sample_at(vec2(0.0)), 1.0);
#else
    pixel = vec4(0.25 * (sample_at(vec2(-1.0, -1.0)) + sample_at(vec2(1.0, -1.0)) + sample_at(vec2(-1.0, 1.0)) + sample_at(vec2(1.0, 1.0))), 1.0);
#endif
}
