// Paints a mesh into one picture of an impostor's atlases, as impostor.frag reads them.

#include "material_normal.glsl"

layout(location = 0) out vec4 colour;
layout(location = 1) out vec4 form;

void main() {
    colour = vec4(sqrt(materialColour().rgb), 1.0);
    form = vec4(0.5 + 0.5 * mappedNormal().xyz, 1.0 - gl_FragCoord.z);
    cutOut();
}
