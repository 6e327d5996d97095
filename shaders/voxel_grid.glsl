// The layout of the voxels. Each has six faces, numbered +X, -X, +Y, -Y, +Z, -Z, which lie in six slabs of a texture.

#include "packing.glsl"

uniform mat4 toVoxels; // to a space in which each is a unit cube
uniform vec3 voxelCounts;
uniform float voxelSize; // in metres

bool inGrid(ivec3 cell) {
    return all(lessThan(uvec3(cell), uvec3(voxelCounts)));
}

ivec3 faceNormal(int face) {
    return ivec3(equal(ivec3(face >> 1), ivec3(0, 1, 2))) * (1 - 2 * (face & 1));
}

// The slabs lie two by three, which keeps the texture's sides short.
ivec3 faceTexel(ivec3 cell, int face) {
    return cell + ivec3(0, face >> 1, face & 1) * ivec3(voxelCounts);
}

// Packs a surfel, the bit of surface that shows through a face. Its height in the voxel comes first, so the outermost
// is greatest.
uint packSurfel(float height, vec3 normal, vec3 colour) {
    uvec3 whole = uvec3(round(63.0 * sqrt(clamp(colour, 0.0, 1.0))));
    return uint(clamp(ceil(15.0 * height), 1.0, 15.0)) << 28 | uint(packDirection(normal, 30.0)) << 18
        | whole.g << 12 | whole.r << 6 | whole.b;
}

float surfelHeight(uint surfel) {
    return float(surfel >> 28) / 15.0;
}

vec3 surfelNormal(uint surfel) {
    return unpackDirection(float(surfel >> 18 & 1023u), 30.0);
}

vec3 surfelColour(uint surfel) {
    vec3 root = vec3(uvec3(surfel >> 6, surfel >> 12, surfel) & 63u) / 63.0;
    return root * root;
}
