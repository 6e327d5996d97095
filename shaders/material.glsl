// The values of the standard material at a point of a mesh, for any fragment stage after mesh.vert.
// MAPS reads the base map, NORMAL_MAP that, and MORE_MAPS the others. CUT_OUT makes holes.

#include "colour_map.glsl"
#include "cover.glsl"
#include "mesh_point.glsl"

in MeshPoint { MESH_POINT(in) };

uniform vec4 baseColour;
uniform vec3 emissive;
uniform bool tintedEmission;
uniform float metallic;
uniform float roughness;
uniform float translucency;
uniform float alphaCutoff;

vec2 firstUv() {
#ifdef CONTINUOUS
    return vec2(dot(resting, restingAcross), dot(resting, restingDown));
#else
    return meshUv;
#endif
}

// The top two rows of a placement take (u, v, 1) into the image. Its last entry is the UV set.
vec4 readMap(sampler2D map, mat3 placement) {
    return texture(map, (placement * vec3(placement[2].z > 0.5 ? secondUv : firstUv(), 1.0)).xy);
}

#ifdef MAPS
uniform sampler2D baseMap;
uniform mat3 basePlacement;
#endif

#ifdef MORE_MAPS
uniform sampler2D emissiveMap;
uniform mat3 emissivePlacement;
uniform sampler2D metallicRoughnessMap;
uniform mat3 metallicRoughnessPlacement;
#endif

vec4 materialColour() {
    vec4 colour = baseColour;
#ifdef PAINTED
    colour.rgb = colour.rgb * (1.0 - paint.a) + paint.rgb;
#endif
#ifdef MAPS
    colour *= linearOf(readMap(baseMap, basePlacement));
#endif
    return colour * tint;
}

// Returns the metallic value and the roughness.
vec2 materialFinish() {
#ifdef MORE_MAPS
    return vec2(metallic, roughness) * readMap(metallicRoughnessMap, metallicRoughnessPlacement).bg;
#else
    return vec2(metallic, roughness);
#endif
}

uniform float transmission;
uniform sampler2D transmissionMap;
uniform mat3 transmissionPlacement;

float materialTransmission() {
#ifdef TRANSMISSION_MAP
    return transmission * readMap(transmissionMap, transmissionPlacement).r;
#else
    return transmission;
#endif
}

vec3 materialEmissive() {
    vec3 glow = tintedEmission ? emissive * tint.rgb : emissive;
#ifdef MORE_MAPS
    glow *= linearOf(readMap(emissiveMap, emissivePlacement)).rgb;
#endif
#ifdef PAINTED
    glow += paintGlow * materialColour().rgb;
#endif
    return glow;
}

// Discards the pixel where the material has a hole. Call it after reading textures, whose derivatives need the
// neighbouring pixels.
void cutOut() {
#if defined(CUT_OUT)
    float above = materialColour().a - alphaCutoff;
    float change = fwidth(above);
    // If all leaves covered the same samples first, a distant crown would stay half clear however many it had.
    int first = int(abs(above) * 4093.0) & 3;
    keepCover(change > 1e-4 ? clamp(above / change + 0.5, 0.0, 1.0) : step(0.0, above), 0.5, first);
#elif defined(FADES)
    keepCover(1.0, 0.5, 0);
#endif
}
