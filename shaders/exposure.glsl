uniform float exposure; // a factor

// Returns the part of an exposed colour that lies above 1. It is capped, or a sun would veil the whole picture.
vec3 excess(vec3 colour) {
    float peak = max(max(colour.r, colour.g), max(colour.b, 1e-6));
    return clamp(colour * (clamp(peak - 1.0, 0.0, 200.0) / peak), 0.0, 200.0);
}
