// The Shade Lantern's disc: a pocket of starry night. The texture is the terrain's, whose solids it
// only dims.
uniform sampler2D Texture;
// Its centre and radius, and the share of the wick that is left.
uniform vec4 Disc;
uniform float Clock;

const vec3 DEEP = vec3(0.03, 0.03, 0.16);
const vec3 DUSK = vec3(0.24, 0.13, 0.50);
const vec3 RIM = vec3(0.78, 0.68, 1.0);
const float STAR_CELL = 9.0;

void main() {
    vec2 away = floor(place) + 0.5 - Disc.xy;
    float far = length(away);
    float is_solid = step(0.9, texture2D(Texture, uv).a);

    // The stars are far behind it, so they slide by as it is carried.
    vec2 sky = floor(away + mod(floor(Disc.xy * 0.3), 32.0 * STAR_CELL) + 64.0);
    vec2 cell = mod(floor((sky + 0.5) / STAR_CELL), 32.0);
    vec3 dice = fract(sin(cell.x * vec3(12.9, 39.3, 73.1) + cell.y * vec3(78.2, 11.1, 52.7)) * 437.5);
    vec2 off = abs(mod(sky + 0.5, STAR_CELL) - 1.5 - floor(dice.xy * (STAR_CELL - 2.0)));
    float arms = step(0.85, dice.z) * step(off.x + off.y, 1.5) * 0.5;
    float twinkle = 0.7 + 0.3 * sin(Clock * 3.0 + dice.x * 40.0);
    float star = max(step(off.x + off.y, 0.5) * dice.z, arms) * twinkle * (1.0 - is_solid);

    float outer = far / Disc.z;
    float band = floor(outer * outer * outer * 5.0 + 0.5 * chequer(place)) / 5.0;
    vec4 night = vec4(mix(DEEP, DUSK, band), 1.0) * mix(0.86, 0.35, is_solid);
    night.rgb += mix(vec3(0.8, 0.85, 1.0), vec3(1.0, 0.9, 0.6), dice.y) * star;

    // The rim burns away from the bottom, up both sides.
    float is_wick = step(acos(clamp(-away.y / far, -1.0, 1.0)), Disc.w * 3.15);
    float is_rim = step(Disc.z - 1.0 - 0.6 * is_wick, far);
    vec4 rim = vec4(mix(DUSK * 1.5, RIM, is_wick), 1.0);
    gl_FragColor = mix(night, rim, is_rim) * step(far, Disc.z);
}
