// Places a body of water. The rings of a SEA lie around the camera.

#include "camera.glsl"

in vec3 inPosition;
in vec4 inTangent; // of a RIVER, as WaterSheet has it: metres across, seconds along, how much shows, and the fall

out vec3 position;
out vec3 ownPoint;
out vec4 stream;
flat out int isTop;

void main() {
    isTop = 1;
    stream = vec4(0.0, 0.0, 1.0, 0.0);
    ownPoint = inPosition;
#ifdef SEA
    ownPoint.xz += (inverse(mat3(toWorld)) * (cameraPosition - toWorld[3].xyz)).xz;
#endif
    position = fromCamera(ownPoint);
#ifdef RIVER
    stream = inTangent;
    // A river lies a hair in front of the lake or the sea whose level it shares.
    position.y += 0.002 + 2e-5 * length(position);
#endif
    gl_Position = clipOf(position);
#ifdef SEA
    // It reaches the horizon, however near the camera's far plane is.
    gl_Position.z = min(gl_Position.z, gl_Position.w - 1e-6 * abs(gl_Position.w));
#endif
}
