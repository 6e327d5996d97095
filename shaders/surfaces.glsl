// Reads the surface that the camera sees at each pixel, as SURFACE_PASS stored it.

#include "camera.glsl"
#include "packing.glsl"

uniform sampler2D surfaces;

struct Seen {
    vec3 position;
    vec3 smoothNormal;
    vec3 normal;
    float roughness;
    float away; // 0 for the sky
};

Seen seenAt(ivec2 wanted) {
    ivec2 size = textureSize(surfaces, 0);
    ivec2 pixel = clamp(wanted, ivec2(0), size - 1);
    vec4 stored = texelFetch(surfaces, pixel, 0);
    vec2 place = (vec2(pixel) + 0.5) / vec2(size) * 2.0 - 1.0;
    // The distance is from the camera, beside which the ray of an orthographic view starts.
    vec3 start = pointBehind(place, 0.0);
    float travelled = focus > 0.0 ? sqrt(max(stored.w * stored.w - dot(start, start), 0.0)) : stored.w;
    vec3 position = start + normalize(rayBehind(place)) * travelled;
    return Seen(position, unpackDirection(stored.x, 4094.0), unpackDirection(stored.y, 4094.0), stored.z, stored.w);
}

// Returns how surely, from 0 to 1, two pixels lie on one surface, give or take a distance.
float likeness(Seen here, Seen other, float slack) {
    float offPlane = abs(dot(other.position - here.position, here.smoothNormal)) / slack;
    float turned = max(dot(here.smoothNormal, other.smoothNormal), 0.0);
    return other.away > 0.0 ? max(1.0 - offPlane, 0.0) * turned * turned * turned * turned : 0.0;
}

// Returns the width of a pixel at a distance.
float pixelWidth(float away) {
    return pictureHeight(away) / float(textureSize(surfaces, 0).y);
}
