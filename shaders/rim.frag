// Colours a portal's rim. A dark line round it keeps it clear against a pale wall, and a halo against a dark one. The
// output has premultiplied alpha.
in vec2 local;
in float across;
flat in vec4 outline;
flat in vec4 paint;
flat in vec2 style;
flat in vec2 to_runner;
flat in float glow;

out vec4 pixel;

const float SQUARE = 1.0, MOUNTED = 2.0; // as in rim_shape
const vec3 DARK = vec3(0.05, 0.06, 0.09);
const float HOLES_PER_METRE = 3.0;

// From 0 to 1 as `x` passes `edge`, over about a pixel.
float past(float edge, float x, float blur) {
    return clamp((x - edge) / blur + 0.5, 0.0, 1.0);
}

void main() {
    CLIP();
    float blur = clamp(min(length(dFdx(local)), length(dFdy(local))), 1e-4, 0.05);
    vec2 beyond = abs(local) - outline.xy;
    float along = beyond.x > beyond.y ? local.y : local.x;
    float dash = past(0.25 / HOLES_PER_METRE, abs(fract(along * HOLES_PER_METRE) - 0.5) / HOLES_PER_METRE, blur);
    float from_opening = rounded_box_distance(local, outline.xy, outline.z);
    float outward = style.x == SQUARE ? max(beyond.x, beyond.y) : from_opening;

    // Two lights run round it.
    float turn = dot(unit(vec3(local, 0.0)).xy, to_runner);
    float runner = smoothstep(0.9, 1.0, abs(turn));
    vec3 color = mix(paint.rgb, vec3(1.0), 0.45 * runner);
    if (style.x == SQUARE) { // perforated, like film
        float row = past(0.015, outward, blur) * (1.0 - past(0.085, outward, blur));
        color = mix(color, DARK, dash * (across < 2.0 || across > 3.0 ? 0.8 : row));
    } else {
        color = mix(color, vec3(1.0), 0.7 * (1.0 - past(0.02, outward, blur)));
    }
    float edging = style.x == MOUNTED ? 0.07 : outline.w - 0.035;
    float dark = across < 2.0 ? 1.0 - past(1.3, across, 0.1) : past(edging, outward, blur);
    pixel = vec4(mix(color * mix(0.3, 1.0, paint.a), style.x == MOUNTED ? 3.0 * DARK : DARK, dark), 1.0);
    pixel.a -= glow * (1.0 - dark);

    if (style.y > 0.0) {
        float shade = past(2.5, 5.0 - across, 0.2) * 0.55;
        pixel = vec4(mix(paint.rgb, DARK, shade), 1.0) * style.y * (style.x == SQUARE ? 1.0 - dash : 1.0);
    } else if (across < 1.0) {
        pixel = vec4(paint.rgb, 0.8) * (across * across * paint.a * (0.5 + 0.3 * runner));
    }
}
