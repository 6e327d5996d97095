// Places a mesh. It may be SKINNED, and have instances that are PLACED by their entries or ANIMATED by a texture.

#include "camera.glsl"
#include "web/instances.glsl"
#include "mesh_point.glsl"

in vec3 inPosition;
in vec3 inNormal;
in vec2 inTexCoord;
in vec2 inTexCoord2;
in vec4 inTangent;
in vec4 inColor;

#ifdef PLACED
in mat3x4 inInstanceData; // the position with a chance from 0 to 1, the quaternion, and the scale
#elif defined(ANIMATED)
in vec4 inInstanceData; // x is the instance's index
#endif

#ifdef SKINNED
#include "skinning.glsl"
#endif

#ifdef LIVELY
uniform vec2 bend;
uniform float windTime;
uniform bool flutters;
uniform float shadeSpread;
uniform vec3 meshLeast;
uniform vec3 meshMost;
vec3 wind;
#include "wind.glsl"
#endif

#ifdef RUNS_ON
uniform vec3 projectionOffset;
uniform vec3 projectionScale;
uniform float projectionRepeats;
#endif

out MeshPoint { MESH_POINT(out) };

void main() {
    vec3 point = inPosition;
    vec3 outward = inNormal;
    vec4 along = vec4(1.0, 0.0, 0.0, 1.0);
    meshUv = inTexCoord;
    secondUv = inTexCoord;
    tint = vec4(1.0);
#ifdef HAS_TANGENT
    along = inTangent;
#endif
#ifdef HAS_SECOND_UV
    secondUv = inTexCoord2;
#endif
#ifdef HAS_COLOUR
    tint = inColor;
#endif
#ifdef SKINNED
    bendByJoints(point, outward, along.xyz);
#endif

    Place place = Place(vec3(0.0), vec4(0.0, 0.0, 0.0, 1.0), vec3(1.0));
    float chance = 0.5;
#ifdef PLACED
    place = Place(inInstanceData[0].xyz, inInstanceData[1], inInstanceData[2].xyz);
    chance = inInstanceData[0].w;
#elif defined(ANIMATED)
    int instance = int(inInstanceData.x);
    place = instancePlace(instance);
#endif
#ifdef PAINTED
    paint = instancePaint(instance, paintGlow);
#endif
#ifdef RUNS_ON
    meshUv = projectionRepeats * continuousUv(instance, point, outward, projectionOffset, projectionScale);
#endif
    vec3 moved = placed(point, place);
#ifdef LIVELY
    wind = vec3(bend, windTime);
    moved += blownBy(point, place.move, place.size.y, chance);
    tint.rgb *= shadeBy(chance);
#endif

    // A mirrored triangle counts as seen from behind, for which the material turns these round again.
    float hand = handOf(place) * sign(determinant(mat3(toWorld)));
    normal = hand * normalize(normalsToWorld() * placedNormal(outward, place) + 1e-18);
    tangent = vec4(hand * normalize(mat3(toWorld) * turned(along.xyz * place.size, place.turn) + 1e-18), along.w);
    position = fromCamera(moved);
    gl_Position = clipOf(position);
}
