// Converts linear light to the screen's colours. LINEAR stops before the exposure.

#include "kernel.glsl"
#include "exposure.glsl"

uniform sampler2D light;
uniform sampler2D openness;
uniform bool hasOpenness;
uniform sampler2D glow;
uniform vec2 bloom; // the share that spreads, and that share over the levels summed in the glow

const float KNEE = 0.6;

// Colours below the knee stay as they are; brighter ones roll off towards white.
// After the highlight curve of Khronos PBR Neutral (2024).
vec3 compress(vec3 colour) {
    float peak = max(colour.r, max(colour.g, colour.b));
    if (peak <= KNEE) {
        return colour;
    }
    float rolled = 1.0 - (1.0 - KNEE) * (1.0 - KNEE) / (peak + 1.0 - 2.0 * KNEE);
    return mix(vec3(rolled), colour * (rolled / peak), 1.0 / (0.2 * (peak - rolled) + 1.0));
}

vec3 toSrgb(vec3 colour) {
    return mix(1.055 * pow(colour, vec3(1.0 / 2.4)) - 0.055, 12.92 * colour, lessThan(colour, vec3(0.0031308)));
}

vec4 kernel(ivec2 pixel) {
    vec2 place = (vec2(pixel) + 0.5) / vec2(textureSize(light, 0));
    vec4 drawn = texelFetch(light, pixel, 0);
    float open = hasOpenness ? textureLod(openness, place, 0.0).r : 1.0;
    vec3 colour = clamp(drawn.rgb * mix(1.0, open, drawn.a), 1e-6, 6e4);
    #ifdef LINEAR
    return vec4(colour, 1.0);
#endif
    colour *= exposure;
    if (bloom.x > 0.0) {
        colour += bloom.y * textureLod(glow, place, 0.0).rgb - bloom.x * excess(colour);
    }
    // Interleaved gradient noise (Jimenez, 2014) hides the bands of the sky.
    float dither = fract(52.9829189 * fract(dot(vec2(pixel) + 0.5, vec2(0.06711056, 0.00583715)))) - 0.5;
    return vec4(toSrgb(compress(colour)) + 0.9 * dither / 255.0, 1.0);
}
