// The roads' segments, as StripTable lays them out.

uniform samplerBuffer stripSegments;

vec4 stripTexel(int address) {
    return texelFetch(stripSegments, address);
}
