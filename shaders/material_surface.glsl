// The standard material as a Surface. Other kinds of material start from it.

#include "lighting.glsl"
#include "material_normal.glsl"
#ifdef LAYERS
#include "material_layers.glsl"
#endif

#ifdef MORE_MAPS
uniform sampler2D occlusionMap;
uniform mat3 occlusionPlacement;
uniform float occlusionStrength;
#endif

Surface standardSurface() {
    Surface surface = plainSurface(position, smoothNormal());
    vec4 bumped = mappedNormal();
    surface.normal = bumped.xyz;
    surface.baseColour = materialColour().rgb;
    surface.emissive = materialEmissive();
    vec2 finish = materialFinish();
    surface.metallic = finish.x;
    surface.roughness = finish.y;
#ifdef TRANSLUCENT
    surface.translucency = translucency;
#endif
#ifdef LAYERS
    surface.layers = materialLayers();
#endif
#ifdef MORE_MAPS
    surface.occlusion = mix(1.0, readMap(occlusionMap, occlusionPlacement).r, occlusionStrength);
#endif
#ifdef NORMAL_MAP
    // Bumps that have faded live on as roughness, so their highlights do not shimmer.
    float alpha = surface.roughness * surface.roughness;
    surface.roughness = sqrt(sqrt(min(alpha * alpha + 2.0 * bumped.w, 1.0)));
#endif
    return surface;
}

// Returns the colour that a material's main function writes. With BLEND, alpha is the opacity.
vec4 finished(Surface surface) {
    float opacity = materialColour().a;
    cutOut();
    vec4 light = shade(surface);
#ifdef BLEND
    light.a = clamp(opacity, 0.0, 1.0);
#endif
    return light;
}
