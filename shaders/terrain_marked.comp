// Shades the samples that terrain_mark.frag marked: once for each stretch of ground in a pixel.

#include "terrain_surface.glsl"
#include "marked.glsl"

uniform mat3 turnBack;

// Returns how nearness changes over a pixel, on the side where the ground goes on unbroken.
float nearnessStep(ivec2 pixel, ivec2 along, int index) {
    float here = nearnessAt(pixel, index);
    float ahead = nearnessAt(pixel + along, index) - here;
    float behind = here - nearnessAt(pixel - along, index);
    bool isFirst = dot(vec2(pixel), vec2(along)) == 0.0;
    bool isLast = any(greaterThanEqual(pixel + along, textureSize(depths)));
    return clamp(isFirst || !isLast && abs(ahead) < abs(behind) ? ahead : behind, -0.5 * here, 0.5 * here);
}

vec4 shadeGround(ivec2 pixel, int index, float nearness) {
    vec2 perPixel = 2.0 / vec2(textureSize(depths));
    vec3 position = markedPoint(nearness);
    vec3 alongX = (toRay[0] * perPixel.x - position * nearnessStep(pixel, ivec2(1, 0), index)) / nearness;
    vec3 alongY = (toRay[1] * perPixel.y - position * nearnessStep(pixel, ivec2(0, 1), index)) / nearness;
    vec3 fromEye = turnBack * position;
    vec3 ground = fromEye + eyeRest;
    ground.xz = ground.xz / gridScale.xz + eyeSample;
    return shade(groundSurface(position, ground, fromEye, turnBack * alongX, turnBack * alongY));
}

void main() {
    vec4 nearness = markedSamples();
    while (nearness != vec4(0.0)) {
        float nearest = max(max(nearness.x, nearness.y), max(nearness.z, nearness.w));
        int index = nearness.x == nearest ? 0 : nearness.y == nearest ? 1 : nearness.z == nearest ? 2 : 3;
        vec4 together = step(0.98 * nearest, nearness);
        vec4 mark = imageLoad(colours, shadedPixel, index);
        page = vec4(mark.xy * PAGE_CELLS, mark.z, -1.0 - mark.w);
        store(shadeGround(shadedPixel, index, dot(nearness, together) / dot(together, vec4(1.0))), together);
        nearness *= 1.0 - together;
    }
}
