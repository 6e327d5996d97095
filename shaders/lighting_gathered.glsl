// Reads the light and the shadows that were traced for each pixel before the materials are drawn.

#ifdef COMPUTE
ivec2 shadedPixel; // set by the shader's main
#else
#define shadedPixel ivec2(gl_FragCoord.xy)
#endif

#if defined(GATHERED_LIGHT) || defined(TRACED_SHADOWS)
uniform sampler2DArray gathered; // normal and distance, diffuse light, glossy light, then shadows in fours

float gatheredMisfit(ivec2 pixel, vec3 normal, float away) {
    vec4 guide = texelFetch(gathered, ivec3(pixel, 0), 0);
    return 8.0 * abs(guide.w - away) / away + 0.5 * (1.0 - dot(guide.xyz, normal));
}

// Returns the pixel whose traced light serves a surface. At an edge the pixel's centre may lie on another surface. Then
// a neighbour that lies on this one serves.
ivec2 gatheredPixel(Surface surface) {
    ivec2 here = shadedPixel;
    float away = min(length(surface.position), 6e4);
    float least = gatheredMisfit(here, surface.smoothNormal, away);
    ivec2 best = here;
    if (least > 0.03) {
        for (int i = 0; i < 4; i++) {
            ivec2 other = clamp(here + (i < 2 ? ivec2(2 * i - 1, 0) : ivec2(0, 2 * i - 5)), ivec2(0), textureSize(gathered, 0).xy - 1);
            float misfit = gatheredMisfit(other, surface.smoothNormal, away);
            best = misfit < least ? other : best;
            least = min(least, misfit);
        }
    }
    return best;
}
#else
ivec2 gatheredPixel(Surface surface) {
    return ivec2(0);
}
#endif

// Returns a light's traced shadow. Channel 0 is the sun's; a lamp that was not traced has none.
float tracedShadow(ivec2 pixel, int channel) {
#ifdef TRACED_SHADOWS
    return channel < 0 ? 1.0 : texelFetch(gathered, ivec3(pixel, 3 + (channel >> 2)), 0)[channel & 3];
#else
    return 1.0;
#endif
}

#ifdef VOXEL_CONES
#include "voxel_cones.glsl"
#endif

// Gives the diffuse and the glossy light at a surface. Each result is light from the voxels, and as alpha the share of
// the environment that is still to be added.
void voxelLightAt(Surface surface, vec3 bounce, ivec2 pixel, out vec4 diffuse, out vec4 glossy) {
    diffuse = vec4(0.0, 0.0, 0.0, 1.0);
    glossy = diffuse;
#if defined(GATHERED_LIGHT)
    diffuse = texelFetch(gathered, ivec3(pixel, 1), 0);
    glossy = texelFetch(gathered, ivec3(pixel, 2), 0);
#elif defined(VOXEL_CONES)
    // What is see-through, mirrored in water or seen by a probe has no pixel of its own, and makes do with few cones.
    vec3 start;
    float share = volumeShare(surface.position);
    if (share > 0.0 && coneStart(surface.position, surface.smoothNormal, start)) {
        glossy = mix(glossy, traceCone(start, bounce, 0.0), share);
#ifdef BLEND
        const int CONES = 2;
#else
        const int CONES = 12;
#endif
        vec3 sum = vec3(0.0);
        for (int i = 0; i < CONES; i++) {
            sum += coneLight(start, cosineDirection(surface.smoothNormal, (float(i) + 0.5) / float(CONES), float(i)), 0.0, 0.7);
        }
        diffuse = mix(diffuse, vec4(sum / float(CONES), 0.0), share);
    }
#endif
}
