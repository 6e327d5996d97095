// Shows what lies behind a material that transmits. Thin, smooth glass tints the picture as it is, so any number of
// panes add up. Thick or rough glass reads a copy of the picture instead, where its bent ray leaves it.

#include "material_surface.glsl"

uniform float thickness;
uniform sampler2D thicknessMap;
uniform mat3 thicknessPlacement;
uniform float attenuationDistance; // 0 for none
uniform vec3 attenuationColour;
uniform bool hasBehind;
uniform sampler2D behind;

// Returns the copy of the picture round a point in space. Four taps round off the squares of a coarse mip level.
vec4 pictureAt(vec3 point, float level) {
    vec4 clip = toClip * vec4(point, 1.0);
    vec2 place = clip.xy / max(clip.w, 1e-6) * 0.5 + 0.5;
    vec2 spread = 0.5 * (exp2(level) - 1.0) / vec2(textureSize(behind, 0));
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        sum += textureLod(behind, place + spread * vec2((i & 1) * 2 - 1, (i & 2) - 1), level);
    }
    return 0.25 * sum;
}

float untinted(vec3 through) {
    return min(through.r, min(through.g, through.b));
}

// Gives the light to add to the picture, and the share of the picture that stays.
void finishGlass(Surface surface, out vec4 added, out vec4 kept) {
    float depth = thickness * enlargement;
#ifdef THICKNESS_MAP
    depth *= readMap(thicknessMap, thicknessPlacement).g;
#endif
    added = finished(surface);
    vec3 through = layered.through;
    if (attenuationDistance > 0.0) {
        through *= pow(max(attenuationColour, 1e-9), vec3(depth / attenuationDistance));
    }
    // Alpha carries the share of a matte background that shows (see resolve.frag). What glass tints of it is its own.
    float matte = 0.0;
    if (hasBehind) {
        // The blur is that of Khronos's sample viewer.
        float level = log2(float(textureSize(behind, 0).x)) * surface.roughness * clamp(2.0 * ior - 2.0, 0.0, 1.0);
        float copied = thickness > 0.0 ? 1.0 : min(level, 1.0);
        vec3 exit = surface.position + depth * refract(-layered.base.toEye, surface.normal, 1.0 / ior);
        vec4 seen = copied * pictureAt(exit, thickness > 0.0 ? level : max(level, 1.0));
        added.rgb += through * seen.rgb;
        matte = untinted(through) * min(seen.a, 0.0);
        through *= 1.0 - copied;
    }
#ifdef BLEND
    through = mix(vec3(1.0), through, added.a);
    added.rgb *= added.a;
    matte *= added.a;
#endif
    added.a = matte;
    kept = vec4(through, untinted(through));
}
