// The ground. Its shadows are BAKED, or else come from the coarse map that also shades meshes.

#include "terrain_surface.glsl"
#include "terrain_holes.glsl"
#include "screen.glsl"

in vec3 position;
in vec3 fromEye;
in vec3 ground;
out vec4 result;

void main() {
    Surface surface = groundSurface(position, ground, fromEye, dFdx(fromEye), dFdy(fromEye));
    cutHoles(ground.xz);
#ifndef BAKED
    surface.sunVisibility = sunPastGround(position);
#endif
    // From below, as through a hole, it is dark earth.
    if (gl_FrontFacing == determinant(mat3(toWorld)) < 0.0) {
        surface = Surface(position, -surface.smoothNormal, -surface.smoothNormal, vec3(0.1, 0.07, 0.05), 0.0, 1.0, vec3(0.0), 0.0, 1.0, 0.0);
    }
    result = vec4(onScreen(shade(surface).rgb), 1.0);
}
