// The steps that run once for each open face: its DIRECT light, one more BOUNCE, and widening the result.

#include "voxel_cones.glsl"
#include "voxel_list.glsl"
#include "lamps.glsl"

layout(local_size_x = 64) in;

layout(binding = 2) writeonly uniform image3D newLight;
uniform int firstGroup;

uniform mat4 fromVoxels;

#if defined(DIRECT)
uniform float sunShare;

#ifdef TRACED_SHADOWS
#include "field_rays.glsl"
#endif

float pastFields(vec3 position, vec3 normal, vec3 toLight, float reach) {
#ifdef TRACED_SHADOWS
    return visibleShare(position, normal, toLight, 0.0, reach, 0);
#else
    return 1.0;
#endif
}

vec3 lightOf(uint index, OpenFace open, ivec3 cell, int face) {
    float height = (open.name & 1u) == 0u ? surfelHeight(open.surfel) - 0.45 : 1.0;
    vec3 position = (fromVoxels * vec4(vec3(cell) + 0.5 + vec3(faceNormal(face)) * height, 1.0)).xyz;
    vec3 normal = normalize(mat3(fromVoxels) * surfelNormal(open.surfel));
    vec3 arriving = sunShare * sunLight * max(dot(normal, sunDirection), 0.0) * sunPastGround(position)
        * sunPastMeshes(position, normal);
    if (arriving != vec3(0.0)) {
        arriving *= pastFields(position, normal, sunDirection, 1e9);
    }
#ifdef LAMPS
    for (int i = 0; i < lampCount; i++) {
        vec3 toLamp = lampPlaces[i].xyz - position;
        float strength = lampIrradiance(i, toLamp, normal, 0.6 * voxelSize);
        if (strength > 0.0) {
            if (lampShadows[i].z >= 0.0) {
                strength *= pastFields(position, normal, normalize(toLamp), length(toLamp) - 1.05 * lampShadows[i].y);
            }
            arriving += lampLights[i].rgb * strength * lampPastMeshes(i, toLamp, normal);
        }
    }
#endif
    vec3 light = unpackLight(open.light) + surfelColour(open.surfel) * arriving;
    openFaces[index].light = packLight(light);
    return light;
}
#elif defined(BOUNCE)
uniform int cones;
uniform int bounce;

vec3 lightOf(uint index, OpenFace open, ivec3 cell, int face) {
    // Neighbours spread their cones differently (Roberts, "The Unreasonable Effectiveness of Quasirandom Sequences").
    vec2 shift = fract(mat3x2(0.7549, 0.5698, 0.4142, 0.2361, 0.3028, 0.8191) * vec3(cell) + 0.37 * float(bounce));
    vec3 normal = normalize(mat3(fromVoxels) * surfelNormal(open.surfel));
    vec3 start = vec3(cell) + 0.5 + 0.6 * vec3(faceNormal(face));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < cones; i++) {
        sum += coneLight(start, cosineDirection(normal, (float(i) + shift.x) / float(cones), float(i) + 1.618 * shift.y), 0.0, 0.55);
    }
    return unpackLight(open.light) + surfelColour(open.surfel) * sum / float(cones);
}
#else
// Sums the light along a row of faces. The walk ends at the first face that is not open, so it never passes under a
// wall.
vec4 alongRow(ivec3 cell, int face, ivec3 stride) {
    vec4 sum = vec4(0.0);
    for (int side = -1; side <= 1; side += 2) {
        for (int i = max(side, 0); i <= 2 && inGrid(cell + side * i * stride); i++) {
            vec4 light = texelFetch(voxelLight, faceTexel(cell + side * i * stride, face), 0);
            if (light.a == 0.0) {
                break;
            }
            sum += light * float(3 - i);
        }
    }
    return sum;
}

vec3 lightOf(uint index, OpenFace open, ivec3 cell, int face) {
    ivec3 across = faceNormal((face + 2) % 6);
    ivec3 down = faceNormal((face + 4) % 6);
    vec4 sum = 3.0 * alongRow(cell, face, across);
    for (int side = -1; side <= 1; side += 2) {
        for (int i = 1; i <= 2; i++) {
            ivec3 row = cell + side * i * down;
            if (!inGrid(row) || texelFetch(voxelLight, faceTexel(row, face), 0).a == 0.0) {
                break;
            }
            sum += alongRow(row, face, across) * float(3 - i);
        }
    }
    return sum.rgb / sum.a;
}
#endif

void main() {
    uint index = (gl_WorkGroupID.y + uint(firstGroup)) * 1024u + gl_GlobalInvocationID.x;
    if (index < min(faceCount, uint(openFaces.length()))) {
        OpenFace open = openFaces[index];
        ivec3 cell = ivec3(uvec3(open.name >> 22, open.name >> 13, open.name >> 4) & 511u);
        int face = int(open.name >> 1 & 7u);
        imageStore(newLight, faceTexel(cell, face), vec4(min(lightOf(index, open, cell, face), 6e4), 1.0));
    }
}
