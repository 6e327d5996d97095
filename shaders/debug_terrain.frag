// A terrain's first UV set spans it once, as its exported colour map does.

#include "debug_aspects.glsl"
#include "terrain_page.glsl"
#include "terrain_holes.glsl"

uniform sampler2DArray slopePages;

in vec3 position;
in vec3 ground;
out vec4 result;

void main() {
    vec2 texel = clamp(toPage(ground.xz), 0.0, PAGE_SIDE - 1.001);
    vec2 slope = textureLod(slopePages, vec3((texel + 0.5) / PAGE_SIDE, page.w), 0.0).rg;
    vec3 up = normalize(turnNormal * vec3(-slope.x, 1.0, -slope.y));
    vec3 across = normalize(inverse(transpose(turnNormal)) * vec3(1.0, slope.x, 0.0));
    result = vec4(aspectColour(position, up, across, ground.xz / lastSample, vec2(0.0), vec3(0.0)), 1.0);
    cutHoles(ground.xz);
}
