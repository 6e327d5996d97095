// Places the triangles of a wash, which share no corners.

#include "camera.glsl"

layout(location = 0) in vec4 corner; // a point, and the triangle's style

uniform mat4 place; // into the space of the world, about the camera

out vec2 screen;
out vec3 point;
out vec3 shares;
flat out int style;

void main() {
    point = (place * vec4(corner.xyz, 1.0)).xyz;
    shares = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
    style = int(corner.w);
    screen = vec2(0.0);
    gl_Position = toClip * vec4(point, 1.0);
}
