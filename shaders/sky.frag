#include "camera.glsl"
#include "atmosphere.glsl"

uniform bool showsSun; // water draws the sun's reflection itself

// Adds a thin layer of cloud, infinitely far away.
vec3 withClouds(vec3 sky, vec3 direction) {
    vec2 place = direction.xz / (max(direction.y, 0.0) + 0.14) * vec2(0.05, 0.085);
    vec2 broad = texture(noiseMap, place).rg;
    float fine = texture(noiseMap, place * 4.3 + 0.06 * broad).g;
    float cloud = smoothstep(0.5, 0.85, broad.r + 0.3 * (fine - 0.5)) * smoothstep(0.01, 0.2, direction.y);
    float sunward = square(0.5 + 0.5 * dot(direction, sunDirection));
    vec3 lit = 0.8 * horizonColour + glowColour * (0.25 + 0.6 * sunward) + 0.22 * horizonColour.b * sunLight;
    return mix(sky, lit, 0.75 * cloud);
}

// Returns the light of the stars. Each cell of a grid that the direction passes through has at most one, which is never
// narrower than a pixel.
float stars(vec3 direction) {
    const float CELLS = 70.0;
    vec3 cell = floor(direction * CELLS);
    uvec3 bits = uvec3(ivec3(cell) + 128) * uvec3(1597334673u, 3812015801u, 2798796415u);
    uint mixed = bits.x ^ bits.y ^ bits.z;
    vec3 random = vec3((mixed ^ mixed >> 15) * uvec3(1597334673u, 3812015801u, 2798796415u) >> 8) / 16777216.0;
    float width = max(0.7 * length(dFdy(direction)), 5e-4);
    float away = distance(direction, normalize(cell + 0.25 + 0.5 * random)) / width;
    return exp(-away * away) * square(5e-4 / width) * 1.5 * pow(fract(91.7 * random.x + 37.3 * random.y), 24.0);
}

vec4 background(vec3 direction) {
    float fromSun = length(direction - sunDirection);
    float disc = showsSun ? 12.0 * (1.0 - smoothstep(0.008, 0.011, fromSun)) : 0.0;
    float halo = 0.3 / (1.0 + square(fromSun / 0.035));
    vec3 sun = sunLight * (disc + halo) * smoothstep(-0.004, 0.004, direction.y);
    vec3 sky = skyColour(direction);
    float dark = smoothstep(0.08, 0.25, -sunDirection.y);
    if (dark > 0.0) {
        sky += vec3(20.0 * horizonColour.b * dark * smoothstep(0.0, 0.2, direction.y) * stars(direction));
    }
    return vec4(behindFog(withClouds(sky, direction) + sun, direction), 0.0);
}

#ifndef SHADOW_CATCHER
in vec2 screen;
out vec4 result;

void main() {
    result = background(normalize(toRay * vec3(screen, 1.0)));
}
#endif
