// Turns the meshes of an animator that has several into few draw calls. Their vertices learn which instance they belong to.
import * as THREE from 'three';
import { mergeGeometries } from 'three/BufferGeometryUtils.js';

/** Among more meshes than this, as shards are, those with few instances are copied for each and joined by material. */
const MOST_APART = 8;
const MOST_COPIED_VERTICES = 20000;

const numbered = ({ index, attributes }, instanceNumber) =>
  Object.assign(new THREE.BufferGeometry(), { index, attributes: { ...attributes, instanceNumber } });

/** Returns batches, each of `parts` that are drawn `count` times. It takes the parts of each mesh, and each instance's mesh. */
export function mix(meshes, meshOf) {
  const instances = meshes.map(() => []);
  meshOf.forEach((mesh, instance) => instances[mesh].push(instance));
  const batches = [];
  const copies = new Map();
  meshes.forEach((parts, mesh) => {
    const own = instances[mesh];
    const vertices = parts.reduce((sum, part) => sum + part.geometry.attributes.position.count, 0);
    if (own.length > 0 && (meshes.length <= MOST_APART || (own.length - 1) * vertices > MOST_COPIED_VERTICES)) {
      const numbers = new THREE.InstancedBufferAttribute(Float32Array.from(own), 1);
      batches.push({ count: own.length, parts: parts.map(({ geometry, material }) => ({ geometry: numbered(geometry, numbers), material })) });
      return;
    }
    for (const { geometry, material } of own.length > 0 ? parts : []) {
      const key = material.uuid + Object.keys(geometry.attributes).sort();
      if (!copies.has(key)) copies.set(key, { material, geometries: [] });
      for (const instance of own) {
        const numbers = new Float32Array(geometry.attributes.position.count).fill(instance);
        copies.get(key).geometries.push(numbered(geometry, new THREE.BufferAttribute(numbers, 1)));
      }
    }
  });
  const parts = [...copies.values()].map(({ material, geometries }) => ({ geometry: mergeGeometries(geometries), material }));
  return [...batches, { count: 1, parts }];
}
