// Estimates how much of the sky nearby surfaces hide, from the depth alone, at half the resolution. The reach is a
// share of the picture, so it suits a chair as well as a valley. After McGuire et al., "Scalable Ambient Obscurance",
// 2012.

#include "kernel.glsl"
#include "camera.glsl"
#include "scene_depth.glsl"

uniform float longestReach; // in metres; voxels see to all that is further

const int TAPS = 12;
const float NEAREST_TAP = 0.004; // in heights of the picture
const float FURTHEST_TAP = 0.11;
const float GOLDEN_ANGLE = 2.39996;

vec3 pointAt(ivec2 pixel) {
    return pointBehind((vec2(pixel) + 0.5) / vec2(textureSize(sceneDepth, 0)) * 2.0 - 1.0, depthAt(pixel));
}

// Returns the direction to the nearer of two opposite neighbours, which is the one on the same surface.
vec3 tangent(vec3 here, ivec2 pixel, ivec2 offset) {
    vec3 ahead = pointAt(pixel + offset) - here;
    vec3 behind = here - pointAt(pixel - offset);
    return normalize(dot(ahead, ahead) < dot(behind, behind) ? ahead : behind);
}

// Returns the share of the sky that stays open, and the depth's logarithm for the blur.
vec4 kernel(ivec2 cell) {
    ivec2 size = textureSize(sceneDepth, 0);
    ivec2 pixel = clamp(2 * cell, ivec2(1), max(size - 2, 1));
    float depth = depthAt(pixel);
    vec3 here = pointAt(pixel);
    vec3 normal = normalize(cross(tangent(here, pixel, ivec2(1, 0)), tangent(here, pixel, ivec2(0, 1))));
    float metresPerHeight = pictureHeight(depth);
    // Each pixel of a 4 by 4 block turns the spiral its own way; the blur then averages them.
    float turn = float((cell.x & 3) * 4 + (cell.y & 3));
    float furthest = clamp(longestReach / metresPerHeight, 2.0 * NEAREST_TAP, FURTHEST_TAP);
    float hidden = 0.0;
    for (int i = 0; i < TAPS; i++) {
        float reach = NEAREST_TAP * pow(furthest / NEAREST_TAP, (float(i) + turn / 16.0) / float(TAPS));
        float angle = GOLDEN_ANGLE * float(i) + turn * 2.74889;
        ivec2 tap = clamp(pixel + ivec2(reach * float(size.y) * vec2(cos(angle), sin(angle))), ivec2(0), size - 1);
        vec3 offset = pointAt(tap) - here;
        float away = max(length(offset), 1e-9);
        float near = 1.0 - smoothstep(2.0, 5.0, away / ((reach + 0.01) * metresPerHeight));
        // The bias keeps rounding, which differs between drivers, from counting as an obstacle.
        hidden += max((dot(offset, normal) - 5e-4 * metresPerHeight) / away - 0.05, 0.0) * near;
    }
    return vec4(depth < 1e10 ? 1.0 - min(3.0 * hidden / float(TAPS), 0.85) : 1.0, log2(depth), 0.0, 1.0);
}
