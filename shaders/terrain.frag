#include "terrain_surface.glsl"

in vec3 position;
in vec3 fromEye;
in vec3 ground;
out vec4 result;

void main() {
    result = shade(groundSurface(position, ground, fromEye, dFdx(fromEye), dFdy(fromEye)));
}
