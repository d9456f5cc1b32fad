// Lights terrain and plants. A texel's alpha is a `Surface` of terrain/canvas.rs.
uniform sampler2D Texture;
uniform sampler2D LightMap;
// A `Skylight` of skylight.rs.
uniform vec4 OnSolids;
uniform vec4 OnWall;
uniform vec4 InAir;
// What is laid over open air that the sun does not reach.
uniform vec4 Shadow;
// How much of the haze open air has, where the sun does reach.
uniform float OpenHaze;

const vec2 CANVAS = vec2(640.0, 360.0);
const float MAP_SCALE = 0.5;
const float DIMMEST_RAY = 0.17;
const float BRIGHTEST_RAY = 0.7;

void main() {
    vec4 texel = texture2D(Texture, uv);
    vec4 map = texture2D(LightMap, gl_FragCoord.xy / CANVAS);
    float is_solid = step(0.9, texel.a);
    float is_opening = step(0.6, texel.a) - is_solid;
    float cover = min(texel.a * 2.0, 1.0);
    float opacity = cover - is_opening;

    // Only solids take the rim. On the wall it would blur the edge that the rules go by.
    float in_beam = step(0.55, map.a);
    float sun = max(in_beam, is_solid * map.a * 2.0);
    vec3 mood = map.rgb / MAP_SCALE;
    vec4 skylight = mix(OnWall, OnSolids, is_solid);
    vec3 light = mix(mood, skylight.rgb + mood * skylight.a, min(sun, 1.0));
    // Pale colours gain less from light beyond 1, so that glows which overlap do not bleach them.
    light -= max(light - 1.0, 0.0) * min(texel.rgb * 1.1, 1.0);

    // Bent, so that a few bright rays stand in a thin haze.
    float brightness = (map.a - 0.6) / 0.4;
    float ray = mix(DIMMEST_RAY, BRIGHTEST_RAY, brightness * (0.4 + 0.6 * brightness));
    vec3 haze = InAir.rgb * ray * in_beam * max(cover, OpenHaze) * (1.0 - is_solid);
    vec4 shadow = Shadow * (1.0 - in_beam) * (1.0 - cover);
    gl_FragColor = vec4(texel.rgb * light * opacity + haze, opacity) + shadow;
}
