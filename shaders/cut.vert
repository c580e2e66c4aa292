// The cross-section: the faces where the level is cut open toward the camera. They fill much of the frame and are
// lit evenly, so they have a cheaper shader than other solids.
layout(location = 0) in vec3 in_position;
layout(location = 2) in vec2 in_texture;
layout(location = 3) in vec2 in_light;
layout(location = 4) in vec4 in_color;

uniform sampler2D lightmap;
uniform vec2 repeats; // of the texture, in a metre

out vec2 texture_uv;
flat out vec3 paint; // the lit colour

void main() {
    texture_uv = in_texture * repeats;
    paint = in_color.rgb * textureLod(lightmap, in_light, 0.0).rgb * (2.0 * TEXTURE_GAIN);
    place_vertex(in_position - eye);
}
