// Water over a terrain. It takes its depth from the heights, so the engine needs no extra pass.

#include "water_surface.glsl"
#include "heights.glsl"
#include "screen.glsl"

in vec3 ownPoint;
out vec4 result;

// Blending can take only the same share of each colour. What more comes through is taken to be from a bed like this.
const vec3 USUAL_BED = vec3(0.42, 0.33, 0.2);

// And what the land mirrors, to be of this colour.
const vec3 USUAL_LAND = vec3(0.09, 0.13, 0.06);

// Returns how far above the ground a point lies that is so many metres along a way in the terrain's space.
float aboveGround(vec3 way, float metres) {
    vec3 point = ownPoint + way * metres;
    vec2 place = point.xz / gridScale.xz;
    return any(greaterThan(abs(place / lastSample - 0.5), vec2(0.5))) ? 100.0 : point.y - heightAt(place);
}

vec3 ownSight() {
    return inverse(mat3(toWorld)) * normalize(position);
}

vec3 lightOnLand() {
    return skyLight + sunLight * max(sunDirection.y, 0.0);
}

vec2 placeOnLand(vec3 bed) {
    return ownPoint.xz / gridScale.xz / lastSample;
}

vec3 mirrorImageOver(vec3 sky, vec2 slope, float shore, float room) {
    vec3 way = ownSight();
    way.y = abs(way.y) + 0.3 * abs(slope.x + slope.y);
    float hidden = 0.0;
    for (float metres = 6.0; metres < 500.0; metres *= 1.7) {
        hidden = max(hidden, smoothstep(-0.03, 0.03, -aboveGround(way, metres) / metres));
    }
    return mix(sky, USUAL_LAND * lightOnLand(), 0.85 * hidden);
}

// Returns the metres to the bed along the line of sight. It is never longer than over a level bed.
float pathToBed() {
    vec3 way = ownSight();
    float deep = max(aboveGround(way, 0.0), 0.0);
    float longest = deep / max(abs(way.y), 0.02 * length(way));
    float path = min(longest, 4.0 * deep / length(way));
    for (int i = 0; i < 3; i++) {
        path = min(longest, path * deep / max(deep - aboveGround(way, path), 1e-6));
    }
    return path;
}

void main() {
    vec4 added;
    vec4 through;
    shadeWater(pathToBed(), added, through);
    float passed = min(through.r, min(through.g, through.b));
    vec3 own = (added.rgb + (through.rgb - passed) * USUAL_BED * lightOnLand()) / max(1.0 - passed, 1e-4);
    result = vec4(onScreen(own), 1.0) * (1.0 - passed) * stream.z;
}
