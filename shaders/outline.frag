// Draws a line around the selection's silhouette.

#include "overlay.glsl"

uniform sampler2D selected;

const vec3 OUTLINE_COLOUR = vec3(1.0, 0.6, 0.1);

void main() {
    vec2 uv = 0.5 + 0.5 * screen;
    vec2 reach = 1.3 * lineWidth / vec2(textureSize(selected, 0));
    vec2 slant = vec2(reach.x, -reach.y);
    float near = textureLod(selected, uv + reach, 0.0).r + textureLod(selected, uv - reach, 0.0).r
        + textureLod(selected, uv + slant, 0.0).r + textureLod(selected, uv - slant, 0.0).r;
    result = vec4(OUTLINE_COLOUR, 1.0) * min(1.5 * near, 1.0) * (1.0 - textureLod(selected, uv, 0.0).r);
}
