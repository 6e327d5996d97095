// The roads' segments, as StripTable lays them out, row by row.

uniform sampler2D stripSegments;

vec4 stripTexel(int address) {
    int width = textureSize(stripSegments, 0).x;
    return texelFetch(stripSegments, ivec2(address % width, address / width), 0);
}
