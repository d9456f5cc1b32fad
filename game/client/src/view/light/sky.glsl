// The sky's bands of colour, which bend around the sun. The texture has a row for each hour and a
// column for each band. `tint.r` is the hour from noon to noon, `tint.g` how far down the sky the
// sun is, `tint.b` how far its glow has gone, and `tint.a` how clear the sky is.
uniform sampler2D Texture;

const vec2 COLOURS = vec2(32.0, 9.0);
const vec3 STORM = vec3(0.52, 0.58, 0.72);
const float HORIZON = 190.0;

void main() {
    vec2 from_sun = floor(uv * COLOURS) + 0.5;
    float down = (from_sun.y + tint.g * 255.0) / HORIZON;
    vec2 wide = from_sun / vec2(230.0, 95.0);
    vec2 near = from_sun / 44.0;
    float glow = 0.24 / (1.0 + dot(wide, wide)) + 0.3 / (1.0 + dot(near, near));
    float tone = down * 0.66 + glow * tint.a * min(2.0 - 1.8 * tint.b, 1.0);
    float band = floor(tone * COLOURS.x + 0.35 * chequer(from_sun));
    vec2 texel = vec2(band, tint.r * (COLOURS.y - 1.0)) + 0.5;
    vec3 clear = texture2D(Texture, texel / COLOURS).rgb;
    gl_FragColor = vec4(mix(dot(clear, vec3(0.33)) * STORM, clear, 0.2 + 0.8 * tint.a), 1.0);
}
