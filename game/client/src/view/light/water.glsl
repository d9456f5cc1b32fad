// What moves in water, and the light that it throws up. The texture is the mask of
// terrain/flood.rs. `tint.r` is how far a wave lifts the surface, and `tint.g` how near its crest.
uniform sampler2D Texture;
uniform sampler2D Caustics;
uniform float Clock;

const vec3 SHALLOW = vec3(0.10, 0.72, 1.0);
const vec3 DEEP = vec3(0.04, 0.22, 0.80);
const vec3 FOAM = vec3(0.80, 0.98, 1.0);
const float NEAR_SURFACE = 32.0;
const vec2 CAUSTICS = vec2(128.0, 64.0);

void main() {
    vec4 mask = texture2D(Texture, uv);
    vec2 pixel = floor(place);
    float depth = floor(mask.r * 63.75 + 0.5) - NEAR_SURFACE + tint.r * 255.0 - 128.0;
    float light = mask.g;

    vec2 bend = sin(pixel.yx * vec2(0.13, 0.09) + Clock * vec2(1.3, 0.9)) * vec2(2.6, 2.2);
    float net = texture2D(Caustics, fract((pixel + bend + Clock * vec2(3.0, 0.8)) / CAUSTICS)).r;
    // The net comes and goes in patches.
    float caustic = net * (0.045 + 0.2 * light) * (1.0 + 0.2 * (bend.x + bend.y));

    vec4 body = vec4(mix(DEEP, SHALLOW, light), 1.0) * 0.11;
    body.rgb += vec3(0.45, 0.95, 1.0) * caustic + SHALLOW * 0.25 * step(depth, 2.5);
    vec4 edge = vec4(mix(SHALLOW, FOAM, 0.55 + 0.45 * tint.g), 1.0);

    float nearness = 1.0 + depth / NEAR_SURFACE;
    float sheen = nearness * nearness * light * (0.2 + 0.02 * bend.y);
    vec4 air = vec4(SHALLOW * floor(sheen * 44.0 + 0.5 * chequer(pixel)) / 44.0, 0.0);

    gl_FragColor = mask.a * (depth < -0.5 ? air : depth < 0.5 ? edge : body);
}
