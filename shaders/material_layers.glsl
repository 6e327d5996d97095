// The layers of the standard material. Each of their maps is read only under a define of its own, since all of them
// together would take more samplers than some drivers have.

#include "brdf_layers.glsl"
#include "material_normal.glsl"

uniform float ior;
uniform float specular;
uniform vec3 specularColour;
uniform vec3 sheenColour;
uniform float sheenRoughness;
uniform float clearcoat;
uniform float clearcoatRoughness;
uniform float clearcoatNormalScale;
uniform sampler2D specularMap, specularColourMap, sheenColourMap, sheenRoughnessMap;
uniform mat3 specularPlacement, specularColourPlacement, sheenColourPlacement, sheenRoughnessPlacement;
uniform sampler2D clearcoatMap, clearcoatRoughnessMap, clearcoatNormalMap;
uniform mat3 clearcoatPlacement, clearcoatRoughnessPlacement, clearcoatNormalPlacement;

Layers materialLayers() {
    Layers layers = Layers(specularColour, specular, materialTransmission(), sheenColour, sheenRoughness, clearcoat,
        clearcoatRoughness, smoothNormal());
#ifdef SPECULAR_MAP
    layers.grazing *= readMap(specularMap, specularPlacement).a;
#endif
#ifdef SPECULAR_COLOUR_MAP
    layers.glaze *= readMap(specularColourMap, specularColourPlacement).rgb;
#endif
#ifdef SHEEN_COLOUR_MAP
    layers.sheen *= readMap(sheenColourMap, sheenColourPlacement).rgb;
#endif
#ifdef SHEEN_ROUGHNESS_MAP
    layers.sheenRoughness *= readMap(sheenRoughnessMap, sheenRoughnessPlacement).a;
#endif
#ifdef CLEARCOAT_MAP
    layers.coat *= readMap(clearcoatMap, clearcoatPlacement).r;
#endif
#ifdef CLEARCOAT_ROUGHNESS_MAP
    layers.coatRoughness *= readMap(clearcoatRoughnessMap, clearcoatRoughnessPlacement).g;
#endif
#ifdef CLEARCOAT_NORMAL_MAP
    vec3 bump = readMap(clearcoatNormalMap, clearcoatNormalPlacement).xyz * 2.0 - 1.0;
    layers.coatNormal = leaning(bump, vec2(clearcoatNormalScale), clearcoatNormalPlacement);
#endif
    layers.glaze = min(square((ior - 1.0) / (ior + 1.0)) * layers.glaze, 1.0) * layers.grazing;
    return layers;
}
