// One column of a pool, and of the light that it throws up. It is drawn with the terrain's texture
// only to leave out the rock. `tint` is a `Column` of water/mod.rs.
uniform sampler2D Texture;
uniform float Clock;

const vec3 SHALLOW = vec3(0.06, 0.68, 1.0);
const vec3 DEEP = vec3(0.02, 0.14, 0.70);
const vec3 FOAM = vec3(0.80, 0.98, 1.0);
const float SHEEN_HEIGHT = 30.0;

void main() {
    float is_open = step(texture2D(Texture, uv).a, 0.9);
    vec2 pixel = floor(place);
    float depth = mod(pixel.y - floor(tint.r * 255.0 + 0.5) + 64.0, 256.0) - 64.0;
    float middle = tint.g;
    float crest = tint.b;

    float bend = sin(pixel.y * 0.31 + Clock * 1.1) + sin(pixel.x * 0.083 - Clock * 0.6);
    float across = sin(pixel.x * 0.21 + bend * 1.3 + Clock * 0.5);
    float net = abs(across + sin(pixel.y * 0.62 + sin(pixel.x * 0.13 + Clock) * 1.7));
    float caustic = step(net, 0.24);

    float tone = 0.42 + 0.6 * middle - depth / 40.0 + 0.05 * across;
    tone = clamp(floor(tone * 7.0 + 0.5 * chequer(pixel)) / 7.0, 0.0, 1.0);
    vec4 body = vec4(mix(DEEP, SHALLOW, tone), 1.0) * 0.33;
    body.rgb += SHALLOW * (caustic * (0.03 + 0.08 * tone) + 0.13 * step(depth, 1.5));
    vec4 edge = vec4(mix(SHALLOW, FOAM, 0.55 + 0.45 * crest), 1.0);

    float nearness = max(1.0 + depth / SHEEN_HEIGHT, 0.0);
    float sheen = nearness * nearness * middle * (0.15 + 0.04 * across);
    vec4 air = vec4(SHALLOW * floor(sheen * 44.0 + 0.5 * chequer(pixel)) / 44.0, 0.0);

    gl_FragColor = is_open * (depth < -0.5 ? air : depth < 0.5 ? edge : body);
}
