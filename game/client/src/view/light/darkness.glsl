// Covers what no light falls on. The texture is the map of darkness.rs, and `tint.a` the depth.
uniform sampler2D Texture;

const vec2 CANVAS = vec2(640.0, 360.0);
const vec3 NIGHT = vec3(0.016, 0.012, 0.04);
const float DEEPEST = 0.955;
const float STEPS = 9.0;

void main() {
    float light = min(texture2D(Texture, gl_FragCoord.xy / CANVAS).r * 2.4, 1.0);
    float banded = floor(light * STEPS + 0.3 + 0.45 * chequer(place)) / STEPS;
    gl_FragColor = vec4(NIGHT, 1.0) * DEEPEST * (1.0 - banded) * tint.a;
}
