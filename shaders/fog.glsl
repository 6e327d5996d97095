// Fog that thins exponentially with height, and has one colour.

uniform vec3 fog;    // its density at its level, its fall per metre, and that level in the world
uniform vec3 fogColour;
uniform vec2 fogEye; // the camera's height in the world, and in a mirror image the water's height above the camera

// Returns the share of a point's light that reaches the camera. In a mirror image, only the way to the water counts.
float pastFog(vec3 position) {
    if (fog.x <= 0.0) {
        return 1.0;
    }
    float skipped = fogEye.y > 0.0 ? fogEye.y / max(position.y, fogEye.y) : 0.0;
    float first = (fogEye.x - fog.z + fogEye.y) * fog.y;
    float climb = (1.0 - skipped) * position.y * fog.y;
    float mean = abs(climb) < 0.01 ? 1.0 - 0.5 * abs(climb) : (1.0 - exp(-abs(climb))) / abs(climb);
    return exp(-fog.x * (1.0 - skipped) * length(position) * mean * exp(min(-first - min(climb, 0.0), 40.0)));
}

// Returns what is seen of light from infinitely far away.
vec3 behindFog(vec3 light, vec3 direction) {
    return mix(fogColour, light, pastFog(1e7 * direction));
}
