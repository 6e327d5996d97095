// Covers a shape, for shadow maps and the selection's outline. GLASS_SHADOW leaves out what lets most light through.

#if defined(CUT_OUT) || defined(GLASS_SHADOW)
#include "material.glsl"
#endif
#ifdef HOLES
#include "terrain_holes.glsl"

in vec3 ground;
#endif

out vec4 result;

void main() {
#ifdef GLASS_SHADOW
    float passing = materialTransmission() * (1.0 - materialFinish().x);
#endif
#ifdef CUT_OUT
    cutOut();
#endif
#ifdef GLASS_SHADOW
    if (passing > 0.5) {
        discard;
    }
#endif
#ifdef HOLES
    cutHoles(ground.xz);
#endif
    result = vec4(1.0);
}
