// Reads the depth of the opaque surfaces that were drawn.

uniform sampler2D sceneDepth;
uniform vec2 depthToNearness;
uniform float farPlane; // of an orthographic view, whose nearness falls evenly to 0 there; otherwise 0

// Returns a pixel's depth in metres along the direction of view, which is huge for the sky.
float depthAt(ivec2 pixel) {
    float stored = texelFetch(sceneDepth, clamp(pixel, ivec2(0), textureSize(sceneDepth, 0) - 1), 0).r;
    float nearness = stored * depthToNearness.x + depthToNearness.y;
    return farPlane > 0.0 && nearness > 0.0 ? farPlane * (1.0 - nearness) : 1.0 / max(nearness, 1e-12);
}
