// Tints the drawn surfaces on which a wash lies, and draws its edges.

#include "camera.glsl"
#include "scene_depth.glsl"
#include "overlay.glsl"

in vec3 point;
in vec3 shares;
flat in int style; // two bits for the line opposite each corner, and then one for the second colour

const vec3 PLAIN = vec3(0.15, 0.85, 1.0);
const vec3 MARKED = vec3(1.0, 0.68, 0.15);

void main() {
    vec3 pixels = shares / max(sqrt(dFdx(shares) * dFdx(shares) + dFdy(shares) * dFdy(shares)), 1e-6);
    float depth = dot(point, toRay[2]);
    // Far ground is drawn with fewer triangles, and may rise through the wash. At a slant that is a longer way.
    float facing = abs(dot(normalize(cross(dFdx(point), dFdy(point))), focus > 0.0 ? toRay[2] : normalize(point)));
    if ((depth - depthAt(ivec2(gl_FragCoord.xy))) * max(facing, 0.2) > 0.02 + 0.003 * pictureHeight(depth)) {
        discard;
    }
    vec3 tint = style >= 64 ? MARKED : PLAIN;
    // From afar the lines would hide the colours.
    float nearness = clamp(0.15 * float(textureSize(sceneDepth, 0).y) / pictureHeight(depth), 0.0, 1.0);
    result = over(vec4(0.0), tint, 0.42);
    for (int edge = 0; edge < 3; edge++) {
        int line = style >> 2 * edge & 3;
        if (line == 1) {
            result = over(result, 0.3 * tint, 0.35 * nearness * lineCover(pixels[edge], 1.0));
        } else if (line == 2) {
            result = over(result, 0.25 * tint, mix(0.1, 0.9, nearness) * lineCover(pixels[edge], 3.0));
        }
    }
}
