// Draws the environment's source behind the scene, or with MATTE marks the background as resolve.frag reads it.

#include "camera.glsl"
#include "environment_source.glsl"

uniform vec3 matteLight;

vec4 background(vec3 direction) {
#ifdef MATTE
    return vec4(matteLight, -1.0);
#else
    return vec4(behindFog(min(sourceLight(direction, length(dFdy(direction))), 6e4), direction), 0.0);
#endif
}

#ifndef SHADOW_CATCHER
in vec2 screen;
out vec4 result;

void main() {
    result = background(normalize(toRay * vec3(screen, 1.0)));
}
#endif
