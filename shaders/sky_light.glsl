// The light from far away, as a gradient that follows the sky.

#include "atmosphere.glsl"

// Returns the light that the sky and the ground cast on a surface.
vec3 ambientLight(vec3 normal) {
    float sunward = square(0.5 + 0.5 * dot(normal, sunDirection));
    return mix(groundLight, skyLight, 0.5 + 0.5 * normal.y) * (0.75 + 0.55 * sunward) + 0.4 * glowColour * sunward;
}

vec3 surroundings(vec3 direction, float roughness) {
    return mix(skyColour(direction), ambientLight(direction), roughness);
}
