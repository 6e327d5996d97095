// Water is blended over the solids: the frame becomes added + through * what was there.

#include "lighting.glsl"
#include "scene_depth.glsl"

uniform vec3 waterColour;
uniform float clarity;
uniform sampler2D mirrorImage;
uniform bool hasMirrorImage;

in vec3 position;
in vec4 clip;
flat in int isTop;
layout(location = 0, index = 0) out vec4 added;
layout(location = 0, index = 1) out vec4 through;

// Returns the slope of the surface. Patches of calm and of breeze break it up.
vec2 ripples(vec2 place) {
    vec2 slope = texture(noiseMap, place / vec2(9.0, 14.0)).ba + texture(noiseMap, place / vec2(53.0, 97.0)).ba
        + texture(noiseMap, place / vec2(290.0, 610.0)).ba - 1.5;
    return slope * (0.06 + 0.2 * smoothstep(0.35, 0.75, texture(noiseMap, place / 2300.0).g));
}

vec3 ambientOnWater() {
#ifdef ENVIRONMENT
    return ambientLight(vec3(0.0, 1.0, 0.0));
#else
    return skyLight;
#endif
}

void main() {
    float away = length(position);
    vec3 toEye = -position / away;
    vec2 slope = ripples(position.xz + cameraPosition.xz);
    vec3 side = normalize(cross(dFdx(position), dFdy(position)));
    vec3 normal = isTop == 1 ? normalize(vec3(slope.x, 1.0, slope.y)) : side;

    // Water absorbs light by the Beer-Lambert law. The depth has one sample a pixel, which at an edge may lie in front:
    // hence abs.
    float path = abs(depthAt(ivec2(gl_FragCoord.xy)) / dot(position, toRay[2]) - 1.0) * away;
    float depth = path * (isTop == 1 ? mix(abs(toEye.y), 1.0, 0.25) : 1.0);
    vec3 hue = waterColour / max(max(waterColour.r, waterColour.g), max(waterColour.b, 1e-4));
    vec3 left = exp(-depth / clarity * (5.5 - 2.7 * hue));
    float shore = smoothstep(0.0, 0.03, depth / clarity);

    float sun = sunShare * sunPastGround(position) * sunPastMeshes(position, normal);
    // Light spreads under water, so shadows on it are faint.
    vec3 body = 0.7 * waterColour * (ambientOnWater() + sunLight * max(sunDirection.y, 0.0) * (0.4 + 0.6 * sun));
    vec3 bounced = reflect(-toEye, normal);
    vec3 mirrored = surroundings(vec3(bounced.x, abs(bounced.y), bounced.z), 0.0);
    if (hasMirrorImage && isTop == 1) {
        vec2 wobble = (toClip * vec4(slope.x, 0.0, slope.y, 0.0)).xw * vec2(0.05, 0.22) * shore;
        // Near the shore the image must not be read beyond the waterline, where it is cut off.
        float room = 0.3 * path * abs(toEye.y) / away;
        wobble.y = min(wobble.y, room - 1.0 / float(textureSize(mirrorImage, 0).y));
        mirrored = textureLod(mirrorImage, 0.5 + 0.5 * clip.xy / clip.w + wobble, 0.0).rgb;
    }
    float reflectance = fresnel(vec3(0.05), dot(normal, toEye)).r * shore;
    vec3 halfway = normalize(toEye + sunDirection + 1e-6);
    float glint = highlight(normal, toEye, sunDirection, halfway, 0.14) * fresnel(vec3(0.02), dot(toEye, halfway)).r
        * max(dot(normal, sunDirection), 0.0);

    vec3 passed = left * (1.0 - reflectance);
    vec3 own = body * (1.0 - left) * (1.0 - reflectance) + mirrored * mix(vec3(0.9), hue, 0.15) * reflectance + sunLight * sun * shore * glint / (1.0 + 1.5 * glint);
    float clear = clearness(position);
    added = vec4(own * clear + hazeLight(-toEye, clear) * (1.0 - passed), 0.0);
    through = vec4(passed, passed.g);
}
