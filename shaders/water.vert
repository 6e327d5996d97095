// Places a body of water: a SHEET of triangles, the SEA, or else the top and the four sides of a unit cube.

#include "camera.glsl"

uniform mat4 toWorld;

out vec3 position;
out vec4 clip;
out vec4 stream; // as WaterSheet has it: metres across, seconds along, how much shows, and the fall
flat out int isTop;

const int QUAD[6] = int[](0, 1, 2, 0, 2, 3);

#ifdef SHEET
layout(location = 0) in vec3 sheetCorner;
layout(location = 1) in vec4 sheetStream;

vec3 vertexPlace() {
    stream = sheetStream;
    return sheetCorner;
}
#elif defined(SEA)
// Square rings around the eye, each four times as wide as the last. One vast square would be too coarse nearby.
vec3 vertexPlace() {
    int corner = QUAD[gl_VertexID % 6];
    int ring = gl_VertexID / 24 + int(corner == 1 || corner == 2);
    int side = (gl_VertexID / 6 + int(corner >= 2)) % 4;
    vec2 outward = vec2(side < 2 ? 1.0 : -1.0, side == 0 || side == 3 ? 1.0 : -1.0);
    return vec3(outward * (ring == 0 ? 0.0 : exp2(2.0 * float(ring - 1))), 0.0).xzy;
}
#else
// Each corner is given as bits: 1 for x, 2 for y and 4 for z.
const int FACES[20] = int[](2, 6, 7, 3, 4, 5, 7, 6, 1, 0, 2, 3, 5, 1, 3, 7, 0, 4, 6, 2);

vec3 vertexPlace() {
    int corner = FACES[gl_VertexID / 6 * 4 + QUAD[gl_VertexID % 6]];
    vec3 place = vec3(corner & 1, corner >> 1 & 1, corner >> 2);
    // The box is shrunk by a hair, so that the terrain's own sides win where they coincide.
    place.xz = mix(vec2(1e-4), vec2(1.0 - 1e-4), place.xz);
    isTop = int(gl_VertexID < 6);
    return place;
}
#endif

void main() {
    isTop = 1;
    stream = vec4(0.0, 0.0, 1.0, 0.0);
    position = (toWorld * vec4(vertexPlace(), 1.0)).xyz;
    clip = toClip * vec4(position, 1.0);
    gl_Position = clip;
#ifdef RIVER
    // A river lies a hair in front of the lake or the sea whose level it shares.
    gl_Position = toClip * vec4(position + vec3(0.0, 0.002 + 2e-5 * length(position), 0.0), 1.0);
#endif
}
