uniform float exposure; // a factor

// The most that ambient occlusion takes from the background on a floor that shows only shadows.
const float CAUGHT_OCCLUSION = 0.4;

float peak(vec3 colour) {
    return max(colour.r, max(colour.g, colour.b));
}

// Returns the part of an exposed colour that lies above 1. It is capped, or a sun would veil the whole picture.
vec3 excess(vec3 colour) {
    float highest = max(peak(colour), 1e-6);
    return clamp(colour * (clamp(highest - 1.0, 0.0, 200.0) / highest), 0.0, 200.0);
}
