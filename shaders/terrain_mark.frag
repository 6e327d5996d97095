// Leaves the page in place of a colour, for terrain_marked.comp. No colour has a negative alpha, and half floats hold
// these exactly.

#include "terrain_page.glsl"
#include "terrain_holes.glsl"

in vec3 ground;
out vec4 result;

void main() {
    cutHoles(ground.xz);
    result = vec4(page.xy / PAGE_CELLS, page.z, -1.0 - page.w);
}
