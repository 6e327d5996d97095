// Positions are relative to the camera, along the world's axes, in metres. The engine sets these four uniforms.

uniform mat4 toWorld;
uniform mat4 toView;
uniform mat4 projection;
uniform vec3 cameraPosition;

const float focus = 0.0; // the editor's shaders take this to mean a perspective view

vec3 fromCamera(vec3 ownPoint) {
    return mat3(toWorld) * ownPoint + (toWorld[3].xyz - cameraPosition);
}

vec4 clipOf(vec3 position) {
    return projection * vec4(mat3(toView) * position, 1.0);
}

// Returns the matrix that turns normals into the world's axes. It does not keep their length.
mat3 normalsToWorld() {
    mat3 m = mat3(toWorld);
    return mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * sign(determinant(m));
}
