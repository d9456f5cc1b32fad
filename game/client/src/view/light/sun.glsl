// Writes sunlight into the light map's alpha: below 0.5 for the rim where it soaks into the ground,
// and from 0.6 to 1 in the beam, by how bright the ray is. `uv.x` is the ray.
uniform float Clock;

void main() {
    float ray = floor(uv.x);
    float broad = sin(ray * 0.13 + Clock * 0.45);
    float fine = sin(ray * 0.37 - Clock * 0.7) * sin(ray * 0.071 + Clock * 0.3);
    float beam = 0.8 + 0.11 * broad + 0.09 * fine;
    gl_FragColor = vec4(0.0, 0.0, 0.0, tint.a > 0.5 ? beam : tint.a);
}
