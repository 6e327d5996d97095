// The normal of the standard material.

#include "material.glsl"

#ifdef MAPS
uniform sampler2D normalMap;
uniform mat3 normalPlacement;
uniform vec2 normalScale; // y is negative for DirectX green
#endif

// Returns the interpolated normal of the side that is seen.
vec3 smoothNormal() {
    return normalize(normal + 1e-9) * (gl_FrontFacing ? 1.0 : -1.0);
}

// Returns the matrix from tangent space to the world's axes, on the side that is seen.
mat3 tangentFrame() {
    vec3 outward = normalize(normal + 1e-9);
    vec3 across = normalize(tangent.xyz - outward * dot(outward, tangent.xyz) + 1e-9);
    return mat3(across, cross(outward, across) * sign(tangent.w), outward) * (gl_FrontFacing ? 1.0 : -1.0);
}

// Returns the normal that a texel of a normal map gives, from -1 to 1. The image may be turned or mirrored on the mesh.
vec3 leaning(vec3 bump, vec2 scale, mat3 place) {
    vec2 lean = bump.x * scale.x * normalize(vec2(place[0].x, -place[1].x) + 1e-12)
        + bump.y * scale.y * normalize(vec2(-place[0].y, place[1].y) + 1e-12);
    return normalize(tangentFrame() * vec3(lean, max(bump.z, 0.05)));
}

// Returns the mapped normal, and as w the variance of the bumps that are too small to see. A mip level averages
// normals, so the more they differ the shorter it is (Toksvig, "Mipmapping Normal Maps", 2005).
vec4 mappedNormal() {
#ifdef NORMAL_MAP
    vec3 bump = readMap(normalMap, normalPlacement).xyz * 2.0 - 1.0;
    if (normalScale.x != 0.0) {
        float variance = max(0.99 / max(length(bump), 0.5) - 1.0, 0.0) * normalScale.x * normalScale.x;
        return vec4(leaning(bump, normalScale, normalPlacement), variance);
    }
#endif
    return vec4(smoothNormal(), 0.0);
}
