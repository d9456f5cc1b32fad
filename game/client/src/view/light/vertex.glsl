#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;

uniform mat4 Projection;

varying vec2 uv;
varying vec4 tint;
varying vec2 place;

void main() {
    gl_Position = Projection * vec4(position, 1.0);
    place = position.xy;
    uv = texcoord;
    tint = color0 / 255.0;
}
