// A terrain's heights. Places are in samples, along x and z.

uniform sampler2D heights;
uniform float heightStride; // the samples to a texel
uniform vec3 gridScale;     // metres per sample in x, per unit of height, and per sample in z
uniform vec2 lastSample;

// Returns the ground's y in the terrain's metres.
float heightAt(vec2 samplePlace) {
    vec2 uv = (samplePlace / heightStride + 0.5) / vec2(textureSize(heights, 0));
    return textureLod(heights, uv, 0.0).r * gridScale.y;
}
