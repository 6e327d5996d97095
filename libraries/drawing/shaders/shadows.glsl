// Works out how much of the sun reaches a point, from 0 to 1.

#include "sampling.glsl"

uniform sampler2DShadow nearShadows;
uniform sampler2DShadow middleShadows;
uniform sampler2DShadow farShadows;
uniform mat4 toNearShadows;
uniform mat4 toMiddleShadows;
uniform mat4 toFarShadows;
uniform vec3 shadowTexels; // of each map in metres, or 0 without shadows

#include "ground_shade.glsl"

float filteredShadow(sampler2DShadow map, vec3 place) {
    float reach = 0.6 / float(textureSize(map, 0).x);
    float sum = 0.0;
    for (int i = 0; i < 4; i++) {
        sum += textureLod(map, vec3(place.xy + reach * (2.0 * vec2(i & 1, i >> 1) - 1.0), min(place.z, 0.9999)), 0.0);
    }
    return 0.25 * sum;
}

// Gives a point's place in a map, and returns how far that is from the middle. The edge is at 0.5.
float offCentre(mat4 toMap, float texel, vec3 position, vec3 normal, out vec3 place) {
    // Stepping off the surface keeps it from shadowing itself.
    place = (toMap * vec4(position + 1.6 * texel * normal, 1.0)).xyz;
    return max(abs(place.x - 0.5), abs(place.y - 0.5));
}

float sunPastMeshes(vec3 position, vec3 normal) {
    vec3 place;
    if (shadowTexels.x == 0.0) {
        return 1.0;
    } else if (offCentre(toNearShadows, shadowTexels.x, position, normal, place) < 0.498) {
        return filteredShadow(nearShadows, place);
    } else if (offCentre(toMiddleShadows, shadowTexels.y, position, normal, place) < 0.498) {
        return filteredShadow(middleShadows, place);
    }
    float beyond = smoothstep(0.45, 0.498, offCentre(toFarShadows, shadowTexels.z, position, normal, place));
    return beyond < 1.0 ? mix(filteredShadow(farShadows, place), 1.0, beyond) : 1.0;
}
