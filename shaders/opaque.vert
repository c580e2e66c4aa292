// Places one instance of a shared mesh. render/shapes.h explains the size and the bevel.
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_texture;
layout(location = 3) in vec3 centre;
layout(location = 4) in mat3 axes;
layout(location = 7) in vec4 size; // half size, and bevel
layout(location = 8) in vec4 in_paint;
layout(location = 9) in vec4 slice;

uniform bool silhouette;
uniform vec2 repeats; // of a box's texture, in a metre; zero for a mesh, which has UVs of its own

out vec3 position;
out vec3 normal;
out vec2 texture_uv;
flat out vec4 paint;

// The player's silhouette shows only through objects that are at least this far in front of it. Otherwise it
// would show where a foot meets the floor.
const float SILHOUETTE_GAP = 0.45;

void main() {
    vec3 local = in_position * (size.xyz - size.w) + in_normal * size.w;
    position = centre - eye + axes * local;
    vec3 from_corner = size.xyz + local * vec3(-1.0, 1.0, -1.0), side = abs(in_normal);
    vec2 on_side = side.z > 0.5 ? from_corner.yx : side.x > 0.5 ? from_corner.yz : from_corner.xz;
    texture_uv = repeats.x > 0.0 ? on_side * repeats : in_texture;
    vec3 scale = mix(size.xyz, vec3(1e-6), equal(size.xyz, vec3(0.0))); // an instance may have no thickness
    normal = axes * (size.w > 0.0 ? in_normal : in_normal / scale);
    paint = in_paint;
    place_vertex(silhouette ? position - unit(position) * SILHOUETTE_GAP : position);
    CLIP_DISTANCE[1] = dot(slice.xyz, position) + (dot(slice.xyz, eye) - slice.w);
}
