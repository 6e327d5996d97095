// Traces cones through the voxels, after Crassin et al., "Interactive Indirect Illumination Using Voxel Cone Tracing",
// 2011. There a few wide cones read ever coarser voxels, in which the two sides of a wall merge and light leaks.
// Here many narrow ones stop at the first voxel on their axis, and are widened only along the surface that they meet.

#include "environment.glsl"
#include "voxel_grid.glsl"

uniform usampler3D voxelClearance; // in voxels along any axis to the nearest solid one
uniform sampler3D voxelLight;      // what leaves each face; alpha is 1 where a face borders empty space
uniform float bounceStrength;
#ifdef WIDENED
uniform sampler3D wideVoxelLight; // the same, averaged over five faces a side
#endif

const int MOST_CONE_STEPS = 200;
const int ESCAPED = -1;

bool isEmptyVoxel(vec3 place) {
    ivec3 cell = ivec3(floor(place));
    return !inGrid(cell) || texelFetch(voxelClearance, cell, 0).r > 0u;
}

// Returns 1 inside the volume, falling to 0 across the margin around it.
float volumeShare(vec3 position) {
    vec3 place = (toVoxels * vec4(position, 1.0)).xyz;
    vec3 inside = min(place, voxelCounts - place);
    return clamp(min(inside.x, min(inside.y, inside.z)), 0.0, 1.0);
}

// Finds an empty voxel over a surface. From a corner, or a gap too narrow for voxels to describe, it backs off towards
// the camera, whose side of the walls is right.
bool coneStart(vec3 position, vec3 normal, out vec3 start) {
    vec3 over = (toVoxels * vec4(position + 1.1 * voxelSize * normal, 1.0)).xyz;
    vec3 toEye = -normalize(position);
    vec3 along = toEye - normal * dot(toEye, normal);
    vec3 back = mat3(toVoxels) * normalize(along + 0.15 * normal) * voxelSize;
    vec3 up = mat3(toVoxels) * normal * voxelSize;
    bool found = false;
    start = over;
    for (int i = 0; i < 10; i++) {
        vec3 place = over + back * (0.35 * float(i) + 0.05 * float(i * i));
        if (isEmptyVoxel(place)) {
            bool roomy = isEmptyVoxel(place + up);
            start = roomy || !found ? place : start;
            found = true;
            if (roomy) {
                break;
            }
        }
    }
    return found;
}

// Leaps from cube to empty cube, always through a face, so that it cannot slip between voxels that touch at an edge.
// Returns the face that it met.
int march(vec3 origin, vec3 direction, int steps, out ivec3 cell, out float travelled) {
    vec3 way = mix(direction, vec3(1e-6), lessThan(abs(direction), vec3(1e-6)));
    vec3 perUnit = 1.0 / way;
    vec3 signs = sign(way);
    vec3 here = floor(origin);
    vec3 crossed = vec3(0.0, 1.0, 0.0);
    travelled = 0.0;
    for (int i = 0; i < steps; i++) {
        cell = ivec3(here);
        if (!inGrid(cell)) {
            return ESCAPED;
        }
        float clearance = float(texelFetch(voxelClearance, cell, 0).r);
        if (clearance == 0.0) {
            break;
        }
        vec3 exits = (here + 0.5 + signs * (clearance - 0.5) - origin) * perUnit;
        travelled = min(exits.x, min(exits.y, exits.z));
        crossed = exits.x == travelled ? vec3(1.0, 0.0, 0.0) : exits.y == travelled ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, 1.0);
        vec3 moved = clamp((floor(origin + way * travelled) - here) * signs, 0.0, clearance - 1.0);
        here += signs * mix(moved, vec3(clearance), crossed);
    }
    return int(dot(crossed, vec3(0.0, 2.0, 4.0) + step(0.0, way)));
}

// Returns the light from the voxel that a cone meets, or an alpha of 1 if it leaves the volume. The aperture is its
// width over its length.
vec4 traceCone(vec3 start, vec3 direction, float aperture) {
    vec3 way = mat3(toVoxels) * direction * voxelSize;
    ivec3 cell;
    float travelled;
    int face = march(start, way, MOST_CONE_STEPS, cell, travelled);
    if (face == ESCAPED) {
        return vec4(0.0, 0.0, 0.0, 1.0);
    }
    vec3 within = mix(start + way * travelled - vec3(cell), vec3(0.5), abs(vec3(faceNormal(face))));
    vec3 place = (vec3(faceTexel(cell, face)) + within) / vec3(textureSize(voxelLight, 0));
    vec4 light = textureLod(voxelLight, place, 0.0);
#ifdef WIDENED
    light = mix(light, textureLod(wideVoxelLight, place, 0.0), clamp((aperture * travelled - 1.0) / 3.0, 0.0, 1.0));
#endif
    return vec4(bounceStrength * light.rgb / max(light.a, 1e-3), 0.0);
}

// Returns the light along a cone, which beyond the voxels is the environment's, blurred as for the given roughness.
vec3 coneLight(vec3 start, vec3 direction, float aperture, float roughness) {
    vec4 met = traceCone(start, direction, aperture);
    return met.a > 0.0 ? surroundings(direction, roughness) : met.rgb;
}
