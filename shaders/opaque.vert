// Places and lights one instance of a shared mesh. render/shapes.h explains the size and the bevel. Most of the work is
// here, because a software renderer has far fewer vertices to shade than pixels.
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_texture;
layout(location = 3) in vec3 centre;
layout(location = 4) in mat3 axes;
layout(location = 7) in vec4 size; // half size, and bevel
layout(location = 8) in vec4 in_paint; // colour, and glow
layout(location = 9) in vec4 slice;

uniform bool silhouette;
uniform vec2 repeats; // of a box's texture, in a metre; zero for a mesh, which has UVs of its own
uniform sampler2D light_grid;
uniform vec2 grid_corner, grid_size;

out vec4 paint; // the lit colour, and the alpha that says how much it blooms
#if defined(BODY)
out vec3 normal, to_eye;
flat out float glow, hidden; // `hidden` is 1 in the silhouette
#elif defined(TEXTURED)
out vec2 texture_uv;
#elif defined(LAVA)
out vec2 metres;
out float depth; // below the surface
flat out float time, glow;
#endif

// The player's silhouette shows only through objects that are at least this far in front of it. Otherwise it
// would show where a foot meets the floor.
const float SILHOUETTE_GAP = 0.45;

// The grid has no direction, so each face takes a share of it: most from above and from the key light's side. What
// faces away from the camera is seen only through portals, and is filled in so that those views stay bright.
vec3 light_on(vec3 position, vec3 n) {
    vec3 light = textureLod(light_grid, (position.yz - grid_corner) / grid_size, 0.0).rgb * 2.0;
#ifdef BODY
    light = mix(light, vec3(1.15), 0.6); // what matters in play must read in any light
#endif
    return light * (0.6 + 0.2 * n.z + 0.48 * max(dot(n, TO_KEY), 0.7 * max(n.x, 0.0)));
}

void main() {
    vec3 local = in_position * (size.xyz - size.w) + in_normal * size.w;
    vec3 position = centre - eye + axes * local;
    vec3 scale = mix(size.xyz, vec3(1e-6), equal(size.xyz, vec3(0.0))); // an instance may have no thickness
    vec3 n = unit(axes * (size.w > 0.0 ? in_normal : in_normal / scale));
#ifdef BODY
    normal = n;
    to_eye = -unit(position);
    glow = in_paint.a;
    hidden = float(silhouette);
    vec3 lit = in_paint.rgb * (light_on(position, n) + 0.5 * portal_light(position, n));
#else
    n = faceforward(n, position, n); // the back of an open mesh
    vec3 lit = rolled_off(in_paint.rgb * TEXTURE_GAIN * (light_on(position, n) + 0.6 * portal_light(position, n)));
#endif
    paint = vec4(mix(fogged(lit, position), in_paint.rgb, in_paint.a), 1.0 - bloom * in_paint.a * in_paint.a);

#if defined(TEXTURED) || defined(LAVA)
    vec3 from_corner = size.xyz + local * vec3(-1.0, 1.0, -1.0), side = abs(in_normal);
    vec2 on_side = side.z > 0.5 ? from_corner.yx : side.x > 0.5 ? from_corner.yz : from_corner.xz;
#endif
#if defined(TEXTURED)
    texture_uv = repeats.x > 0.0 ? on_side * repeats : in_texture;
#elif defined(LAVA)
    metres = on_side;
    depth = from_corner.z;
    time = seconds;
    glow = 0.6 * bloom;
#endif
    place_vertex(silhouette ? position - unit(position) * SILHOUETTE_GAP : position);
    CLIP_DISTANCE[1] = dot(slice.xyz, position) + (dot(slice.xyz, eye) - slice.w);
}
