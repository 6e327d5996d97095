// Draws a brush's edge, the edge of its full strength, and its centre, laid on the drawn surface.

#include "camera.glsl"
#include "scene_depth.glsl"
#include "overlay.glsl"

uniform vec3 centre;
uniform float radius;
uniform float falloff;
uniform bool square;

const vec3 RING_COLOUR = vec3(0.45, 0.85, 1.0);

// Returns how far out the surface under a nearby pixel lies, with 1 at the ring.
float reachAt(ivec2 offset) {
    vec2 place = screen + 2.0 * vec2(offset) / vec2(textureSize(sceneDepth, 0));
    vec2 level = abs((pointBehind(place, depthAt(ivec2(gl_FragCoord.xy) + offset)) - centre).xz);
    return (square ? max(level.x, level.y) : length(level)) / radius;
}

// Returns the change of the reach over a pixel. It takes the gentler of the two sides, so that the ridge of a hill does
// not count as a slope.
float change(float here, ivec2 offset) {
    return min(abs(reachAt(offset) - here), abs(reachAt(-offset) - here));
}

void main() {
    float reach = reachAt(ivec2(0));
    if (reach > 2.0) {
        discard;
    }
    float perPixel = max(length(vec2(change(reach, ivec2(1, 0)), change(reach, ivec2(0, 1)))), 1e-6);
    // Among leaves the depth jumps at every pixel, and any of them would seem to lie on a line.
    perPixel = min(perPixel, 0.1);
    float core = 1.0 - falloff;
    vec4 colour = over(vec4(0.0), RING_COLOUR, 0.16 * (1.0 - smoothstep(core - 1e-4, 1.0, reach)));
    colour = over(colour, vec3(0.0), 0.4 * lineCover((reach - 1.0) / perPixel, 4.0));
    colour = over(colour, RING_COLOUR, 0.6 * lineCover((reach - core) / perPixel, 1.0));
    colour = over(colour, RING_COLOUR, lineCover((reach - 1.0) / perPixel, 2.0));
    result = over(colour, vec3(1.0), lineCover(reach / perPixel, 4.0));
}
