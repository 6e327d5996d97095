// The light from far away: a prefiltered cubemap, or else a gradient that follows the sky.

#include "atmosphere.glsl"

#ifdef ENVIRONMENT
uniform samplerCube environment; // level i of n is blurred for the roughness (i / n)^1.5, so the last is diffuse light
uniform float lastEnvironmentLevel;

vec3 ambientLight(vec3 normal) {
    return textureLod(environment, normal, lastEnvironmentLevel).rgb;
}

vec3 surroundings(vec3 direction, float roughness) {
    return textureLod(environment, direction, lastEnvironmentLevel * pow(max(roughness, 1e-6), 2.0 / 3.0)).rgb;
}
#else
#include "sky_light.glsl"
#endif
