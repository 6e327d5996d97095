// The uniforms and functions that overlays share. Overlays are drawn in sRGB, with premultiplied alpha.

const vec3 AXIS_COLOURS[3] = vec3[](vec3(0.96, 0.3, 0.36), vec3(0.53, 0.8, 0.16), vec3(0.25, 0.56, 0.98));

uniform float lineWidth; // in pixels

in vec2 screen;
out vec4 result;

// Returns how much of a pixel a line covers, from the distance to its middle in pixels.
float lineCover(float pixels, float width) {
    return clamp(0.5 * width * lineWidth + 0.5 - abs(pixels), 0.0, 1.0);
}

vec4 over(vec4 below, vec3 colour, float cover) {
    return mix(below, vec4(colour, 1.0), cover);
}
