// Draws the environment's source behind the scene.

#include "camera.glsl"
#include "environment_source.glsl"

in vec2 screen;
out vec4 result;

void main() {
    vec3 direction = normalize(toRay * vec3(screen, 1.0));
    result = vec4(min(sourceLight(direction, length(dFdy(direction))), 6e4), 0.0);
}
