// Places a mesh's instances. CONTINUOUS maps the texture by where each instance rests.

#include "camera.glsl"
#include "mesh_point.glsl"
#include "mesh_projection.glsl"

// These locations are in the order of the enum Attribute.
layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec2 vertexUv;
layout(location = 3) in vec4 vertexTangent;
layout(location = 4) in vec2 vertexSecondUv;
layout(location = 5) in vec4 vertexColour;
// Locations 6 to 8 are free. The next hold an instance's present transform, and then its transform at rest in its
// anchoring formation.
layout(location = 9) in vec3 instanceMove;
layout(location = 10) in vec4 instanceTurn;
layout(location = 11) in vec3 instanceScale;
layout(location = 12) in vec3 anchorMove;
layout(location = 13) in vec4 anchorTurn;
layout(location = 14) in vec3 anchorScale;
layout(location = 15) in vec3 anchorCell;

uniform mat4 toWorld;
uniform mat3 turnNormal;
uniform float objectHand; // -1 where toWorld mirrors
uniform float handedness; // 1 keeps only plain instances, -1 only mirrored ones, 0 all
uniform vec3 projectionOffset;
uniform vec3 projectionScale;
uniform int firstSeed;

out MeshPoint { MESH_POINT(out) };

invariant gl_Position;

vec3 turned(vec3 v, vec4 turn) {
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

float handOf(vec3 scale) {
    return scale.x * scale.y * scale.z < 0.0 ? -1.0 : 1.0;
}

// Returns the direction of v / scale, which also exists where a scale is zero.
vec3 unscaled(vec3 v, vec3 scale) {
    return v * scale.yzx * scale.zxy * handOf(scale);
}

vec3 unit(vec3 v) {
    return v / max(length(v), 1e-18);
}

void main() {
    float hand = handOf(instanceScale);
    position = (toWorld * vec4(turned(vertexPosition * instanceScale, instanceTurn) + instanceMove, 1.0)).xyz;
    normal = unit(turnNormal * turned(unscaled(vertexNormal, instanceScale), instanceTurn));
#ifdef CONTINUOUS
    vec3 across;
    vec3 down;
    chooseSide(turned(unscaled(vertexNormal, anchorScale), anchorTurn), across, down);
    resting = (turned(vertexPosition * anchorScale, anchorTurn) + (anchorMove - projectionOffset)) / projectionScale;
    restingAcross = across;
    restingDown = down;
    vec4 along = vec4(unscaled(turned(across, vec4(-anchorTurn.xyz, anchorTurn.w)), anchorScale), handOf(anchorScale));
#else
    meshUv = vertexUv;
    vec4 along = vertexTangent;
#endif
    tangent = vec4(unit(mat3(toWorld) * turned(along.xyz * instanceScale, instanceTurn)), along.w * hand * objectHand);
#ifdef GLASS
    enlargement = pow(abs(determinant(mat3(toWorld)) * instanceScale.x * instanceScale.y * instanceScale.z), 1.0 / 3.0);
#endif
#ifdef OWN_SPACE
    ownPosition = vertexPosition;
    ownNormal = vertexNormal;
    mat3 axes = mat3(instanceScale.x, 0.0, 0.0, 0.0, instanceScale.y, 0.0, 0.0, 0.0, instanceScale.z);
    fromOwn = mat3(toWorld) * mat3(turned(axes[0], instanceTurn), turned(axes[1], instanceTurn), turned(axes[2], instanceTurn));
    ownSeed = uint(firstSeed + gl_InstanceID);
#endif
    secondUv = vertexSecondUv;
    tint = vertexColour;
    cell = anchorCell;
    gl_Position = hand * handedness < 0.0 ? vec4(2.0, 2.0, 2.0, 1.0) : toClip * vec4(position, 1.0);
    gl_ClipDistance[0] = position.y - mirrorLevel;
}
