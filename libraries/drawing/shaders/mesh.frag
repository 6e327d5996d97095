// The standard material. What is blended is multiplied by its alpha.

#include "material_surface.glsl"
#include "screen.glsl"

out vec4 result;

void main() {
    vec4 light = finished(standardSurface());
#ifdef BLEND
    result = vec4(onScreen(light.rgb), 1.0) * light.a;
#else
    result = vec4(onScreen(light.rgb), 1.0);
#endif
}
