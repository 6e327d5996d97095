// Places a patch's grid. With distance, odd vertices slide onto even ones until it equals the next level
// (Strugar, "Continuous Distance-Dependent Level of Detail for Rendering Heightmaps", 2009).

#include "camera.glsl"
#include "terrain_page.glsl"

layout(location = 0) in vec3 gridVertex; // column, row, and 1 at the foot of a wall

uniform sampler2DArray heightsPages;
uniform mat3 turn;
uniform vec3 patchPlace; // its first sample, and samples per cell
uniform vec2 morphRange;
uniform float base;

out vec3 position;
out vec3 fromEye; // the same along the terrain's own axes
out vec3 ground;  // x and z in samples, y in metres
out float surfaceHeight;

invariant gl_Position;

// Vertices beyond the terrain's edge fall onto it. The page repeats the edge there, so its height is right.
vec3 vertexAt(vec2 cell) {
    vec2 place = patchPlace.xy + cell * patchPlace.z;
    float height = texelFetch(heightsPages, ivec3(toPage(place) + 0.5, page.w), 0).r;
    return vec3(min(place, lastSample), height * gridScale.y).xzy;
}

vec3 relative(vec3 point) {
    return vec3((point.xz - eyeSample) * gridScale.xz, point.y).xzy - eyeRest;
}

void main() {
    vec3 fine = vertexAt(gridVertex.xy);
    // A vertex on the far edge stays there, or the terrain would shrink with distance.
    bvec2 onEdge = greaterThanEqual(fine.xz, lastSample);
    vec3 coarse = vertexAt(gridVertex.xy + mod(gridVertex.xy, 2.0) * (2.0 * vec2(onEdge) - 1.0));
    float away = focus > 0.0 ? clearance : length(vec3(relative(fine).xz, clearance));
    float slide = (away - morphRange.x) / (morphRange.y - morphRange.x);
    ground = slide >= 1.0 ? coarse : fine + (coarse - fine) * max(slide, 0.0);
    surfaceHeight = ground.y;
    ground.y = gridVertex.z > 0.5 ? base : ground.y;
    fromEye = relative(ground);
    position = turn * fromEye;
    gl_Position = toClip * vec4(position, 1.0);
    gl_ClipDistance[0] = position.y - mirrorLevel;
}
