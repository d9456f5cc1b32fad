// A round light. `uv` runs from -1 to 1 across it.
void main() {
    float nearness = max(1.0 - length(uv), 0.0);
    gl_FragColor = vec4(tint.rgb * nearness * nearness, 0.0);
}
