// Textures the cross-section of the level. cut.vert has already lit it.
uniform sampler2D picture;

in vec2 texture_uv;
flat in vec3 paint;

out vec4 pixel;

void main() {
    CLIP();
    pixel = vec4(paint * texture(picture, texture_uv).rgb, 1.0);
}
