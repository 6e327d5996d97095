// The microfacet model of glTF.

#include "sampling.glsl"

// Returns the specular lobe: GGX (Walter et al., 2007) times the height-correlated Smith term (Heitz, 2014), times pi.
float highlight(vec3 normal, vec3 toEye, vec3 toLight, vec3 halfway, float roughness) {
    float alpha = square(max(roughness, 0.06));
    float lit = max(dot(normal, toLight), 1e-4);
    float seen = max(dot(normal, toEye), 1e-4);
    vec2 spread = sqrt(mix(vec2(seen * seen, lit * lit), vec2(1.0), alpha * alpha));
    return facetDensity(max(dot(normal, halfway), 0.0), alpha) * 0.5 / dot(vec2(lit, seen), spread);
}

// Approximates Fresnel's reflectance (Schlick, 1994).
vec3 fresnel(vec3 headOn, float cosine) {
    float away = 1.0 - clamp(cosine, 0.0, 1.0);
    return mix(headOn, vec3(1.0), square(square(away)) * away);
}

float strongest(vec3 colour) {
    return max(colour.r, max(colour.g, colour.b));
}

vec4 powersOf(float x) {
    return vec4(1.0, x, x * x, x * x * x);
}

// Returns the share of uniform surrounding light that one facet mirrors, where the head-on share is 1 and where it is
// 0. These are cubics fitted to the integrals, which spares the usual table its sampler.
vec2 facetAlbedo(float roughness, float seen) {
    const mat4 WHITE = mat4(0.8165, 0.0271, 2.4340, -2.2837, 0.9062, -5.8078, 1.1322, 2.9553,
        -1.2807, 12.0618, -15.1021, 4.2836, 0.5458, -5.8716, 9.3446, -3.8575);
    const mat4 BLACK = mat4(0.0008, 0.0065, -0.0218, 0.0150, -0.0497, -0.3382, 1.3703, -1.0030,
        0.4246, 4.2530, -12.5588, 8.0408, 0.8361, -7.3098, 14.4213, -8.0310);
    float cosine = clamp(seen, 0.02, 1.0);
    float white = clamp(dot(powersOf(roughness * sqrt(roughness)), WHITE * powersOf(sqrt(cosine))), 0.2, 1.0);
    return vec2(white, clamp(dot(powersOf(roughness), BLACK * powersOf(square(1.0 - cosine))), 0.0, white));
}

// The terms with which a surface reflects light.
struct Response {
    vec3 toEye;
    vec3 diffuse;
    vec3 headOn;     // the mirrored share at normal incidence
    float grazing;   // and at a grazing angle
    vec3 mirrored;   // the mirrored share of an even surround
    vec3 scattering; // makes up for light that meets several facets
    vec3 bounce;     // the middle of what it mirrors
    float blur;      // the roughness with which to look there
};

// Returns the response of a blend of a metal and a non-metal, each of which keeps all the light that it does not absorb
// (Turquin, "Practical Multiple Scattering Compensation for Microfacet Models", 2019). The non-metal mirrors the share
// glaze head on, and the share grazing at a grazing angle.
Response responseOf(vec3 toEye, vec3 normal, vec3 baseColour, float metallic, float roughness, vec3 glaze, float grazing) {
    vec2 albedo = facetAlbedo(roughness, dot(normal, toEye));
    float lost = 1.0 / albedo.x - 1.0;
    vec3 coat = mix(vec3(albedo.y * grazing), albedo.xxx, glaze) * (1.0 + glaze * lost);
    vec3 metal = mix(vec3(albedo.y), albedo.xxx, baseColour) * (1.0 + baseColour * lost);
    vec3 headOn = mix(glaze, baseColour, metallic);
    vec3 mirrored = mix(coat, metal, metallic);

    // A rough surface mirrors what lies nearer its normal (Lagarde and de Rousiers, "Moving Frostbite to PBR", 2014).
    // The part that Fresnel's term adds stays in the mirror direction, and looks about half as rough.
    float alpha = square(roughness);
    float byFresnel = albedo.y * (1.0 - luminance(headOn)) / mix(albedo.y + 1e-6, albedo.x, luminance(headOn));
    float bend = (1.0 - (1.0 - alpha) * (sqrt(max(1.0 - alpha, 0.0)) + alpha)) * (1.0 - byFresnel);
    return Response(toEye, baseColour * (1.0 - strongest(coat)) * (1.0 - metallic), headOn, mix(grazing, 1.0, metallic), mirrored,
        1.0 + headOn * lost, normalize(mix(reflect(-toEye, normal), normal, bend)), roughness * (1.0 - 0.5 * byFresnel));
}

// Returns the response where the non-metal has an index of refraction of 1.5, and specular multiplies what it mirrors.
Response responseOf(vec3 toEye, vec3 normal, vec3 baseColour, float metallic, float roughness, float specular) {
    return responseOf(toEye, normal, baseColour, metallic, roughness, vec3(min(0.04 * specular, 1.0)), min(specular, 1.0));
}
