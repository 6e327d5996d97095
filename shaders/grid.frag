// Draws the endless grid on the plane y = 0.

#include "camera.glsl"
#include "scene_depth.glsl"
#include "overlay.glsl"

uniform float spacing;  // of the finest lines
uniform float fade;     // from 0 to 1 as each set of lines takes the place of the next finer
uniform vec2 eyeInGrid; // the camera's x and z, less whole cells of the coarsest lines

// Returns how much of a pixel one set of lines covers. Lines fade before they crowd.
float gridLines(vec2 place, vec2 perPixel, float apart) {
    vec2 pixels = (fract(place / apart + 0.5) - 0.5) * apart / perPixel;
    float room = smoothstep(2.0, 12.0, apart / max(perPixel.x, perPixel.y) / lineWidth);
    return max(lineCover(pixels.x, 1.0), lineCover(pixels.y, 1.0)) * room;
}

void main() {
    vec3 ray = rayBehind(screen);
    float depth = -(cameraPosition.y + pointBehind(screen, 0.0).y) / (abs(ray.y) < 1e-6 ? 1e-6 : ray.y);
    vec2 offset = pointBehind(screen, depth).xz;
    vec2 perPixel = max(sqrt(dFdx(offset) * dFdx(offset) + dFdy(offset) * dFdy(offset)), 1e-9);
    vec2 place = offset + eyeInGrid;
    float cover = max(0.16 * (1.0 - fade) * gridLines(place, perPixel, spacing),
        max(mix(0.34, 0.16, fade) * gridLines(place, perPixel, 10.0 * spacing), 0.34 * gridLines(place, perPixel, 100.0 * spacing)));
    vec2 fromAxes = (offset + cameraPosition.xz) / perPixel;
    vec4 colour = over(vec4(0.0), vec3(0.86), cover);
    colour = over(colour, AXIS_COLOURS[0], 0.85 * lineCover(fromAxes.y, 1.4));
    colour = over(colour, AXIS_COLOURS[2], 0.85 * lineCover(fromAxes.x, 1.4));

    // A floor at y = 0 hides the grid, where the two would otherwise flicker.
    float slack = 0.002 * (focus > 0.0 ? pictureHeight(depth) : depth) + 1.5 * fwidth(depth);
    bool shows = depth > 0.0 && depth + slack < depthAt(ivec2(gl_FragCoord.xy));
    result = shows ? colour * smoothstep(0.01, 0.12, abs(normalize(ray).y)) : vec4(0.0);
}
