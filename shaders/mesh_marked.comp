// Shades the samples that meshes marked in MARK_PASS: once for each different mark in a pixel.

#define TRANSLUCENT
#include "lighting.glsl"
#include "marked.glsl"
#include "mesh_mark.glsl"

void main() {
    vec4 nearness = markedSamples();
    mat4 marks = mat4(0.0);
    for (int i = 0; i < SAMPLES; i++) {
        marks[i] = nearness[i] > 0.0 ? imageLoad(colours, AT_SAMPLE(i)) : vec4(0.0);
    }
    while (nearness != vec4(0.0)) {
        int first = nearness.x > 0.0 ? 0 : nearness.y > 0.0 ? 1 : nearness.z > 0.0 ? 2 : 3;
        vec4 stored = first == 0 ? marks[0] : first == 1 ? marks[1] : first == 2 ? marks[2] : marks[3];
        vec4 together = vec4(0.0);
        for (int i = 0; i < SAMPLES; i++) {
            together[i] = marks[i] == stored && abs(nearness[i] / nearness[first] - 1.0) < 0.02 ? 1.0 : 0.0;
        }
        together[first] = 1.0;
        Mark mark = markIn(stored);
        vec3 position = markedPoint(dot(nearness, together) / dot(together, vec4(1.0)));
        Surface surface = plainSurface(position - normalize(position) * mark.lift, mark.smoothNormal);
        surface.normal = mark.normal;
        surface.baseColour = mark.colour;
        surface.roughness = mark.roughness;
        surface.translucency = mark.translucency;
        store(shade(surface), together);
        nearness *= 1.0 - together;
    }
}
