// Leaves out the cells that are holes.

#ifdef HOLES
#include "terrain_page.glsl"

uniform usampler2DArray holesPages;
#endif

void cutHoles(vec2 samplePlace) {
#ifdef HOLES
    vec2 texel = clamp(toPage(min(samplePlace, lastSample - 0.001)), 0.0, PAGE_SIDE - 1.001);
    if (texelFetch(holesPages, ivec3(texel, page.w), 0).r != 0u) {
        discard;
    }
#endif
}
