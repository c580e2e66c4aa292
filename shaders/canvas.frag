// Draws one 2D shape of the interface. Its edges are smoothed by the signed distance to its outline.
uniform sampler2D label;

in vec2 local;
flat in int mark;
flat in vec2 half_size;
flat in vec3 outline; // a box's corner radius and stripe width; or an arc's end point, and half its width
flat in vec4 paint;

out vec4 pixel;

const int ARC = 1, TEXT = 2, STRIPES = 3; // 0 is a box

// The signed distance to an arc with round ends, which is symmetric about the x axis.
float arc_distance(vec2 point) {
    float radius = length(outline.xy);
    bool past_end = point.x * radius < outline.x * length(point);
    return (past_end ? distance(vec2(point.x, abs(point.y)), outline.xy) : abs(length(point) - radius)) - outline.z;
}

void main() {
    float outside = mark == ARC ? arc_distance(local) : rounded_box_distance(local, half_size, outline.x);
    if (mark == STRIPES)
        outside = max(outside, abs(mod(local.x + 0.6 * local.y, 2.0 * outline.y) - outline.y) - 0.5 * outline.y);
    pixel = vec4(paint.rgb, 1.0) * (paint.a * clamp(0.5 - outside, 0.0, 1.0));
    if (mark == TEXT) // the same all over the quad, so the texture's derivatives are defined
        pixel *= texture(label, local / half_size * 0.5 + 0.5);
}
