// The terrain's maps, which in a game are one square page.

#include "heights.glsl"

uniform float PAGE_SIDE;
uniform vec4 page; // z is the texels per sample, and the others are 0

const float clearance = 0.0;

flat in mat3 turnNormal;

vec2 toPage(vec2 samplePlace) {
    return samplePlace * page.z;
}

// GLSL 1.5 lacks these two.
#define findLSB(bits) int(log2(float((bits) & -(bits))) + 0.5)
#define unpackUnorm4x8(bits) (vec4(uvec4(bits) >> uvec4(0u, 8u, 16u, 24u) & 255u) / 255.0)
