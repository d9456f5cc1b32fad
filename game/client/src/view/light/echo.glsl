// The Echo Ears' pulse: rings that sweep out, and the outlines that they leave. The texture is the
// map of darkness.rs, and `tint.a` how well the pulse is heard.
uniform sampler2D Texture;
// Its centre, the radius of its front, and how far that would have gone if nothing ended it.
uniform vec4 Disc;
// The share of its life that is left, the depth of the dark, its reach, and the rings' strength.
uniform vec4 Echo;
uniform float Clock;

const vec2 CANVAS = vec2(640.0, 360.0);
const vec3 TERRAIN = vec3(0.30, 0.92, 0.95);
const vec3 THINGS = vec3(1.0, 0.84, 0.40);
const vec3 DANGERS = vec3(1.0, 0.32, 0.46);
const float RING_SPACING = 22.0;

vec3 shapes(float right, float up) {
    return texture2D(Texture, (gl_FragCoord.xy + vec2(right, up)) / CANVAS).gba;
}

void main() {
    float far = distance(floor(place) + 0.5, Disc.xy);
    float behind = Disc.w - far;
    float inside = step(far, Disc.z);

    vec3 here = shapes(0.0, 0.0);
    vec3 above = shapes(0.0, 1.0);
    vec3 edge = here * (1.0 - above * shapes(0.0, -1.0) * shapes(1.0, 0.0) * shapes(-1.0, 0.0));
    // Hatching goes a little way in, and farthest under floors, which matter most.
    float core = shapes(0.0, 6.0).x * shapes(0.0, -3.0).x * shapes(3.0, 0.0).x * shapes(-3.0, 0.0).x;
    float hatching = here.x * (1.0 - core) * (0.14 + 0.3 * chequer(place));
    float ground = max(edge.x * (1.25 - 0.3 * above.x), hatching) + 0.06 * here.x;
    vec2 bodies = max(edge.yz, here.yz * (0.14 + 0.14 * mod(floor(place.y), 2.0)));
    vec3 lines = TERRAIN * ground * (1.0 - max(here.y, here.z));
    lines += THINGS * bodies.x * (1.0 - here.z) + DANGERS * bodies.y;

    // An outline flares as the front passes, and then rings on like a struck bell.
    float flare = Echo.w * max(1.0 - behind / 110.0, 0.0);
    float ringing = 0.86 + 0.14 * sin(far * 0.11 - Clock * 6.0);
    float fading = min(Echo.x * 2.2, 1.0) * min((Echo.z - far) / 14.0, 1.0);
    float unlit = 1.0 - 0.75 * min(2.0 * texture2D(Texture, gl_FragCoord.xy / CANVAS).r, 1.0);
    lines = (lines * ringing + flare * max(lines.r, lines.g)) * fading * unlit * Echo.y;

    float ring = step(mod(behind, RING_SPACING), 2.0) * max(1.0 - behind / (3.0 * RING_SPACING), 0.0);
    float wake = floor(max(1.0 - behind / 60.0, 0.0) * 5.0 + 0.5 * chequer(place)) * 0.035;
    float rim = step(Echo.z - 1.0, far) * chequer(place) * 0.3 * Echo.x * Echo.y;
    vec3 rings = (TERRAIN + 0.3 * ring) * ((ring + wake) * Echo.w * (1.0 - 0.5 * far / Echo.z) + rim);

    vec3 colour = (lines + rings) * inside * tint.a;
    gl_FragColor = vec4(colour, 0.6 * min(max(colour.r, colour.g), 1.0));
}
