// Copies a picture. Mesa's software renderer has a fast path for a shader that does only this. Do not set the alpha to
// 1 here: Mesa 22.3 then swaps red and blue in some tiles.
uniform sampler2D picture;

in vec2 uv;

out vec4 pixel;

void main() {
    pixel = texture(picture, uv);
}
