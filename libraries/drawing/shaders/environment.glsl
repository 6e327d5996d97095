// The light from far away: that of a PANORAMA, or else the gradient that follows the sky.

#include "environment_source.glsl"

#ifdef PANORAMA
uniform sampler2DArray blurredPanorama; // layer i of n is blurred for the roughness i / n, so the last is diffuse light

vec3 surroundings(vec3 direction, float roughness) {
    vec2 uv = panoramaPlace(toSource * direction);
    float layer = clamp(roughness, 0.0, 1.0) * float(textureSize(blurredPanorama, 0).z - 1);
    return graded(mix(textureLod(blurredPanorama, vec3(uv, floor(layer)), 0.0).rgb,
        textureLod(blurredPanorama, vec3(uv, ceil(layer)), 0.0).rgb, fract(layer)));
}

vec3 ambientLight(vec3 normal) {
    return surroundings(normal, 1.0);
}
#else
#include "sky_light.glsl"
#endif
