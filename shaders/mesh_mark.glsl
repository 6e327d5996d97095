// A matt surface, packed into the four half floats of a sample until mesh_marked.comp lights it. No colour has a
// negative alpha. So the alpha holds 14 bits and the others 15, as numbers that are neither denormal nor infinite.

#include "packing.glsl"

const uint LIFTED = 0x2000u;
const float STEPS_A_METRE = 64.0;

struct Mark {
    vec3 colour;
    vec3 normal;
    vec3 smoothNormal;
    float roughness; // from 0.25 to 1
    float translucency;
    float lift;      // in metres towards the camera. A mark that has one cannot have a smooth normal of its own.
};

vec4 markOf(Mark mark) {
    uvec3 colour = uvec3(round(sqrt(clamp(mark.colour, 0.0, 1.0)) * 127.0));
    uint normal = uint(packDirection(mark.normal, 254.0));
    uint finish = uint(round(clamp(20.0 * mark.roughness - 5.0, 0.0, 15.0))) << 4 | uint(round(15.0 * mark.translucency));
#ifdef NORMAL_MAP
    uint last = uint(packDirection(mark.smoothNormal, 88.0));
#else
    uint last = LIFTED | uint(clamp(mark.lift * STEPS_A_METRE + 4096.5, 0.0, 8191.0));
#endif
    uvec4 bits = uvec4(colour << 8 | uvec3(normal >> 8, normal & 255u, finish), 0x4000u | last);
    uvec4 halves = (bits >> 14 << 15) + (bits & 0x3fffu) + 0x400u;
    return vec4(unpackHalf2x16(halves.x | halves.y << 16), unpackHalf2x16(halves.z | halves.w << 16));
}

Mark markIn(vec4 stored) {
    uvec2 pairs = uvec2(packHalf2x16(stored.xy), packHalf2x16(stored.zw));
    uvec4 halves = (pairs.xxyy >> uvec4(0, 16, 0, 16) & 0xffffu) - 0x400u;
    uvec4 bits = halves >> 15 << 14 | halves & 0x3fffu;
    vec3 root = vec3(bits.xyz >> 8) / 127.0;
    vec3 normal = unpackDirection(float((bits.x & 255u) << 8 | bits.y & 255u), 254.0);
    bool isLifted = (bits.w & LIFTED) != 0u;
    float last = float(bits.w & LIFTED - 1u);
    return Mark(root * root, normal, isLifted ? normal : unpackDirection(last, 88.0), 0.25 + float(bits.z >> 4 & 15u) / 20.0,
        float(bits.z & 15u) / 15.0, isLifted ? (last - 4096.0) / STEPS_A_METRE : 0.0);
}
