// Decides which rooms are lit and how brightly, and draws their blinds.

uniform vec3 roomLightDirection;
uniform vec3 lightMultiplier;
uniform vec3 lightAddition;
uniform vec3 lightMinimum;
uniform vec3 lightMaximum;
uniform vec3 lightColour;
uniform float roomBrightness;
uniform bool lightVariation;
uniform float litByDay;
uniform float litAtNight;
uniform bool hasLightImage;
uniform sampler2D lightImage;
uniform float lightImageScale;
uniform float lightLevels;
uniform float colourVariation;
uniform float flicker;
uniform float daylight;
uniform float blinds;
uniform vec3 blindColour;

const float FLICKERS_A_SECOND = 12.0;
const float SLATS_A_ROOM = 40.0;
const vec3 UNLIT_AT_NIGHT = vec3(0.004, 0.005, 0.008);

vec3 wallLight(vec3 inward) {
    float facing = dot(inward, roomLightDirection) / max(length(roomLightDirection), 1e-6);
    return min(max(facing * lightMultiplier + lightAddition, lightMinimum), lightMaximum);
}

vec3 flatWindow() {
    return 0.6 * wallLight(vec3(0.0));
}

vec3 lampOf(Room room) {
    vec3 full = lightColour * roomBrightness;
    if (!lightVariation) {
        return full;
    }
    vec4 random = roomRandom(room, 0u);
    float noise = hasLightImage ? roomPixel(room, lightImage, lightImageScale).r * 0.999 : random.x;
    vec3 unlit = mix(vec3(daylight), UNLIT_AT_NIGHT, night);
    if (noise >= mix(litByDay, litAtNight, night)) {
        return unlit;
    }
    float level = (floor(random.y * lightLevels) + 1.0) / lightLevels;
    vec3 hue = mix(vec3(1.0), mix(vec3(1.15, 0.8, 0.5), vec3(0.8, 1.05, 1.5), random.z * random.z), colourVariation);
    float dip = random.w < flicker ? roomRandom(room, 9u + uint(sceneTime * FLICKERS_A_SECOND)).x : 0.0;
    return max(full * level * hue * (1.0 - 0.6 * dip), unlit);
}

// Returns how much of the pixel the room's blind covers.
float blindCover(Room room) {
    float drop = blinds * max(1.4 * roomRandom(room, 1u).x - 0.4, 0.0);
    float pixel = abs(room.entryDx.y) + abs(room.entryDy.y) + 1e-6;
    return drop > 0.0 ? clamp((room.entry.y - room.cell.y - 1.0 + drop) / pixel + 0.5, 0.0, 1.0) : 0.0;
}

// Returns the light that comes from a blind. Slats fade to their mean before they would shimmer.
vec3 blindLight(Room room) {
    float sharpness = clamp(1.0 - 2.5 * SLATS_A_ROOM * (abs(room.entryDx.y) + abs(room.entryDy.y)), 0.0, 1.0);
    return blindColour * flatWindow() * (0.7 + 0.3 * sharpness * sin(6.2831853 * SLATS_A_ROOM * room.entry.y));
}
