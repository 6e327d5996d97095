// Water over a terrain. It takes its depth from the heights, so the engine needs no extra pass.

#include "water_surface.glsl"
#include "heights.glsl"
#include "screen.glsl"

in vec3 ownPoint;
out vec4 result;

// Blending can take only the same share of each colour. What more comes through is taken to be from a bed like this.
const vec3 USUAL_BED = vec3(0.42, 0.33, 0.2);

vec2 placeOnLand(vec3 bed) {
    return ownPoint.xz / gridScale.xz / lastSample;
}

vec3 mirrorImageOver(vec3 sky, vec2 slope, float shore, float room) {
    return sky;
}

void main() {
    bool isOverLand = all(lessThanEqual(abs(placeOnLand(position) - 0.5), vec2(0.5)));
    float deep = isOverLand ? max(ownPoint.y - heightAt(ownPoint.xz / gridScale.xz), 0.0) * length(toWorld[1].xyz) : 100.0;
    vec4 added;
    vec4 through;
    shadeWater(deep / max(abs(normalize(position).y), 0.02), added, through);
    float passed = min(through.r, min(through.g, through.b));
    vec3 bed = USUAL_BED * (skyLight + sunLight * max(sunDirection.y, 0.0));
    vec3 own = (added.rgb + (through.rgb - passed) * bed) / max(1.0 - passed, 1e-4);
    result = vec4(onScreen(own), 1.0) * (1.0 - passed) * stream.z;
}
