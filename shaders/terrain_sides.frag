// Draws the cut through the ground at a terrain's edge: soil over beds of rock. With HOLES it draws the underside.

#include "lighting.glsl"
#include "terrain_page.glsl"
#include "terrain_holes.glsl"

in vec3 position;
in vec3 ground;
in float surfaceHeight;
out vec4 result;

void main() {
    vec2 size = lastSample * gridScale.xz;
    float unit = min(size.x, size.y);
    float along = dot(ground.xz, gridScale.xz) / unit;
    float bed = mix(ground.y, ground.y - surfaceHeight, 0.35) / unit;
    float strata = texture(noiseMap, vec2(0.12 * along, 5.0 * bed)).r;
    float soil = 1.0 - smoothstep(0.001, 0.004, (surfaceHeight - ground.y) / unit);
    vec3 colour = mix(vec3(0.105, 0.085, 0.068) * (0.6 + 0.8 * strata), vec3(0.055, 0.04, 0.028), soil);
    vec3 normal = normalize(cross(dFdx(position), dFdy(position)));
    normal = faceforward(normal, position, normal);
    float open = 1.0;
#ifdef HOLES
    cutHoles(ground.xz);
    open = 0.0;
#endif
    result = shade(Surface(position, normal, normal, colour, 0.0, 1.0, vec3(0.0), open, 0.3 + 0.7 * open, open));
}
