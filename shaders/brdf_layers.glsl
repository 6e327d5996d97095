// What glTF's extensions lay over the microfacet model: a tinted mirror image, sheen, a clear coat, and transmission.

#include "brdf.glsl"

struct Layers {
    vec3 glaze;         // the share that a non-metal mirrors head on
    float grazing;      // and at a grazing angle
    float transmission; // the share of the diffuse light that passes through instead
    vec3 sheen;
    float sheenRoughness;
    float coat;
    float coatRoughness;
    vec3 coatNormal;
};

// The terms with which a surface under its layers reflects light.
struct LayeredResponse {
    Response base;
    Response coat;
    float coated;     // the share of the light that the coat takes
    float sheenTaken; // the share of an even surround that white sheen reflects
    vec3 through;     // the share of the light from behind that passes
};

// Returns the logarithm of the masking of sheen, as fitted by Estevez and Kulla, "Production Friendly Microfacet Sheen
// BRDF", 2017.
float sheenFit(float cosine, float alpha) {
    float smoothness = square(1.0 - alpha);
    vec4 k = mix(vec4(21.5473, 3.82987, 0.19823, -1.97760), vec4(25.3245, 3.32435, 0.16801, -1.27393), smoothness);
    return k.x / (1.0 + k.y * pow(max(cosine, 1e-6), k.z)) + k.w * cosine + mix(-4.32054, -4.85967, smoothness);
}

float sheenMasking(float cosine, float alpha) {
    return exp(cosine < 0.5 ? sheenFit(cosine, alpha) : 2.0 * sheenFit(0.5, alpha) - sheenFit(1.0 - cosine, alpha));
}

// Returns the lobe of white sheen from the same paper, times pi.
float sheenLobe(vec3 normal, vec3 toEye, vec3 toLight, vec3 halfway, float roughness) {
    float alpha = square(max(roughness, 0.07));
    float lit = clamp(dot(normal, toLight), 1e-4, 1.0);
    float seen = clamp(dot(normal, toEye), 1e-4, 1.0);
    float density = (1.0 + 0.5 / alpha) * pow(max(1.0 - square(dot(normal, halfway)), 1e-6), 0.5 / alpha);
    return density * min(1.0 / ((1.0 + sheenMasking(seen, alpha) + sheenMasking(lit, alpha)) * 4.0 * seen * lit), 1.0);
}

// Returns the integral of that lobe, by a cubic that is within 0.04 of it from a roughness of 0.2.
float sheenAlbedo(float roughness, float cosine) {
    const mat4 FIT = mat4(3.6413, -13.3029, 20.0457, -9.6589, -16.0185, 73.0550, -110.8176, 54.3025,
        22.3050, -115.1787, 181.2720, -90.8258, -9.9461, 55.4351, -90.2614, 46.1306);
    return clamp(dot(powersOf(max(roughness, 0.07)), FIT * powersOf(sqrt(clamp(cosine, 0.05, 1.0)))), 0.0, 1.0);
}

LayeredResponse layeredResponse(vec3 toEye, vec3 normal, vec3 baseColour, float metallic, float roughness, Layers layers) {
    Response base = responseOf(toEye, normal, baseColour, metallic, roughness, layers.glaze, layers.grazing);
    float coated = layers.coat * fresnel(vec3(0.04), abs(dot(layers.coatNormal, toEye))).x;
    float sheenTaken = sheenAlbedo(layers.sheenRoughness, dot(normal, toEye));
    vec3 through = base.diffuse * layers.transmission * (1.0 - strongest(layers.sheen) * sheenTaken) * (1.0 - coated);
    base.diffuse *= 1.0 - layers.transmission;
    Response coat = responseOf(toEye, layers.coatNormal, vec3(1.0), 1.0, layers.coatRoughness, 1.0);
    return LayeredResponse(base, coat, coated, sheenTaken, through);
}

// Returns what the layers make of the light that the base reflects from one direction.
vec3 underDirect(vec3 base, vec3 normal, vec3 toLight, Layers layers, LayeredResponse response) {
    vec3 toEye = response.base.toEye;
    vec3 halfway = normalize(toEye + toLight + 1e-6);
    float taken = max(response.sheenTaken, sheenAlbedo(layers.sheenRoughness, dot(normal, toLight)));
    vec3 sheen = layers.sheen * sheenLobe(normal, toEye, toLight, halfway, layers.sheenRoughness) * max(dot(normal, toLight), 0.0);
    float coat = min(response.coated * highlight(layers.coatNormal, toEye, toLight, halfway, layers.coatRoughness), 8.0);
    return (base * (1.0 - strongest(layers.sheen) * taken) + sheen) * (1.0 - response.coated)
        + coat * max(dot(layers.coatNormal, toLight), 0.0);
}

// Returns the same for the light from all round, given the diffuse light and what lies where the coat mirrors.
vec3 underIndirect(vec3 base, vec3 diffuse, vec3 mirrored, Layers layers, LayeredResponse response) {
    vec3 below = base * (1.0 - strongest(layers.sheen) * response.sheenTaken) + layers.sheen * response.sheenTaken * diffuse;
    return mix(below, mirrored, response.coated);
}
