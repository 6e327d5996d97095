// Draws a collider's edges, which show faintly through what lies just in front of them, and may tint its faces.

#include "camera.glsl"
#include "scene_depth.glsl"
#include "overlay.glsl"

uniform bool isTinted;

in vec3 point;
in vec3 shares;
flat in int style; // two bits for the line opposite each corner

const vec3 GREEN = vec3(0.35, 1.0, 0.45);

void main() {
    vec3 slopes = max(sqrt(dFdx(shares) * dFdx(shares) + dFdy(shares) * dFdy(shares)), 1e-6);
    vec3 pixels = shares / slopes;
    float depth = dot(point, toRay[2]);
    float behind = depth - depthAt(ivec2(gl_FragCoord.xy));
    bool isHidden = behind > 0.02 + 0.004 * pictureHeight(depth);
    // The lines of triangles that are a few pixels large would only be a haze.
    float clarity = smoothstep(2.0, 12.0, 1.0 / min(slopes.x, min(slopes.y, slopes.z)));
    result = over(vec4(0.0), GREEN, isTinted ? 0.2 : 0.0);
    for (int edge = 0; edge < 3; edge++) {
        int line = style >> 2 * edge & 3;
        float cover = line == 2 ? 0.9 * lineCover(pixels[edge], 2.0) : 0.4 * lineCover(pixels[edge], 1.0);
        result = over(result, GREEN, line == 0 ? 0.0 : clarity * cover);
    }
    result *= isHidden ? 0.35 * clamp(1.0 - behind / 5.0, 0.0, 1.0) : 1.0;
}
