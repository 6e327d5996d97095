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

const float KNEE = 0.6;

// Colours below the knee stay as they are; brighter ones roll off towards white.
// After the highlight curve of Khronos PBR Neutral (2024).
vec3 compress(vec3 colour) {
    float highest = peak(colour);
    if (highest <= KNEE) {
        return colour;
    }
    float rolled = 1.0 - (1.0 - KNEE) * (1.0 - KNEE) / (highest + 1.0 - 2.0 * KNEE);
    return mix(vec3(rolled), colour * (rolled / highest), 1.0 / (0.2 * (highest - rolled) + 1.0));
}

vec3 toSrgb(vec3 colour) {
    return mix(1.055 * pow(colour, vec3(1.0 / 2.4)) - 0.055, 12.92 * colour, lessThan(colour, vec3(0.0031308)));
}
