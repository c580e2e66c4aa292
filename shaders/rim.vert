// Builds a portal's rim as one triangle strip, with no mesh. The strip goes round the opening four times: for the halo
// on the wall, and for the outside, the top and the inside of the rim.
layout(location = 0) in vec3 centre;
layout(location = 1) in vec3 right;
layout(location = 2) in vec3 up;
layout(location = 3) in vec3 in_outline; // half width, half length, corner radius
layout(location = 4) in vec4 in_paint;   // colour, and brightness
layout(location = 5) in vec2 in_style;   // shape, and a ghost's opacity

out vec2 local;
out float across; // 0 at the halo's edge, 1 at the rim's foot, 2 and 3 at the edges of its top, and 4 in the opening
flat out vec4 outline; // and the rim's width
flat out vec4 paint;
flat out vec2 style;
flat out vec2 to_runner; // the direction of one of the lights that run round it
flat out float glow;

const int CORNER_POINTS = 7, POINTS = 4 * CORNER_POINTS, LAP = 2 * (POINTS + 1); // as in render/rim_pass.c
const float SQUARE = 1.0, MOUNTED = 2.0;
const float HALO = 0.3, LIP = 0.025, OFF_WALL = 0.008;
const float GLOW = 0.7;

void main() {
    int ring = gl_VertexID / LAP + (gl_VertexID & 1), point = gl_VertexID % LAP / 2 % POINTS;
    int corner = point / CORNER_POINTS;
    bool ghost = in_style.y > 0.0, square = in_style.x == SQUARE;
    float width = ghost ? 0.07 : in_style.x == MOUNTED ? 0.2 : 0.15, height = ghost ? 0.04 : 0.12;

    // A square ghost goes round a round one, so that both show.
    float inner = ghost && square ? width : -LIP;
    float outer = ghost && square ? 2.0 * width : width;
    float growth = ring > 2 ? inner : ring > 0 || ghost ? outer : outer + HALO;
    float angle = radians(90.0) * (float(corner) + float(point % CORNER_POINTS) / float(CORNER_POINTS - 1));
    vec2 way = vec2(cos(angle), sin(angle));
    if (square && (ring < 3 || ghost))
        way /= max(abs(way.x), abs(way.y));
    vec2 quadrant = vec2(corner == 0 || corner == 3 ? 1.0 : -1.0, corner < 2 ? 1.0 : -1.0);
    local = quadrant * (in_outline.xy - in_outline.z) + way * (in_outline.z + growth);

    across = float(ring);
    outline = vec4(in_outline, width);
    paint = in_paint;
    style = in_style;
    to_runner = vec2(cos(2.2 * seconds), sin(2.2 * seconds));
    glow = GLOW * bloom * in_paint.a;
    float lift = ring == 2 || ring == 3 ? height : OFF_WALL;
    place_vertex(centre - eye + right * local.x + up * local.y + cross(right, up) * lift);
}
