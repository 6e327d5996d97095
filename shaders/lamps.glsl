// Point lights, spot lights and rectangles.

#include "shadows.glsl"

const int MOST_LAMPS = 32;

#ifdef LAMPS
uniform int lampCount;
uniform vec4 lampPlaces[MOST_LAMPS];  // and the range
uniform vec4 lampLights[MOST_LAMPS];  // and the radius
uniform vec4 lampCones[MOST_LAMPS];   // dot(this, vec4(direction, 1)) runs from 0 to 1 across the cone's soft edge
uniform vec4 lampShadows[MOST_LAMPS]; // first map or -1, its near plane, traced channel or -1

// Fades a lamp towards its range, as in Karis, "Real Shading in Unreal Engine 4", 2013.
float lampWindow(int lamp, vec3 toLamp) {
    return square(max(1.0 - square(dot(toLamp, toLamp) / square(lampPlaces[lamp].w)), 0.0));
}

#ifdef RECTANGLES
#include "lamp_rectangles.glsl"
#endif

// Returns the falloff of a lamp as a point: the inverse square, within its cone and its range.
float lampStrength(int lamp, vec3 toLamp, float nearest) {
    float squared = dot(toLamp, toLamp);
    float cone = clamp(dot(lampCones[lamp], vec4(-toLamp * inversesqrt(squared + 1e-12), 1.0)), 0.0, 1.0);
    return lampWindow(lamp, toLamp) * square(cone) / max(squared, square(max(max(lampLights[lamp].w, nearest), 0.01)));
}

// Returns the light that a lamp with an intensity of 1 casts on a surface.
float lampIrradiance(int lamp, vec3 toLamp, vec3 normal, float nearest) {
#ifdef RECTANGLES
    if (isRectangle(lamp)) {
        return rectangleLight(lamp, toLamp, diffuseLobe(normal));
    }
#endif
    return lampStrength(lamp, toLamp, nearest) * max(dot(normal, normalize(toLamp + 1e-9)), 0.0);
}

#include "lamp_shadows.glsl"
#endif
