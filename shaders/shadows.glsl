// Works out how much of the sun reaches a point, from 0 to 1.

#include "sampling.glsl"

const int MOST_CASCADES = 4;

uniform sampler2DArrayShadow shadowMaps;
uniform int cascadeCount; // each covers less than the one before
uniform mat4 toShadowMap[MOST_CASCADES];
uniform float shadowTexel[MOST_CASCADES]; // in metres

#include "ground_shade.glsl"

// Filters a shadow map with a 3 by 3 tent, made from four bilinear comparisons (Castano, "Shadow Mapping Summary",
// 2013).
float filteredShadow(sampler2DArrayShadow maps, vec3 place, float layer) {
    float size = float(textureSize(maps, 0).x);
    vec2 texel = place.xy * size + 0.5;
    vec2 f = fract(texel);
    vec2 corner = floor(texel) - 0.5;
    vec2 w0 = 3.0 - 2.0 * f;
    vec2 w1 = 1.0 + 2.0 * f;
    vec2 p0 = (corner + (2.0 - f) / w0 - 1.0) / size;
    vec2 p1 = (corner + f / w1 + 1.0) / size;
    return (w0.x * w0.y * texture(maps, vec4(p0, layer, place.z))
        + w1.x * w0.y * texture(maps, vec4(p1.x, p0.y, layer, place.z))
        + w0.x * w1.y * texture(maps, vec4(p0.x, p1.y, layer, place.z))
        + w1.x * w1.y * texture(maps, vec4(p1, layer, place.z))) / 16.0;
}

float sunPastMeshes(vec3 position, vec3 normal) {
    vec3 place = vec3(0.0);
    float layer = -1.0;
    for (int i = 0; i < cascadeCount; i++) {
        // Stepping off the surface keeps it from shadowing itself.
        vec3 candidate = (toShadowMap[i] * vec4(position + 1.6 * shadowTexel[i] * normal, 1.0)).xyz;
        if (all(lessThan(abs(candidate.xy - 0.5), vec2(0.498)))) {
            place = vec3(candidate.xy, min(candidate.z, 0.9999));
            layer = float(i);
        }
    }
    return layer < 0.0 ? 1.0 : filteredShadow(shadowMaps, place, layer);
}
