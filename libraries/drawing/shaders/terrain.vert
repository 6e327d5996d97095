// Places the patches of a terrain. With distance, odd vertices slide onto even ones until a patch equals the next level.

#include "camera.glsl"
#include "heights.glsl"

in vec3 inPosition;     // the column in x, and the row in z
in vec4 inInstanceData; // the patch's first sample, its samples per cell, and the distance at which it has become coarser

uniform vec2 slideShares; // of that distance, at which sliding starts and ends

out vec3 position;
out vec3 fromEye; // the same along the terrain's own axes
out vec3 ground;  // x and z in samples, y in metres
flat out mat3 turnNormal;

vec3 vertexAt(vec2 cell) {
    vec2 place = min(inInstanceData.xy + cell * inInstanceData.z, lastSample);
    return vec3(place.x, heightAt(place), place.y);
}

void main() {
    vec3 metres = vec3(gridScale.x, 1.0, gridScale.z);
    vec3 eye = inverse(mat3(toWorld)) * (cameraPosition - toWorld[3].xyz);
    vec3 fine = vertexAt(inPosition.xz);
    // A vertex on the far edge stays there, or the terrain would shrink with distance.
    vec3 coarse = vertexAt(inPosition.xz + mod(inPosition.xz, 2.0) * (2.0 * step(lastSample, fine.xz) - 1.0));
    float away = distance(fine.xz * gridScale.xz, eye.xz) / inInstanceData.w;
    ground = mix(fine, coarse, clamp((away - slideShares.x) / (slideShares.y - slideShares.x), 0.0, 1.0));
    fromEye = ground * metres - eye;
    position = mat3(toWorld) * fromEye;
    turnNormal = normalsToWorld();
    gl_Position = clipOf(position);
}
