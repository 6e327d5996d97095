// Shows an impostor's pictures in the scene's light, or with SILHOUETTE only their shape.

#ifndef SILHOUETTE
#include "lighting.glsl"
#endif
#include "cover.glsl"
#include "impostor.glsl"

in CardPoint { CARD_POINT(in) };
out vec4 result;

// Both are multiplied by the cover, which is the alpha of the colours.
uniform sampler2D colourAtlas; // the colour's square root
uniform sampler2D normalAtlas; // the normal and the depth, from 0 to 1
uniform mat3 turnNormal;
uniform float roughness;
uniform float translucency;

vec4 blended(sampler2D atlas, float level) {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < PICTURES; i++) {
        vec2 place = vec2(across[i], down[i]);
        if (weights[i] > 0.0 && max(abs(place.x), abs(place.y)) < 1.0) {
            sum += weights[i] * textureLod(atlas, (vec2(columns[i], rows[i]) + 0.5 + 0.5 * place) / FRAMES, level);
        }
    }
    return sum;
}

void main() {
    // A picture must keep a few texels, or it would mix with its neighbours.
    float texels = 0.5 * FRAME_SIDE * sqrt(abs(dFdx(across.x) * dFdy(down.x) - dFdy(across.x) * dFdx(down.x)));
    float level = clamp(log2(texels + 1e-6) - 0.25, 0.0, 4.0);
    vec4 colour = blended(colourAtlas, level);
    // Each instance covers other samples, so that those behind it show through its gaps.
#ifdef SILHOUETTE
    const float grain = 0.9;
#else
    float grain = 0.2 * max(level - 0.5, 0.0);
#endif
    // A blurred picture spreads over the gaps between instances, so it is thinned a little.
    keepCover(colour.a * (1.0 - 0.04 * level), 0.5 + grain * (fract(dither() + 7.0 * shading.a) - 0.5), int(4.0 * shading.a));
#ifdef SILHOUETTE
    result = vec4(1.0);
#else
    vec4 form = blended(normalAtlas, level) / max(colour.a, 1e-3) * 2.0 - 1.0;
    vec3 normal = form.xyz + 2.0 * cross(turn.xyz, cross(turn.xyz, form.xyz) + turn.w * form.xyz);
    normal = normalize(turnNormal * normal + 1e-6);
#ifdef TRANSLUCENT
    // A short mean stands for leaves that look all ways, of which the sun always meets about as many.
    float lit = dot(normal, sunDirection);
    float evened = mix(0.45, lit, min(dot(form.xyz, form.xyz), 1.0));
    normal = evened * sunDirection + sqrt(1.0 - evened * evened) * normalize(normal - lit * sunDirection + 1e-6);
#endif
    Surface surface = plainSurface(position + form.w * depth, normal);
    vec3 root = colour.rgb / max(colour.a, 1e-3);
    surface.baseColour = root * root * shading.rgb;
    surface.roughness = roughness;
#ifdef TRANSLUCENT
    surface.translucency = translucency;
#endif
#ifdef MARK_PASS
    markedLift = form.w * length(depth);
#endif
    result = shade(surface);
#endif
}
