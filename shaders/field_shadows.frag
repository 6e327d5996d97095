// Traces soft shadows for four lights, one in each channel.

#include "kernel.glsl"
#include "surfaces.glsl"
#include "atmosphere.glsl"
#include "lamps.glsl"
#include "field_rays.glsl"

uniform float sunSpread;  // the tangent of half its size; negative without a sun
uniform vec4 tracedLamps; // for each channel a lamp, -1 for the sun, or -2 for nothing

// Each pixel of a 3 by 3 block takes other points of the disc; field_shadows_blur.frag averages them.
vec4 kernel(ivec2 pixel) {
    Seen here = seenAt(pixel);
    vec4 shares = vec4(1.0);
    for (int channel = 0; channel < 4 && here.away > 0.0; channel++) {
        int lamp = int(tracedLamps[channel]);
        vec3 toLight = sunDirection;
        float spread = lamp == -1 ? sunSpread : -1.0;
        float reach = 1e9;
#ifdef LAMPS
        if (lamp >= 0 && lampStrength(lamp, lampPlaces[lamp].xyz - here.position, 0.0) > 0.0) {
            float away = max(distance(lampPlaces[lamp].xyz, here.position), 1e-6);
            toLight = (lampPlaces[lamp].xyz - here.position) / away;
            spread = lampLights[lamp].w / away;
            reach = away - 1.05 * lampShadows[lamp].y;
        }
#endif
        if (spread >= 0.0 && reach > 0.0) {
            vec3 lifted = here.position + 0.1 * pixelWidth(here.away) * here.smoothNormal;
            shares[channel] = visibleShare(lifted, here.smoothNormal, toLight, spread, reach, pixel.x % 3 + 3 * (pixel.y % 3));
        }
    }
    return shares;
}
