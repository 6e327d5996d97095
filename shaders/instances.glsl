// Finds the instance that a vertex belongs to, and moves it with the wind. A small mesh is repeated, so that one of
// OpenGL's instances draws several of ours. LIVELY is for plants, and SHRINKS for ground cover.

layout(location = 6) in float vertexCopy;

uniform samplerBuffer instances; // as InstanceBuffer writes them
uniform usamplerBuffer entries;  // as SeenInstances lists them
uniform int listStart;           // -1 to draw all instances in their order
uniform int firstEntry;
uniform int endOfEntries;
uniform int copies;

uniform mat4 toWorld;
uniform mat3 turnNormal;

#ifdef FADES
flat out float fade; // as cover.glsl takes it
#endif

struct Place {
    vec3 move;
    vec4 turn;
    vec3 scale;
};

Place placeAt(samplerBuffer places, int texel) {
    vec4 first = texelFetch(places, texel);
    vec4 second = texelFetch(places, texel + 1);
    return Place(first.xyz, vec4(first.w, second.xyz), vec3(second.w, texelFetch(places, texel + 2).xy));
}

// Returns the vertex's instance, and its index, which is -1 for a copy beyond the last.
Place findInstance(out int index) {
    int wanted = firstEntry + gl_InstanceID * copies + int(vertexCopy);
    int at = min(wanted, endOfEntries - 1);
    uint entry = listStart < 0 ? uint(at) : texelFetch(entries, listStart + at).r;
    Place place = placeAt(instances, 3 * int(entry & 0xffffffu));
    index = wanted == at ? int(entry & 0xffffffu) : -1;
    float share = float(entry >> 24) / 128.0;
#ifdef FADES
    fade = share == 0.0 ? 1.0 : share;
#endif
#ifdef SHRINKS
    place.scale *= share == 0.0 ? 1.0 : share;
#endif
    return place;
}

vec3 turned(vec3 v, vec4 turn) {
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

// Returns a number from 0 to 1 that an instance keeps as long as it keeps its place.
float chanceOf(Place place) {
    uvec2 bits = floatBitsToUint(place.move.xz) * uvec2(0x9e3779b1u, 0x85ebca77u);
    return float((bits.x ^ bits.y ^ bits.x >> 15) * 0xc2b2ae3du >> 8) / 16777216.0;
}

#ifdef LIVELY
uniform vec3 wind; // how far the top gives way along x and z, as a share of the height, and the time
uniform bool flutters;
uniform float shadeSpread;
uniform vec3 meshLeast;
uniform vec3 meshMost;

#include "wind.glsl"

#define blown(point, place) blownBy(point, place.move, place.scale.y, chanceOf(place))
#define shadeOf(place) shadeBy(chanceOf(place))
#else
#define blown(point, place) vec3(0.0)
#define shadeOf(place) vec3(1.0)
#endif

// Returns where a point of the mesh lies, relative to the camera.
vec3 placed(vec3 point, Place place) {
    return (toWorld * vec4(turned(point * place.scale, place.turn) + place.move + blown(point, place), 1.0)).xyz;
}

float handOf(vec3 scale) {
    return scale.x * scale.y * scale.z < 0.0 ? -1.0 : 1.0;
}

// Returns the direction of v / scale, which also exists where a scale is zero.
vec3 unscaled(vec3 v, vec3 scale) {
    return v * scale.yzx * scale.zxy * handOf(scale);
}

vec3 unit(vec3 v) {
    return v / max(length(v), 1e-18);
}

// No triangle shows whose corners all lie here.
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);
