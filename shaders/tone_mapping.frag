// Converts linear light to the screen's colours. DEEP is for more than 8 bits, and LINEAR stops after the bloom.
// With MATTE the light has a cover, and the background goes under the finished colours.

#include "kernel.glsl"
#include "exposure.glsl"

uniform sampler2D light;
uniform sampler2D glow;
uniform vec2 bloom; // the share that spreads, and that share over the levels summed in the glow
uniform bool isBlurred;
uniform bool isClear;
uniform vec3 backdrop;
uniform float chequerSide; // in pixels, or 0 for a backdrop of one colour

vec3 backdropAt(ivec2 pixel) {
    if (chequerSide <= 0.0) {
        return backdrop;
    }
    ivec2 square = ivec2(vec2(pixel) / chequerSide);
    return vec3(((square.x + square.y) & 1) == 0 ? 0.2 : 0.28);
}

vec4 kernel(ivec2 pixel) {
    vec4 drawn = texelFetch(light, pixel, 0);
    vec3 colour = exposure * clamp(drawn.rgb, 0.0, 6e4);
    vec3 spread = vec3(0.0);
    if (bloom.x > 0.0) {
        spread = bloom.y * textureLod(glow, (vec2(pixel) + 0.5) / vec2(textureSize(light, 0)), 0.0).rgb;
        colour += spread - bloom.x * excess(colour);
    }
    float alpha = 1.0;
    vec3 behind = vec3(0.0);
#ifdef MATTE
    alpha = isClear ? drawn.a : 1.0;
    behind = isClear ? behind : (1.0 - drawn.a) * backdropAt(pixel);
#endif
#ifdef LINEAR
    return vec4(colour + behind, alpha);
#endif
#ifdef MATTE
    // Straight alpha cannot hold light without cover, so a glow and a bright blur get as much cover as they need.
    float cover = mix(drawn.a, 1.0, min(peak(spread), 1.0));
    cover = isBlurred ? max(cover, min(peak(colour), 1.0)) : cover;
    colour = compress(colour / max(cover, 1e-6));
    colour = isClear ? colour * step(1e-5, cover) : min(colour * cover + behind, 1.0);
    alpha = isClear ? cover : 1.0;
#else
    colour = compress(colour);
#endif
#ifdef DEEP
    return vec4(toSrgb(colour), alpha);
#endif
    // Interleaved gradient noise (Jimenez, 2014) hides the bands of the sky. It is too weak to change an exact colour.
    float dither = fract(52.9829189 * fract(dot(vec2(pixel) + 0.5, vec2(0.06711056, 0.00583715)))) - 0.5;
    // It is rounded here, since some drivers round a value near the middle between two levels the wrong way.
    return vec4(round(255.0 * toSrgb(colour) + 0.9 * dither) / 255.0, alpha);
}
