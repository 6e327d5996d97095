// A matt surface, packed into the four half floats of a sample until mesh_marked.comp lights it. No colour has a
// negative alpha. The other three hold 15 bits each, as numbers that are neither denormal nor infinite.

#include "packing.glsl"

struct Mark {
    vec3 colour;
    vec3 normal;
    float roughness; // from 0.5 to 1
    float translucency;
    float lift;      // in metres towards the camera
};

vec4 markOf(Mark mark) {
    uvec3 colour = uvec3(round(sqrt(clamp(mark.colour, 0.0, 1.0)) * 127.0));
    uint normal = uint(packDirection(mark.normal, 254.0));
    uint finish = uint(round(clamp(2.0 * mark.roughness - 1.0, 0.0, 1.0) * 15.0)) << 4 | uint(round(15.0 * mark.translucency));
    uvec3 bits = colour << 8 | uvec3(normal >> 8, normal & 255u, finish);
    uvec3 halves = (bits >> 14 << 15) + (bits & 0x3fffu) + 0x400u;
    return vec4(unpackHalf2x16(halves.x | halves.y << 16), unpackHalf2x16(halves.z).x, -exp2(clamp(mark.lift / 8.0, -13.0, 13.0)));
}

Mark markIn(vec4 stored) {
    uint first = packHalf2x16(stored.xy);
    uvec3 halves = uvec3(first & 0xffffu, first >> 16, packHalf2x16(vec2(stored.z, 0.0))) - 0x400u;
    uvec3 bits = halves >> 15 << 14 | halves & 0x3fffu;
    vec3 root = vec3(bits >> 8) / 127.0;
    return Mark(root * root, unpackDirection(float((bits.x & 255u) << 8 | bits.y & 255u), 254.0),
        0.5 + float(bits.z >> 4 & 15u) / 30.0, float(bits.z & 15u) / 15.0, 8.0 * log2(-stored.w));
}
