// Writes sunlight into the light map's alpha: below 0.5 for the rim where it soaks into the ground,
// and from 0.6 to 1 in the beam, by how bright the ray is. `uv.x` is the ray.
uniform float Clock;

void main() {
    float ray = floor(uv.x);
    float broad = sin(ray * 0.15 + Clock * 0.45 + 1.5 * sin(ray * 0.053));
    float fine = sin(ray * 0.49 - Clock * 0.7) * sin(ray * 0.071 + Clock * 0.3);
    // In steps, so that rays are bands like the rest of the picture.
    float beam = 0.8 + floor(2.4 * broad + 1.6 * fine + 0.5) * 0.05;
    gl_FragColor = vec4(0.0, 0.0, 0.0, tint.a > 0.5 ? beam : tint.a);
}
