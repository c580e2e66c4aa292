// Places a vertex of the level's solids.
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_texture; // in metres
layout(location = 3) in vec2 in_light;
layout(location = 4) in vec4 in_color;

uniform vec2 repeats; // of the texture, in a metre

out vec2 texture_uv;
out vec2 light_uv;
out float fog;
flat out vec3 color, haze; // the solid's colour, and the fog's
out vec3 position;
flat out vec3 normal;
flat out vec3 tangent, bitangent; // the texture's u and v, as render/faces.c lays them

void main() {
    position = in_position - eye;
    texture_uv = in_texture * repeats;
    light_uv = in_light;
    normal = in_normal;
    tangent = abs(normal.z) > 0.9999 ? vec3(0.0, 1.0, 0.0) : vec3(normal.y, -normal.x, 0.0) / max(length(normal.xy), 1e-6);
    bitangent = cross(normal, tangent);
    color = in_color.rgb;
    haze = fog_color;
    fog = fog_at(position);
    place_vertex(position);
}
