// Fills a portal's opening with the view through it, which has been drawn to a texture the size of the screen.
// The SWIRL variant is for a portal that has no view.
uniform sampler2D view;
uniform vec3 tint;
uniform bool clamps_depth;

in vec2 local;
in vec2 depth;
flat in vec3 shape;
flat in vec2 uv_scale, uv_limit;

out vec4 pixel;

// WebGL 2 has no GL_DEPTH_CLAMP. Only an opening must survive the near plane, so only this shader does without it.
void write_depth() {
#ifdef GL_ES
    float z = depth.x / depth.y * 0.5 + 0.5;
    float offset = max(abs(dFdx(z)), abs(dFdy(z))) + 8.0 / 16777216.0; // as glPolygonOffset(-1, -8) gives
    gl_FragDepth = clamp(z - offset, 0.0, 1.0);
    if (z < 0.0 && !clamps_depth)
        discard;
#endif
}

void main() {
    write_depth();
    CLIP();
    // Only the corners are tested. The straight edges are the quad's own.
    vec2 corner = max(abs(local) - (shape.xy - shape.z), 0.0);
    if (min(corner.x, corner.y) > 0.0 && dot(corner, corner) > shape.z * shape.z)
        discard;
#ifdef SWIRL
    vec2 p = local / shape.xy;
    float swirl = sin(3.0 * angle_of(p) + 7.0 * length(p) - 3.0 * seconds);
    pixel = vec4(tint * (0.2 + (0.32 + 0.16 * swirl) * length(p)), 1.0);
#else
    pixel = textureLod(view, min(gl_FragCoord.xy * uv_scale, uv_limit), 0.0);
#endif
}
