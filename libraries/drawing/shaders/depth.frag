// Draws a mesh into a shadow map.

#include "material.glsl"

out vec4 result;

void main() {
    cutOut();
    result = vec4(1.0);
}
