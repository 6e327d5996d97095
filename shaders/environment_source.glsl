// Reads the environment that the user chose, turned and graded.

#include "atmosphere.glsl"

uniform vec3 grade; // brightness, contrast and saturation
uniform mat3 toSource;
uniform vec3 evenColour;
uniform sampler2D panorama;
uniform samplerCube faces;

vec2 panoramaPlace(vec3 way) {
    return vec2(0.5 + atan(way.x, -way.z) / (2.0 * PI), acos(clamp(way.y, -1.0, 1.0)) / PI);
}

// Returns the source's colour in a direction. The width is that of the patch to average, in radians.
vec3 ungraded(vec3 direction, float width) {
    vec3 way = toSource * direction;
#if defined(PANORAMA)
    return textureLod(panorama, panoramaPlace(way), log2(width / PI * float(textureSize(panorama, 0).y))).rgb;
#elif defined(FACES)
    // Cubemaps are laid out left-handed.
    return textureLod(faces, vec3(way.xy, -way.z), log2(0.5 * width * float(textureSize(faces, 0).x))).rgb;
#elif defined(EVEN)
    return evenColour;
#else
    // As a light, the sky has its clouds averaged, and lies over sunlit ground.
    vec3 veil = 0.7 * (skyLight - zenithColour) * (1.0 - square(square(1.0 - abs(direction.y))));
    return mix(groundLight, skyColour(direction) + veil * step(0.0, direction.y), smoothstep(-0.15, 0.0, direction.y));
#endif
}

vec3 graded(vec3 colour) {
    const float MIDDLE_GREY = 0.18;
    vec3 light = max(colour, 0.0);
    float level = luminance(light);
    return max(mix(vec3(level), light, grade.z), 0.0) * pow(max(level, 1e-9) / MIDDLE_GREY, grade.y - 1.0) * grade.x;
}

vec3 sourceLight(vec3 direction, float width) {
    return graded(ungraded(direction, width));
}
