// Draws one 2D shape of the interface. Its edges are smoothed by the signed distance to its outline.
uniform sampler2D label;
uniform int kind;
uniform vec4 quad;
uniform vec3 shape; // a box's corner radius and stripe width; or an arc's end point, and half its width
uniform vec4 tint;

in vec2 local;

out vec4 pixel;

const int ARC = 1, TEXT = 2, STRIPES = 3; // 0 is a box

// The signed distance to an arc with round ends, which is symmetric about the x axis.
float arc_distance(vec2 point) {
    float radius = length(shape.xy);
    bool past_end = point.x * radius < shape.x * length(point);
    return (past_end ? distance(vec2(point.x, abs(point.y)), shape.xy) : abs(length(point) - radius)) - shape.z;
}

void main() {
    float outside = kind == ARC ? arc_distance(local) : rounded_box_distance(local, quad.zw, shape.x);
    if (kind == STRIPES)
        outside = max(outside, abs(mod(local.x + 0.6 * local.y, 2.0 * shape.y) - shape.y) - 0.5 * shape.y);
    pixel = vec4(tint.rgb, 1.0) * (tint.a * clamp(0.5 - outside, 0.0, 1.0));
    if (kind == TEXT) // a uniform, so the texture's derivatives are defined
        pixel *= texture(label, local / quad.zw * 0.5 + 0.5);
}
