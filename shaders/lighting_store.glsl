// The forms of shade that store a surface.

#ifdef SURFACE_PASS
// Stores the surface in the layout that surfaces.glsl reads.
vec4 shade(Surface surface) {
    return vec4(packDirection(surface.smoothNormal, 4094.0), packDirection(surface.normal, 4094.0), surface.roughness,
        length(surface.position));
}
#endif

#ifdef MARK_PASS
#include "mesh_mark.glsl"

float markedLift = 0.0; // how much nearer the camera the surface is than the triangle that shows it

vec4 shade(Surface surface) {
#ifdef TRANSLUCENT
    float passing = surface.translucency;
#else
    const float passing = 0.0;
#endif
    return markOf(Mark(surface.baseColour, surface.normal, surface.smoothNormal, surface.roughness, passing, markedLift));
}
#endif

#ifdef VOXEL_PASS
#include "voxel_grid.glsl"

layout(binding = 0, r32ui) uniform uimage3D voxelSurfaces;
layout(binding = 1, r32ui) uniform uimage3D voxelEmission;
uniform int voxelAxis; // this pass looks down it, and sees both the fronts and the backs of triangles
uniform bool doubleSided;

// Stores a surface in a face of its voxel. The greatest value wins, so neither the order of drawing nor a stack of
// copies changes anything.
void storeFace(Surface surface, int voxelFace) {
    vec3 outward = vec3(faceNormal(voxelFace));
    vec3 place = (toVoxels * vec4(surface.position, 1.0)).xyz - 0.002 * outward;
    ivec3 cell = ivec3(floor(place));
    if (inGrid(cell)) {
        float height = dot(fract(place) - 0.5, outward) + 0.5;
        vec3 normal = normalize(mat3(toVoxels) * surface.smoothNormal);
        normal *= dot(normal, outward) < 0.0 ? -1.0 : 1.0;
        imageAtomicMax(voxelSurfaces, faceTexel(cell, voxelFace), packSurfel(height, normal, surface.baseColour));
        if (surface.emissive != vec3(0.0)) {
            imageAtomicMax(voxelEmission, faceTexel(cell, voxelFace), packLight(surface.emissive));
        }
    }
    }

vec4 shade(Surface surface) {
    int face = 2 * voxelAxis + (gl_FrontFacing ? 0 : 1);
    storeFace(surface, face);
    if (doubleSided) {
        storeFace(surface, face ^ 1);
    }
    return vec4(0.0);
}
#endif
