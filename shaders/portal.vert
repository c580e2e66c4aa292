// Places the quad of a portal's opening.
uniform vec3 centre, right, up;
uniform vec3 outline; // half width, half length, corner radius
uniform vec2 pixel_to_uv;
uniform vec2 last_uv; // the middle of the last texel that was drawn

out vec2 local;
out vec2 depth; // z and w in clip space
flat out vec3 shape;
flat out vec2 uv_scale, uv_limit;

void main() {
    shape = outline;
    uv_scale = pixel_to_uv;
    uv_limit = last_uv;
    local = strip_corner() * outline.xy;
    place_vertex(centre + right * local.x + up * local.y);
    depth = gl_Position.zw;
#ifdef GL_ES
    gl_Position.z = 0.0; // so that the near plane cannot cut it. portal.frag writes the real depth
#endif
}
