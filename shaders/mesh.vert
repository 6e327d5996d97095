// Places a mesh's instances. CONTINUOUS maps the texture by where each instance rests.

#include "camera.glsl"
#include "instances.glsl"
#include "mesh_point.glsl"
#include "mesh_projection.glsl"

// These locations are in the order of the enum Attribute.
layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec2 vertexUv;
layout(location = 3) in vec4 vertexTangent;
layout(location = 4) in vec2 vertexSecondUv;
layout(location = 5) in vec4 vertexColour;

uniform samplerBuffer anchors; // each instance's place at rest in its anchoring formation, and its cell there
uniform float objectHand;      // -1 where toWorld mirrors
uniform float handedness;      // 1 keeps only plain instances, -1 only mirrored ones, 0 all
uniform vec3 projectionOffset;
uniform vec3 projectionScale;
uniform int firstSeed;

out MeshPoint { MESH_POINT(out) };

invariant gl_Position;

void main() {
    int index;
    Place place = findInstance(index);
    float hand = handOf(place.scale);
    position = placed(vertexPosition, place);
    normal = unit(turnNormal * turned(unscaled(vertexNormal, place.scale), place.turn));
#if defined(CONTINUOUS) || defined(CELLS)
    int anchorTexel = clamp(4 * index, 0, textureSize(anchors) - 4);
#endif
#ifdef CONTINUOUS
    Place anchor = placeAt(anchors, anchorTexel);
    vec3 across;
    vec3 down;
    chooseSide(turned(unscaled(vertexNormal, anchor.scale), anchor.turn), across, down);
    resting = (turned(vertexPosition * anchor.scale, anchor.turn) + (anchor.move - projectionOffset)) / projectionScale;
    restingAcross = across;
    restingDown = down;
    vec4 along = vec4(unscaled(turned(across, vec4(-anchor.turn.xyz, anchor.turn.w)), anchor.scale), handOf(anchor.scale));
#else
    meshUv = vertexUv;
    vec4 along = vertexTangent;
#endif
    tangent = vec4(unit(mat3(toWorld) * turned(along.xyz * place.scale, place.turn)), along.w * hand * objectHand);
#ifdef GLASS
    enlargement = pow(abs(determinant(mat3(toWorld)) * place.scale.x * place.scale.y * place.scale.z), 1.0 / 3.0);
#endif
#ifdef OWN_SPACE
    ownPosition = vertexPosition;
    ownNormal = vertexNormal;
    mat3 axes = mat3(place.scale.x, 0.0, 0.0, 0.0, place.scale.y, 0.0, 0.0, 0.0, place.scale.z);
    fromOwn = mat3(toWorld) * mat3(turned(axes[0], place.turn), turned(axes[1], place.turn), turned(axes[2], place.turn));
    ownSeed = uint(firstSeed + index);
#endif
#ifdef CELLS
    cell = vec3(texelFetch(anchors, anchorTexel + 2).zw, texelFetch(anchors, anchorTexel + 3).x);
#endif
#ifdef PAINTED
    uvec2 bits = uvec2(texelFetch(instances, 3 * max(index, 0) + 2).zw);
    vec3 root = vec3(bits.xxx >> uvec3(16, 8, 0) & 255u) / 255.0;
    paint = vec4(root * root, float(bits.y & 255u) / 255.0);
    paintGlow = float(bits.y >> 8) / 256.0;
#endif
    secondUv = vertexSecondUv;
    tint = vertexColour * vec4(shadeOf(place), 1.0);
    gl_Position = index < 0 || hand * handedness < 0.0 ? NOWHERE : toClip * vec4(position, 1.0);
    gl_ClipDistance[0] = position.y - mirrorLevel;
}
