// Draws a line around the selection's silhouette. It is faint round what is hardly wider than itself, and stays out of
// narrow gaps, so that small pieces and grass are not drowned in it.

#include "overlay.glsl"

uniform sampler2D selected;

const vec3 OUTLINE_COLOUR = vec3(1.0, 0.6, 0.1);
const float ROUND_THIN_THINGS = 0.2;

// Returns how much of a place the selection covers, given in widths of the outline from this pixel.
float coverAt(vec2 offset) {
    return textureLod(selected, 0.5 + 0.5 * screen + offset * 1.3 * lineWidth / vec2(textureSize(selected, 0)), 0.0).r;
}

void main() {
    float line = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 way = vec2(i & 1, i >> 1) * 2.0 - 1.0;
        float beside = coverAt(way);
        if (beside > 0.0) {
            float body = min(coverAt(2.5 * way), coverAt(4.0 * way));
            float opposite = max(coverAt(-way), max(coverAt(-2.5 * way), coverAt(-4.0 * way)));
            line += beside * mix(ROUND_THIN_THINGS, 1.0, body) * (1.0 - opposite);
        }
    }
    result = vec4(OUTLINE_COLOUR, 1.0) * min(1.5 * line, 1.0) * (1.0 - coverAt(vec2(0.0)));
}
