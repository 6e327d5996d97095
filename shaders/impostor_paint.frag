// Paints a mesh into one picture of an impostor's atlases, as impostor.frag reads them.

#include "material_normal.glsl"

uniform bool paintsNormals;

out vec4 result;

void main() {
    vec4 form = vec4(0.5 + 0.5 * mappedNormal().xyz, 1.0 - gl_FragCoord.z);
    result = paintsNormals ? form : vec4(sqrt(materialColour().rgb), 1.0);
    cutOut();
}
