// Baked shadows: four bytes a sample say between which angles of its path the sun is visible.

uniform usampler2DArray shadowsPages;
uniform float sunAngle; // 0 at sunrise, 255 at sunset
uniform float sweptTexels; // per sample, where one layer of swept shadows stands in for the pages; otherwise 0

const float SOFTNESS = 0.05 / 3.14159265 * 255.0;

// Returns how far inside an interval the sun is, for four samples. The horizon itself is no boundary.
vec4 insideInterval(uvec4 values) {
    vec4 from = vec4(values & 255u);
    vec4 to = vec4(values >> 8 & 255u);
    vec4 inside = min(sunAngle - from + 255.0 * step(from, vec4(0.0)), to - sunAngle + 255.0 * step(255.0, to));
    return mix(vec4(-255.0), inside, lessThan(from, to));
}

// Returns the share of the sun that reaches a point. It interpolates the margins of insideInterval and not the light,
// so that an edge stays sharp between samples.
float bakedSun(vec2 pageTexel, vec2 samplePlace) {
    vec2 lastTexel = vec2(textureSize(shadowsPages, 0).xy) - 1.001;
    vec2 texel = sweptTexels > 0.0 ? clamp(samplePlace * sweptTexels, vec2(0.0), lastTexel) : pageTexel;
    ivec3 corner = ivec3(texel, sweptTexels > 0.0 ? 0.0 : page.w);
    uvec4 values = uvec4(
        texelFetch(shadowsPages, corner, 0).r,
        texelFetch(shadowsPages, corner + ivec3(1, 0, 0), 0).r,
        texelFetch(shadowsPages, corner + ivec3(0, 1, 0), 0).r,
        texelFetch(shadowsPages, corner + ivec3(1, 1, 0), 0).r);
    vec4 margins = clamp(max(insideInterval(values), insideInterval(values >> 16)), -1.5 * SOFTNESS, 1.5 * SOFTNESS);
    vec2 f = fract(texel);
    vec2 rows = mix(margins.xz, margins.yw, f.x);
    return smoothstep(-0.5 * SOFTNESS, 0.5 * SOFTNESS, mix(rows.x, rows.y, f.y));
}
