#version 100
// The beginning of every fragment shader.
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

varying vec2 uv;
varying vec4 tint;
// In the world.
varying vec2 place;

// 0 and 1 by turns, for dithering.
float chequer(vec2 pixel) {
    return mod(floor(pixel.x) + floor(pixel.y), 2.0);
}
