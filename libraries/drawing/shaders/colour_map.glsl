// Engines differ in when they decode sRGB, so images are given to them as plain numbers and decoded here.

vec4 linearOf(vec4 texel) {
    vec3 c = texel.rgb;
    return vec4(c * (c * (c * 0.305306 + 0.682171) + 0.012523), texel.a);
}
