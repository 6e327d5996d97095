// Leaves the page in place of a colour, for terrain_marked.comp. No colour has a negative alpha, and half floats hold
// these exactly.

#include "terrain_page.glsl"

out vec4 result;

void main() {
    result = vec4(page.xy / PAGE_CELLS, page.z, -1.0 - page.w);
}
