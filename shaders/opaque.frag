// Finishes the player, the entities and the props, which opaque.vert has lit.
uniform sampler2D picture;

in vec4 paint;
#if defined(BODY)
in vec3 normal, to_eye;
flat in float glow, hidden;
#elif defined(TEXTURED)
in vec2 texture_uv;
#endif

out vec4 pixel;

void main() {
    CLIP();
    pixel = paint;
#if defined(BODY)
    // Edges darken a little, which keeps a pale body clear against a pale wall.
    float facing = abs(dot(unit(normal), to_eye));
    vec3 shaded = paint.rgb * mix(0.62 + 0.38 * smoothstep(0.0, 0.5, facing), 1.0, glow) + 0.22 * glow * facing * facing;
    pixel.rgb = hidden > 0.0 ? vec3(0.55, 0.72, 0.86) : shaded;
#elif defined(TEXTURED)
    vec4 texel = texture(picture, texture_uv);
    if (texel.a < 0.5)
        discard;
    pixel.rgb *= texel.rgb * (TEXTURE_GAIN / texel.a);
#endif
}
