// Draws the gizmo that shows which way the world's axes point.

#include "overlay.glsl"

uniform mat3 toView;
uniform float pixel; // its width in this viewport

const float ARM = 0.62;
const float KNOB = 0.19;
// Each of the letters X, Y and Z has three strokes, given by their two ends.
const vec4 STROKES[9] = vec4[](
    vec4(-0.8, -1, 0.8, 1), vec4(-0.8, 1, 0.8, -1), vec4(0, 0, 0.1, 0.1),
    vec4(-0.8, 1, 0, 0), vec4(0.8, 1, 0, 0), vec4(0, 0, 0, -1),
    vec4(-0.7, 1, 0.7, 1), vec4(0.7, 1, -0.7, -1), vec4(-0.7, -1, 0.7, -1));

float toSegment(vec2 point, vec2 from, vec2 to) {
    vec2 along = to - from;
    return length(point - from - along * clamp(dot(point - from, along) / max(dot(along, along), 1e-9), 0.0, 1.0));
}

float within(float reach, float away) {
    return clamp((reach - away) / pixel + 0.5, 0.0, 1.0);
}

void main() {
    vec4 colour = over(vec4(0.0), vec3(0.0), 0.16 * within(ARM + KNOB + 0.04, length(screen)));
    vec3 depths = vec3(toView[0].z, toView[1].z, toView[2].z) + vec3(0.0, 1e-4, 2e-4);
    for (int axis = 0; axis < 3; axis++) {
        colour = over(colour, AXIS_COLOURS[axis], 0.5 * within(0.55 * KNOB, length(screen + ARM * toView[axis].xy)));
    }
    // The axes are drawn from back to front.
    ivec3 ranks = ivec3(greaterThan(depths, depths.yzx)) + ivec3(greaterThan(depths, depths.zxy));
    for (int rank = 0; rank < 3; rank++) {
        int axis = ranks.x == rank ? 0 : ranks.y == rank ? 1 : 2;
        vec2 tip = ARM * toView[axis].xy;
        float shape = max(within(0.024, toSegment(screen, vec2(0.0), tip)), within(KNOB, length(screen - tip)));
        float letter = 1.0;
        for (int i = 0; i < 3; i++) {
            vec4 stroke = 0.085 * STROKES[3 * axis + i];
            letter = min(letter, toSegment(screen - tip, stroke.xy, stroke.zw));
        }
        colour = over(over(colour, AXIS_COLOURS[axis], shape), vec3(0.08), within(0.017, letter));
    }
    result = colour;
}
