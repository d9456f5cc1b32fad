// Turns the picture's colours. Light parts take `tint.rgb`, dark parts its opposite, and `tint.a`
// is how deep the dream is. Brightness is kept, so that nothing flashes and foes still stand out.
uniform sampler2D Texture;

const vec3 LUMA = vec3(0.3, 0.59, 0.11);

void main() {
    vec3 waking = texture2D(Texture, uv).rgb;
    float light = dot(waking, LUMA);
    vec3 stain = tint.rgb - dot(tint.rgb, LUMA);
    vec3 dreamt = waking + stain * (light * 2.6 - 0.5) * (1.0 - light) + vec3(0.05, -0.045, 0.1);
    gl_FragColor = vec4(mix(waking, dreamt, tint.a), 1.0);
}
