// Prepended to every shader. Positions are in translated world space: the world position minus the eye's.
//
// A fragment shader that covers many pixels reads no uniforms but its textures. Its vertex shader hands it what it needs
// as flat inputs, which are nearly free in llvmpipe, where ten numbers read from uniforms cost as much as a texture.
uniform mat4 translated_world_to_clip;
uniform vec3 eye;
uniform vec4 cut; // a clip plane, which replaces the oblique near plane when the eye is very close to a portal
uniform float seconds;
uniform vec3 glow_position[2];
uniform vec3 glow_color[2];
uniform float bloom; // 1 if there is any. A pixel then blooms by as much as its alpha is under 1
uniform vec3 fog_color;
uniform vec2 fog_ramp; // the fog at the eye's X, and its growth with each metre of X

const vec3 TO_KEY = vec3(-0.74, -0.30, 0.60); // the direction to the key light, as in render/baker.h

// A texel of 0.8 leaves a colour as it is, so a texture can lighten as well as darken.
const float TEXTURE_GAIN = 1.25;

// GLSL leaves the direction of a zero vector undefined. This gives zero.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-20));
}

// The angle of a point about the origin. atan(0, 0) is undefined in GLSL; this gives zero.
float angle_of(vec2 point) {
    return point == vec2(0.0) ? 0.0 : atan(point.y, point.x);
}

// A fragment is cut away where either distance is negative. WebGL 2 has no gl_ClipDistance, so there the distances are
// passed to the fragment shader, whose CLIP() discards.
#ifndef GL_ES
#define CLIP_DISTANCE gl_ClipDistance
#define CLIP()
#elif defined(VERTEX)
out vec2 clip_distance;
#define CLIP_DISTANCE clip_distance
#else
in vec2 clip_distance;
#define CLIP() if (min(clip_distance.x, clip_distance.y) < 0.0) discard
#endif

#ifdef VERTEX
void place_vertex(vec3 position) {
    gl_Position = translated_world_to_clip * vec4(position, 1.0);
    CLIP_DISTANCE[0] = dot(cut, vec4(position, 1.0));
    CLIP_DISTANCE[1] = 1.0;
}

// This vertex's corner of a quad, -1 or 1 on each axis. The quad is a strip of four vertices with no buffer.
vec2 strip_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
}
#endif

// The light that the player's two portals throw on a surface.
vec3 portal_light(vec3 position, vec3 normal) {
    vec3 light = vec3(0.0);
    for (int i = 0; i < 2; i++) {
        vec3 offset = glow_position[i] - position;
        float nearness = max(1.0 - dot(offset, offset) / 11.0, 0.0);
        light += glow_color[i] * (nearness * nearness * clamp(dot(normal, offset) * 1.5, 0.0, 1.0));
    }
    return light;
}

// Bright light rolls off rather than clipping, along a parabola whose top is at 2.1.
vec3 rolled_off(vec3 lit) {
    lit = min(lit, 2.1);
    return lit * (1.03 - 0.243 * lit);
}

// How much of the fog's colour a point takes, before that is clamped to between 0 and 1.
float fog_at(vec3 position) {
    return fog_ramp.x + fog_ramp.y * position.x;
}

vec3 fogged(vec3 color, vec3 position) {
    return mix(color, fog_color, clamp(fog_at(position), 0.0, 1.0));
}

// The distance to the outline of a rounded rectangle; negative inside.
float rounded_box_distance(vec2 point, vec2 half_size, float radius) {
    vec2 corner = abs(point) - half_size + radius;
    return length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - radius;
}
