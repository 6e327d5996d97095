// Makes the top and the four sides of a unit cube.

#include "camera.glsl"

uniform mat4 toWorld;

out vec3 position;
out vec4 clip;
flat out int isTop;

// Each corner is given as bits: 1 for x, 2 for y and 4 for z.
const int FACES[20] = int[](2, 6, 7, 3, 4, 5, 7, 6, 1, 0, 2, 3, 5, 1, 3, 7, 0, 4, 6, 2);
const int QUAD[6] = int[](0, 1, 2, 0, 2, 3);

void main() {
    int corner = FACES[gl_VertexID / 6 * 4 + QUAD[gl_VertexID % 6]];
    vec3 place = vec3(corner & 1, corner >> 1 & 1, corner >> 2);
    // The box is shrunk by a hair, so that the terrain's own sides win where they coincide.
    place.xz = mix(vec2(1e-4), vec2(1.0 - 1e-4), place.xz);
    isTop = int(gl_VertexID < 6);
    position = (toWorld * vec4(place, 1.0)).xyz;
    clip = toClip * vec4(position, 1.0);
    gl_Position = clip;
}
