// The terrain's material at a point of the current page.

#include "lighting.glsl"
#include "terrain_page.glsl"
#include "terrain_occlusion.glsl"
#include "terrain_templates.glsl"
#include "terrain_overlay.glsl"
#ifdef STRIPS
#include "terrain_strips.glsl"
#endif

uniform sampler2DArray slopePages;
uniform bool isAnisotropic;

// Varies a colour in broad patches, a little drier or lusher, as real ground has.
vec3 weathered(vec3 colour, Spot spot) {
    vec2 size = lastSample * gridScale.xz;
    float period = max(0.55 * sqrt(size.x * size.y), 200.0);
    mat3x2 project = mat3x2(1.0, 0.0, 0.6, 0.6, 0.0, 1.0) / period;
    vec2 uv = project * spot.place;
    vec2 alongX = project * spot.perPixelX;
    vec2 alongY = project * spot.perPixelY;
    vec2 patches = textureGrad(noiseMap, uv, alongX, alongY).rg
        + 0.7 * textureGrad(noiseMap, 5.3 * uv.yx, 5.3 * alongX.yx, 5.3 * alongY.yx).rg - 0.85;
    patches *= clamp(6000.0 / period, 0.3, 1.0);
    // Only what is green dries out, and snow and other pale ground stay clean.
    float green = clamp(4.0 * (1.0 - colour.r / max(colour.g, 1e-4)), 0.15, 1.0);
    vec3 change = (1.0 + 0.8 * patches.x) * (1.0 + green * patches.y * vec3(0.9, 0.2, 0.0));
    return colour * mix(max(change, 0.3), vec3(1.0), smoothstep(0.1, 0.5, colour.b));
}

#ifdef TINTS
uniform usampler2DArray tintsPages;

vec3 tintOf(ivec3 texel) {
    return 1.0 - unpackUnorm4x8(texelFetch(tintsPages, texel, 0).r).bgr;
}

vec3 tintAt(vec2 texel) {
    ivec3 corner = ivec3(texel, page.w);
    vec2 f = fract(texel);
    return fromSrgb(mix(mix(tintOf(corner), tintOf(corner + ivec3(1, 0, 0)), f.x),
        mix(tintOf(corner + ivec3(0, 1, 0)), tintOf(corner + ivec3(1, 1, 0)), f.x), f.y));
}
#endif

// Returns the ground's surface at a point. The x and z of ground are in samples; fromEye and the two steps per pixel
// run along the terrain's own axes, in metres.
Surface groundSurface(vec3 position, vec3 ground, vec3 fromEye, vec3 perPixelX, vec3 perPixelY) {
    // At a triangle's edge the pixel's centre may lie outside the page.
    vec2 texel = clamp(toPage(ground.xz), 0.0, PAGE_SIDE - 1.001);
    vec2 slope = textureLod(slopePages, vec3((texel + 0.5) / PAGE_SIDE, page.w), 0.0).rg;
    vec3 up = normalize(vec3(-slope.x, 1.0, -slope.y));
    // Without anisotropic filtering, a slanted view would blur along both axes; this evens the two steps out halfway.
    vec2 steps = vec2(length(perPixelX), length(perPixelY));
    float sharpen = isAnisotropic ? 1.0 : max(sqrt(min(steps.x, steps.y) / max(max(steps.x, steps.y), 1e-9)), 0.4);
    Spot spot = Spot(ground * vec3(gridScale.x, 1.0, gridScale.z), sharpen * perPixelX, sharpen * perPixelY,
        projectionShares(up), focus > 0.0 ? clearance : length(fromEye));
    Cover cover = readCover(texel, spot);
    if (doubleSampling) {
        cover.colour = weathered(cover.colour, spot);
    }
    cover = overlaid(cover, spot);
#ifdef STRIPS
    cover = withStrips(cover, spot);
#endif
#ifdef TINTS
    cover.colour *= tintAt(texel);
#endif
    vec3 bumped = up + cover.tilt - up * dot(up, cover.tilt);
    return Surface(position, normalize(turnNormal * bumped), normalize(turnNormal * up), cover.colour,
        0.0, cover.roughness, vec3(0.0), bakedSun(texel, ground.xz), 1.0, 1.0);
}
