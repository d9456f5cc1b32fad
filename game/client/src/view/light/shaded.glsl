// Lights terrain and plants. A texel's alpha is a `Surface` of terrain/canvas.rs.
uniform sampler2D Texture;
uniform sampler2D LightMap;

const vec2 CANVAS = vec2(640.0, 360.0);
const float MAP_SCALE = 0.5;
const vec3 SUNLIGHT = vec3(0.62, 0.50, 0.10);
const vec3 SUNLIT_AIR = vec3(1.0, 0.72, 0.30);

void main() {
    vec4 texel = texture2D(Texture, uv);
    vec4 map = texture2D(LightMap, gl_FragCoord.xy / CANVAS);
    float is_anything = step(0.1, texel.a);
    float is_opaque = step(0.4, texel.a);
    float is_solid = step(0.9, texel.a);

    // Only solids take the rim. On the wall it would blur the edge that the rules go by.
    float in_beam = step(0.55, map.a);
    float sun = max(in_beam, is_solid * map.a * 2.0 * (1.0 - in_beam));
    vec3 light = map.rgb / MAP_SCALE + SUNLIGHT * sun;
    vec3 haze = SUNLIT_AIR * in_beam * (is_anything - is_solid) * (map.a * 0.5 - 0.04);

    gl_FragColor = vec4(texel.rgb * light * is_opaque + haze, is_opaque);
}
