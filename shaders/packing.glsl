// Packs directions and light into few bits.

// Packs a direction into a whole number by the octahedral mapping (Cigolle et al., 2014). An even count of steps keeps
// the axes exact.
float packDirection(vec3 direction, float steps) {
    vec3 n = direction / (abs(direction.x) + abs(direction.y) + abs(direction.z));
    vec2 place = n.z >= 0.0 ? n.xy : (1.0 - abs(n.yx)) * (2.0 * step(0.0, n.xy) - 1.0);
    vec2 whole = round((0.5 + 0.5 * place) * steps);
    return whole.x * (steps + 2.0) + whole.y;
}

vec3 unpackDirection(float number, float steps) {
    float row = floor(number / (steps + 2.0));
    vec2 place = vec2(row, number - row * (steps + 2.0)) / steps * 2.0 - 1.0;
    vec3 n = vec3(place, 1.0 - abs(place.x) - abs(place.y));
    n.xy -= max(-n.z, 0.0) * (2.0 * step(0.0, n.xy) - 1.0);
    return normalize(n);
}

// Packs light into nine bits a channel under a shared exponent.
uint packLight(vec3 light) {
    vec3 kept = clamp(light, 0.0, 6e4);
    float exponent = max(floor(log2(max(max(kept.r, kept.g), max(kept.b, 1e-9)))) + 16.0, 0.0);
    uvec3 whole = uvec3(min(round(kept * exp2(24.0 - exponent)), 511.0));
    return uint(exponent) << 27 | whole.g << 18 | whole.r << 9 | whole.b;
}

vec3 unpackLight(uint bits) {
    return vec3(uvec3(bits >> 9, bits >> 18, bits) & 511u) * exp2(float(bits >> 27) - 24.0);
}
