// The sky, its light and the haze. A light of 1 makes a white surface that faces it 1.

#include "sampling.glsl"
#include "fog.glsl"

uniform float night; // from 0 by day to 1
uniform vec3 sunDirection;
uniform vec3 sunLight;
uniform vec3 zenithColour;
uniform vec3 horizonColour;
uniform vec3 glowColour;
uniform vec3 skyLight;
uniform vec3 groundLight;
uniform vec3 haze; // density at the lowest ground, its fall per metre, and the camera's height times that fall
uniform sampler2D noiseMap;

vec3 hazeColour(vec3 direction) {
    float sunward = square(square(0.5 + 0.5 * dot(direction, sunDirection)));
    return horizonColour + glowColour * sunward * (0.45 + 0.55 * sunward);
}

// Returns the sky's colour without clouds or the sun's disc. Below the horizon the haze thins out over a plain floor.
vec3 skyColour(vec3 direction) {
    float low = square(square(1.0 - abs(direction.y)));
    vec3 above = zenithColour + glowColour * 0.2 * square(square(square(max(dot(direction, sunDirection), 0.0))));
    vec3 below = 0.11 * horizonColour + 0.08 * groundLight;
    return direction.y > 0.0
        ? mix(above, hazeColour(direction), low * (0.6 + 0.4 * low))
        : mix(below, hazeColour(direction), low * low);
}

// Returns the share of a point's light that reaches the camera through air that thins exponentially with height.
float clearness(vec3 position) {
    float there = max(haze.z + position.y * haze.y, 0.0);
    float climb = there - haze.z;
    float density = abs(climb) < 0.01 ? exp(-there) : (exp(-haze.z) - exp(-there)) / climb;
    // Thin haze is thinned further, which keeps the contrast of what is near.
    float thickness = length(position) * haze.x * density;
    return exp(-thickness * thickness / (thickness + 0.3));
}

// Returns the light that the haze adds. Thin haze is bluer than the horizon.
vec3 hazeLight(vec3 direction, float clear) {
    return mix(hazeColour(direction), zenithColour, 0.55 * clear) * (1.0 - clear);
}
