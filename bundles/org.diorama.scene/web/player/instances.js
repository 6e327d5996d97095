// Turns an animator's one copy of its mesh into all its instances, in one draw call.
import * as THREE from 'three';
import { mergeGeometries } from 'three/BufferGeometryUtils.js';

// The local variables hide the attributes of the same names, so all of three.js's own code works on the posed vertex.
const POSE = `
  Place place = instancePlace(INSTANCE);
  vec3 meshPoint = position;
  vec3 posedNormal = normalize(placedNormal(normal, place) + 1e-18);
  vec3 position = placed(meshPoint, place);
  vec3 normal = posedNormal;
  hand = handOf(place);
  #ifdef USE_TANGENT
    vec4 posedTangent = vec4(turned(tangent.xyz * place.size, place.turn), tangent.w * hand);
    vec4 tangent = posedTangent;
  #endif
  #ifdef CONTINUOUS
    vec2 uv = repeats * continuousUv(INSTANCE, meshPoint, triangleNormal, continuousOffset, continuousScale);
  #endif`;

const DECLARATIONS = `
  flat out float hand;
  #ifdef NUMBERED
    in float instanceNumber;
    #define INSTANCE int(instanceNumber)
  #else
    #define INSTANCE gl_InstanceID
  #endif
  #ifdef CONTINUOUS
    in vec3 triangleNormal;
    uniform vec3 continuousOffset, continuousScale;
    uniform float repeats;
  #endif`;

/** Makes a vertex shader of three.js pose its instance. */
export function addPosing(shader, source) {
  shader.vertexShader = shader.vertexShader.replace('void main() {', `${source}${DECLARATIONS}\nvoid main() {${POSE}\n`);
}

/** Joins the parts that differ only in colour, roughness and metalness, which their vertices then carry. */
export function joinParts(parts, isPlain) {
  const plain = parts.filter(part => isPlain(part.material));
  if (plain.length < 2) return parts;
  const geometry = mergeGeometries(plain.map(({ geometry: own, material }) => {
    const { position, normal, color, instanceNumber } = own.attributes;
    const colours = new THREE.Float32BufferAttribute(3 * position.count, 3);
    const finishes = new THREE.Float32BufferAttribute(2 * position.count, 2);
    for (let i = 0; i < position.count; i++) {
      const tint = color ? new THREE.Color().fromBufferAttribute(color, i) : new THREE.Color();
      colours.setXYZ(i, ...tint.multiply(material.color));
      finishes.setXY(i, material.roughness, material.metalness);
    }
    const copy = new THREE.BufferGeometry().setIndex(own.index);
    copy.attributes = { position, normal, color: colours, finish: finishes, ...instanceNumber && { instanceNumber } };
    return copy;
  }));
  keepNumbers(plain[0].geometry, geometry);
  const side = plain.some(part => part.material.side === THREE.DoubleSide) ? THREE.DoubleSide : THREE.FrontSide;
  const joined = new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ vertexColors: true, side }));
  return [joined, ...parts.filter(part => !plain.includes(part))];
}

export function instanced(geometry, count, isContinuous) {
  const source = isContinuous ? withTriangleNormals(geometry) : geometry;
  const result = new THREE.InstancedBufferGeometry().setIndex(source.index);
  result.attributes = { ...source.attributes };
  result.instanceCount = count;
  return result;
}

/** Restores numbers that belong to instances, which three.js has rearranged as if they belonged to vertices. */
function keepNumbers({ attributes: { instanceNumber } }, copy) {
  if (instanceNumber?.isInstancedBufferAttribute) copy.setAttribute('instanceNumber', instanceNumber);
}

/** Gives each vertex the normal of its triangle's last corner, which decides how a continuous texture is cast. */
function withTriangleNormals(geometry) {
  const apart = geometry.toNonIndexed();
  keepNumbers(geometry, apart);
  const normals = apart.attributes.normal.clone();
  for (let i = 0; i < normals.count; i++) normals.copyAt(i, normals, i - (i % 3) + 2);
  return apart.setAttribute('triangleNormal', normals);
}
