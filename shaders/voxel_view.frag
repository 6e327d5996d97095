// Shows the voxels as cubes, in the light that leaves them.

#include "camera.glsl"
#include "voxel_cones.glsl"

in vec2 screen;
out vec4 result;

void main() {
    vec3 way = normalize(mat3(toVoxels) * rayBehind(screen)) + 1e-9;
    vec3 eye = (toVoxels * vec4(pointBehind(screen, 0.0), 1.0)).xyz;
    vec3 entries = min(-eye / way, (voxelCounts - eye) / way);
    vec3 start = eye + way * (max(max(entries.x, entries.y), max(entries.z, 0.0)) + 0.01);
    ivec3 cell;
    float travelled;
    int face = march(start, way, MOST_CONE_STEPS, cell, travelled);
    if (face == ESCAPED) {
        discard;
    }
    vec3 fromMiddle = abs(start + way * travelled - vec3(cell) - 0.5) * (1.0 - abs(vec3(faceNormal(face))));
    float rim = smoothstep(0.42, 0.5, max(fromMiddle.x, max(fromMiddle.y, fromMiddle.z)));
    vec3 light = texelFetch(voxelLight, faceTexel(cell, face), 0).rgb + 0.004 * float(1 + (face >> 1));
    result = vec4(light * (1.0 - 0.4 * rim), 0.0);
}
