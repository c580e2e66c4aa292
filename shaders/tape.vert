// Places a corner of a strip of lane tape.
layout(location = 0) in vec3 in_position; // on the middle of the lane
layout(location = 1) in vec3 in_across;   // to the side of the strip, one metre long along the floor

uniform vec2 player; // its X, and the distance from a lane at which it has left it

out vec2 metres; // along the lane, and across it
flat out float occupied;

void main() {
    occupied = 1.0 - smoothstep(0.0, 1.0, abs(in_position.x - player.x) / player.y);
    metres = vec2(in_position.y, 0.3 * sign(in_across.x));
    place_vertex(in_position - eye + in_across * 0.3);
}
