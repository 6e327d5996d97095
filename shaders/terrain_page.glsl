// The page of the terrain's maps that the current patch reads.

const float PAGE_CELLS = 128.0;
const float PAGE_BORDER = 1.0;
const float PAGE_SIDE = 131.0;

#ifndef COMPUTE
uniform
#endif
vec4 page;              // its first sample, texels per sample, and its layer
uniform vec3 gridScale; // metres per sample in x, per unit of height, and per sample in z
uniform vec2 lastSample;
uniform mat3 turnNormal;
uniform vec2 eyeSample;
uniform vec3 eyeRest;
uniform float clearance; // of the eye above the ground; an orthographic view sees all of it from this distance

// Converts a position in samples to the page's texels. A whole result is the index of a texel.
vec2 toPage(vec2 samplePlace) {
    return (samplePlace - page.xy) * page.z + PAGE_BORDER;
}
