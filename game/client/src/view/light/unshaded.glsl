uniform sampler2D Texture;

void main() {
    vec4 colour = texture2D(Texture, uv) * tint;
    gl_FragColor = vec4(colour.rgb * colour.a, colour.a);
}
