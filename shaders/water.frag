// Water is blended over the solids: the frame becomes added + through * what was there.

#include "water_surface.glsl"
#include "scene_depth.glsl"

uniform mat4 toLand;
uniform sampler2D mirrorImage;
uniform bool hasMirrorImage;
uniform sampler2D solidsImage; // the frame before any water

in vec4 clip;
layout(location = 0, index = 0) out vec4 added;
layout(location = 0, index = 1) out vec4 through;

vec2 placeOnLand(vec3 bed) {
    return (toLand * vec4(bed, 1.0)).xz;
}

vec3 mirrorImageOver(vec3 sky, vec2 slope, float shore, float room) {
    if (!hasMirrorImage || isTop == 0) {
        return sky;
    }
    vec2 wobble = (toClip * vec4(slope.x, 0.0, slope.y, 0.0)).xw * vec2(0.05, 0.22) * shore;
    // Near the shore the image must not be read beyond the waterline, where it is cut off.
    wobble.y = min(wobble.y, room - 1.0 / float(textureSize(mirrorImage, 0).y));
    return textureLod(mirrorImage, 0.5 + 0.5 * clip.xy / clip.w + wobble, 0.0).rgb;
}

void main() {
    // The depth has one sample a pixel, which at an edge may lie in front: hence abs.
    float beyond = depthAt(ivec2(gl_FragCoord.xy)) / dot(position, normalize(cross(toRay[1], toRay[0])));
    shadeWater(abs(beyond - 1.0) * length(position), added, through);
#ifdef RIVER
    // A river takes the place of the water that is there, and fades into it, so that no stretch is darkened twice.
    added = stream.z * (added + through * texelFetch(solidsImage, ivec2(gl_FragCoord.xy), 0));
    through = vec4(1.0 - stream.z);
#endif
}
