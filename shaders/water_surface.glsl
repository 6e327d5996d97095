// The look of a SEA, a RIVER or still water.

#include "lighting.glsl"

uniform vec3 waterColour;
uniform float clarity;

in vec3 position;
in vec4 stream;
flat in int isTop;

// Whoever includes this file defines the next two.

// Returns a place of the bed on its terrain, which runs from 0 to 1 along x and z.
vec2 placeOnLand(vec3 bed);

// Returns what is mirrored in place of the surroundings. The room is how far up the picture that may be looked for.
vec3 mirrorImageOver(vec3 sky, vec2 slope, float shore, float room);

// Returns the place that the water here had at time 0, in metres. A river's runs faster where it falls.
vec2 driftingPlace() {
#ifdef RIVER
    return vec2(stream.x, stream.y - sceneTime);
#else
    return position.xz + cameraPosition.xz - sceneTime * vec2(0.2, 0.35);
#endif
}

// Returns the slope of the surface. Its ripples pass through each other, and patches of calm and of breeze break them up.
vec2 ripples(vec2 place) {
#ifdef RIVER
    vec2 slope = texture(noiseMap, place / vec2(5.0, 9.0)).ba
        + texture(noiseMap, (place + sceneTime * vec2(0.1, 0.2)) / vec2(13.0, 31.0)).ba - 1.0;
    return slope * (0.25 + 1.5 * min(stream.w, 0.3));
#else
    vec2 slope = texture(noiseMap, place / vec2(9.0, 14.0)).ba
        + texture(noiseMap, (place + sceneTime * vec2(0.9, -0.5)) / vec2(53.0, 97.0)).ba
        + texture(noiseMap, (place + sceneTime * vec2(-0.6, 2.4)) / vec2(290.0, 610.0)).ba - 1.5;
    return slope * (0.06 + 0.2 * smoothstep(0.35, 0.75, texture(noiseMap, place / 2300.0).g));
#endif
}

// Returns the share of the surface that is foam: along a shore, where waves run up it, and in rapids.
float foamAt(vec2 place, vec3 bed) {
#ifdef SEA
    const float DEEPEST = 0.7;
#else
    const float DEEPEST = 0.2;
#endif
    float deep = max(position.y - bed.y, 0.0);
    vec3 bedNormal = normalize(cross(dFdx(bed), dFdy(bed)) + 1e-20);
    // Shallow water over level ground has no shore.
    float shore = (1.0 - smoothstep(0.0, DEEPEST, deep)) * smoothstep(0.003, 0.02, length(bedNormal.xz));
    // A line of foam that is thinner than a few pixels would flicker.
    shore *= 1.0 - smoothstep(0.1, 0.5, fwidth(deep) / DEEPEST);
    float lace = 0.6 * texture(noiseMap, place / vec2(2.3, 3.1)).r + 0.4 * texture(noiseMap, place / 17.0).g;
    float surge = 0.5 + 0.5 * sin(11.0 * deep / DEEPEST + 1.3 * sceneTime + 9.0 * texture(noiseMap, place / 90.0).r);
    float rapids = smoothstep(0.04, 0.4, stream.w);
    lace = mix(lace, texture(noiseMap, place / vec2(0.7, 1.3)).g, 0.4 * rapids);
    float amount = max(shore * (0.4 + 0.5 * DEEPEST * surge + 0.1 * surge), 0.7 * rapids);
    return 0.85 * smoothstep(0.0, 0.3 + 0.4 * rapids, amount + 1.6 * (lace - 0.5) * min(4.0 * amount, 1.0) - 0.42) * smoothstep(0.0, 0.02, deep);
}

vec3 ambientOnWater() {
#ifdef ENVIRONMENT
    return ambientLight(vec3(0.0, 1.0, 0.0));
#else
    return skyLight;
#endif
}

// Gives the light that the water adds, and the share of what lies behind that comes through it. The path is the metres
// from the surface to the bed, along the line of sight.
void shadeWater(float path, out vec4 added, out vec4 through) {
    float away = length(position);
    vec3 toEye = -position / away;
    vec2 place = driftingPlace();
    vec2 slope = ripples(place);
    vec3 side = normalize(cross(dFdx(position), dFdy(position)));
    vec3 normal = isTop == 1 ? normalize(vec3(slope.x, 1.0, slope.y)) : side;

    // Water absorbs light by the Beer-Lambert law.
    float depth = path * (isTop == 1 ? mix(abs(toEye.y), 1.0, 0.25) : 1.0);
    vec3 bed = position - toEye * min(path, 1e4);
    float foam = foamAt(place, bed) * float(isTop);
#ifdef SEA
    // The floor fades into the deep before the terrain ends.
    vec2 fromMiddle = abs(placeOnLand(bed) - 0.5);
    depth *= 1.0 + 40.0 * square(smoothstep(0.42, 0.5, max(fromMiddle.x, fromMiddle.y)));
#endif
    vec3 hue = waterColour / max(max(waterColour.r, waterColour.g), max(waterColour.b, 1e-4));
    vec3 left = exp(-depth / clarity * (5.5 - 2.7 * hue));
    float shore = smoothstep(0.0, 0.03, depth / clarity);

    float sun = sunShare * sunPastGround(position) * sunPastMeshes(position, normal);
    // Light spreads under water, so shadows on it are faint.
    vec3 body = 0.7 * waterColour * (ambientOnWater() + sunLight * max(sunDirection.y, 0.0) * (0.4 + 0.6 * sun));
    vec3 bounced = reflect(-toEye, normal);
    vec3 mirrored = surroundings(vec3(bounced.x, abs(bounced.y), bounced.z), 0.0);
    mirrored = mirrorImageOver(mirrored, slope, shore, 0.3 * path * abs(toEye.y) / away);
    float reflectance = fresnel(vec3(0.05), dot(normal, toEye)).r * shore;
    vec3 halfway = normalize(toEye + sunDirection + 1e-6);
    float glint = highlight(normal, toEye, sunDirection, halfway, 0.14) * fresnel(vec3(0.02), dot(toEye, halfway)).r
        * max(dot(normal, sunDirection), 0.0);

    vec3 passed = left * (1.0 - reflectance);
    vec3 own = body * (1.0 - left) * (1.0 - reflectance) + mirrored * mix(vec3(0.9), hue, 0.15) * reflectance + sunLight * sun * shore * glint / (1.0 + 1.5 * glint);
    own = mix(own, 0.8 * (ambientOnWater() + sunLight * sun * max(sunDirection.y, 0.0)), foam);
    passed *= 1.0 - foam;
    float clear = clearness(position);
    added = vec4(mix(fogColour * (1.0 - passed), own * clear + hazeLight(-toEye, clear) * (1.0 - passed), pastFog(position)), 0.0);
    through = vec4(passed, passed.g);
}
