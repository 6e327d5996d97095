// Averages the multisamples of a pixel with ambient occlusion, and then that with the picture's other samples. The
// result is premultiplied by its cover.
//
// A multisample's alpha is the share of its light that ambient occlusion may take. With MATTE, a negative alpha is the
// share of the background that shows instead, since all that is see-through multiplies alpha by what it lets through.

#include "kernel.glsl"
#include "exposure.glsl"

#ifdef ONE_SAMPLE
const int SAMPLES = 1;
uniform sampler2D samples;
uniform sampler2D depths;
#else
const int SAMPLES = 4;
uniform sampler2DMS samples;
uniform sampler2DMS depths;
#endif
uniform sampler2D openness;
uniform bool hasOpenness;
uniform bool isBlurred;
uniform vec3 matteLight;
uniform float shadowPower; // takes the light that a shadow leaves into the space in which the picture will be laid over others
uniform sampler2D others; // their sum
uniform int otherCount;

vec4 covered(ivec2 pixel, int index, float open) {
    vec4 drawn = texelFetch(samples, pixel, index);
#ifdef MATTE
    if (drawn.a < 0.0) {
        float shown = min(-drawn.a, 1.0);
        // The margin is for the rounding of half floats.
        vec3 own = max(drawn.rgb - 1.002 * shown * matteLight, 0.0);
        if (texelFetch(depths, pixel, index).r > 0.0) {
            shown = pow(shown - (1.0 - open) * min(shown, CAUGHT_OCCLUSION), shadowPower);
        }
        // A glint on glass needs some cover to be seen at all.
        return vec4(own, max(1.0 - shown, min(peak(exposure * own), 1.0)));
    }
#endif
    return vec4(clamp(drawn.rgb * mix(1.0, open, drawn.a), 0.0, 6e4), 1.0);
}

vec4 kernel(ivec2 pixel) {
#ifdef ONE_SAMPLE
    vec2 size = vec2(textureSize(samples, 0));
#else
    vec2 size = vec2(textureSize(samples));
#endif
    float open = hasOpenness ? textureLod(openness, (vec2(pixel) + 0.5) / size, 0.0).r : 1.0;
    vec4 weighted = vec4(0.0);
    float cover = 0.0;
    for (int i = 0; i < SAMPLES; i++) {
        vec4 light = covered(pixel, i, open);
        // What is too bright for the screen counts less, or it would undo the anti-aliasing (Karis, "High Quality
        // Temporal Supersampling", 2014). A blur spreads that light, and so needs all of it.
        weighted += isBlurred ? light : light / max(peak(exposure * light.rgb), 1.0);
        cover += light.a / float(SAMPLES);
    }
    vec4 mean = vec4(weighted.rgb * (cover / max(weighted.a, 1e-9)), cover);
    return otherCount > 0 ? (mean + texelFetch(others, pixel, 0)) / float(otherCount + 1) : mean;
}
