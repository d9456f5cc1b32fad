// Adds a picture's shape to one channel of the darkness's map. Red is light, which may be faint.
// The others take only what is solid.
uniform sampler2D Texture;
uniform vec4 Channel;

void main() {
    float alpha = texture2D(Texture, uv).a;
    gl_FragColor = Channel * vec4(tint.a, vec3(step(0.9, alpha) * step(0.2, tint.a)));
}
