// Bends a mesh by its joints, after blending its MORPHS.

in vec4 inTexCoord3; // four joints
in vec4 inTexCoord4; // their weights

uniform sampler2D pose; // in one row: three rows of each joint's matrix, and then a texel for each morph's weight

#ifdef MORPHS
uniform sampler2D morphs; // for each vertex and morph, the changes of the position and of the normal
uniform int morphCount;

vec3 morphTexel(int address) {
    int width = textureSize(morphs, 0).x;
    return texelFetch(morphs, ivec2(address % width, address / width), 0).xyz;
}
#endif

void bendByJoints(inout vec3 point, inout vec3 outward, inout vec3 along) {
#ifdef MORPHS
    for (int i = 0; i < morphCount; i++) {
        float weight = texelFetch(pose, ivec2(textureSize(pose, 0).x - morphCount + i, 0), 0).x;
        if (weight != 0.0) {
            point += weight * morphTexel(2 * (gl_VertexID * morphCount + i));
            outward += weight * morphTexel(2 * (gl_VertexID * morphCount + i) + 1);
        }
    }
#endif
    mat3x4 rows = mat3x4(0.0);
    for (int i = 0; i < 4; i++) {
        for (int row = 0; row < 3; row++) {
            rows[row] += inTexCoord4[i] * texelFetch(pose, ivec2(3 * int(inTexCoord3[i]) + row, 0), 0);
        }
    }
    point = vec4(point, 1.0) * rows;
    mat3 m = transpose(mat3(rows));
    outward = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * outward;
    along = m * along;
}
