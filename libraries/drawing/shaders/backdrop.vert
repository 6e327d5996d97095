// Covers the picture, behind all else.

#include "camera.glsl"

in vec3 inPosition;
out vec3 ray;

void main() {
    ray = vec3((inPosition.xy + projection[2].xy) / vec2(projection[0].x, projection[1].y), -1.0) * mat3(toView);
    gl_Position = vec4(inPosition.xy, 0.999999, 1.0);
}
