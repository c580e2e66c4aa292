uniform sampler2D label;
uniform int kind;
uniform vec4 quad;
uniform vec3 shape; // a box's corner radius; or an arc's end point, and half its width
uniform vec4 tint;

in vec2 local;

out vec4 pixel;

const int BOX = 0, ARC = 1; // and then text

float arc_distance(vec2 point) {
    float radius = length(shape.xy);
    bool past_end = point.x * radius < shape.x * length(point);
    return (past_end ? distance(vec2(point.x, abs(point.y)), shape.xy) : abs(length(point) - radius)) - shape.z;
}

void main() {
    float letters = texture(label, local / quad.zw * 0.5 + 0.5).a;
    float outside = kind == ARC ? arc_distance(local) : rounded_box_distance(local, quad.zw, shape.x);
    float amount = clamp(0.5 - outside, 0.0, 1.0) * (kind == BOX || kind == ARC ? 1.0 : letters);
    pixel = vec4(tint.rgb, 1.0) * (tint.a * amount);
}
