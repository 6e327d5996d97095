// Shows the background, darkened by the share of its light that a matt surface here loses to shadows.

#define SHADOW_CATCHER
#include "lighting.glsl"
#include "material_normal.glsl"
#include "exposure.glsl"
#if defined(MATTE) || defined(PANORAMA) || defined(FACES) || defined(EVEN)
#include "background.frag"
#else
#include "sky.frag"
#endif

out vec4 result;

float litShare(Surface surface) {
    ivec2 pixel = gatheredPixel(surface);
    vec4 bounced;
    vec4 glossy;
    voxelLightAt(surface, surface.normal, pixel, bounced, glossy);
    float open = luminance(ambientLight(surface.normal));
    float lost = max(open * (1.0 - bounced.a) - luminance(bounced.rgb), 0.0);
    float sun = sunShare * luminance(sunLight) * max(dot(surface.normal, sunDirection), 0.0);
    open += sun;
    lost += sun * (1.0 - surface.sunVisibility * tracedShadow(pixel, 0) * sunPastMeshes(surface.position, surface.normal));
#ifdef LAMPS
    for (int i = 0; i < lampCount; i++) {
        vec3 toLamp = lampPlaces[i].xyz - surface.position;
        float lamp = luminance(lampLights[i].rgb) * lampIrradiance(i, toLamp, surface.normal, 0.0);
        open += lamp;
        lost += lamp * (1.0 - lampPastMeshes(i, toLamp, surface.normal) * tracedShadow(pixel, int(lampShadows[i].z)));
    }
#endif
    return 1.0 - lost / max(open, 1e-6);
}

void main() {
    float lit = litShare(plainSurface(position, smoothNormal()));
    result = lit * background(normalize(position));
#ifndef MATTE
    result.a = CAUGHT_OCCLUSION / max(lit, CAUGHT_OCCLUSION);
#endif
}
