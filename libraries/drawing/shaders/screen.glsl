// Turns linear light into what the frame buffer takes.

#include "exposure.glsl"

uniform bool encodesSrgb; // false where the frame buffer does that

vec3 onScreen(vec3 light) {
    vec3 colour = compress(exposure * max(light, 0.0));
    return encodesSrgb ? toSrgb(colour) : colour;
}
