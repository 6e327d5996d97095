// The sky, the environment's IMAGE, or a PLAIN colour.

// The editor's shaders leave out their main functions for a shadow catcher.
#define SHADOW_CATCHER
#ifdef IMAGE
#include "background.frag"
#else
#include "sky.frag"
#endif
#include "screen.glsl"

uniform vec3 backdrop;

in vec3 ray;
out vec4 result;

void main() {
#ifdef PLAIN
    result = vec4(encodesSrgb ? toSrgb(backdrop) : backdrop, 1.0);
#else
    // Noise hides the bands of the sky.
    float noise = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5;
    result = vec4(onScreen(background(normalize(ray)).rgb * (1.0 + noise / 128.0)), 1.0);
#endif
}
