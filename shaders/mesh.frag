// The standard material.

#ifdef GLASS
#include "material_glass.glsl"

layout(location = 0, index = 0) out vec4 added;
layout(location = 0, index = 1) out vec4 kept;

void main() {
    finishGlass(standardSurface(), added, kept);
}
#else
#include "material_surface.glsl"

out vec4 result;

void main() {
    result = finished(standardSurface());
}
#endif
