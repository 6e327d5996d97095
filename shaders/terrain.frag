#include "terrain_surface.glsl"
#include "terrain_holes.glsl"

in vec3 position;
in vec3 fromEye;
in vec3 ground;
out vec4 result;

void main() {
    Surface surface = groundSurface(position, ground, fromEye, dFdx(fromEye), dFdy(fromEye));
    cutHoles(ground.xz);
    result = shade(surface);
}
