// Places the triangles of a wash, which share no corners.

#include "camera.glsl"

layout(location = 0) in vec4 corner; // from the origin, and the triangle's style

uniform vec3 origin;

out vec2 screen;
out vec3 point;
out vec3 shares;
flat out int style;

void main() {
    point = origin + corner.xyz;
    shares = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
    style = int(corner.w);
    screen = vec2(0.0);
    gl_Position = toClip * vec4(point, 1.0);
}
