// Lights the player and the entities. They move, so they cannot use the lightmap.
uniform bool silhouette;
uniform sampler2D picture; // in the TEXTURED variant

in vec3 position;
in vec3 normal;
in vec2 texture_uv;
flat in vec4 paint; // colour, and glow

out vec4 pixel;

// A little brighter than the light that render/lightmap.c bakes, so that what moves stands out.
const vec3 KEY_COLOR = vec3(0.56, 0.51, 0.44);
const vec3 SKY_COLOR = vec3(0.66, 0.70, 0.78);
const vec3 GROUND_COLOR = vec3(0.30, 0.32, 0.38);

void main() {
    CLIP();
    vec3 color = paint.rgb;
#ifdef TEXTURED
    vec4 texel = texture(picture, texture_uv);
    if (texel.a < 0.5)
        discard;
    color *= texel.rgb * (TEXTURE_GAIN / texel.a);
#endif
    vec3 to_eye = -unit(position);
    vec3 n = unit(normal);
    float facing = dot(n, to_eye);
    if (facing < -0.2) { // the back of an open mesh
        n = -n;
        facing = -facing;
    }
    vec3 light = mix(GROUND_COLOR, SKY_COLOR, n.z * 0.5 + 0.5) + KEY_COLOR * max(dot(n, TO_KEY), 0.8 * max(n.x, 0.0));
    float shine = pow(max(dot(n, unit(TO_KEY + to_eye)), 0.0), 48.0) * 0.16;
    // Edges darken a little, which keeps a pale body clear against a pale wall.
    vec3 lit = color * (light + 0.5 * portal_light(position, n)) * (0.62 + 0.38 * smoothstep(0.0, 0.5, facing)) + shine;
    vec3 shining = color + 0.22 * facing * facing;
    pixel = vec4(silhouette ? vec3(0.55, 0.72, 0.86) : mix(fogged(lit, position), shining, paint.a), 1.0);
}
