// Splits still instances into cells. three.js culls each in every pass, and each shows the level of detail that it needs.
import * as THREE from 'three';
import { boxOf } from 'player/shadows.js';
import { instanced } from 'player/instances.js';

export class Cells extends THREE.Group {
  /**
   * Makes the cells of an object.
   * `order` lists its instances cell by cell, and each of `levels` has an error and the meshes that draw all instances.
   */
  constructor(list, order, levels) {
    super();
    this.errors = levels.map(level => level.error);
    for (const { first, end, scale, bounds } of list) {
      const numbers = new THREE.InstancedBufferAttribute(Float32Array.from(order.subarray(first, end)), 1);
      const cell = Object.assign(new THREE.Group(), { box: boxOf(bounds), largest: scale, matrixAutoUpdate: false });
      for (const { meshes } of levels) {
        const level = Object.assign(new THREE.Group(), { matrixAutoUpdate: false });
        for (const { geometry, material, castShadow, receiveShadow, customDepthMaterial, customDistanceMaterial } of meshes) {
          const own = instanced(geometry, end - first).setAttribute('instanceNumber', numbers);
          own.boundingSphere = cell.box.getBoundingSphere(new THREE.Sphere());
          level.add(Object.assign(new THREE.Mesh(own, material),
            { castShadow, receiveShadow, customDepthMaterial, customDistanceMaterial, matrixAutoUpdate: false }));
        }
        cell.add(level);
      }
      this.add(cell);
    }
  }

  /** Shows in each cell the simplest level whose error is less than a pixel of a picture of the given height. */
  choose(camera, height) {
    const eye = this.worldToLocal(camera.position.clone());
    const pixelsPerMetre = (height / 2) * camera.projectionMatrix.elements[5];
    for (const cell of this.children) {
      const pixel = cell.box.distanceToPoint(eye) / (pixelsPerMetre * cell.largest);
      const chosen = this.errors.findLastIndex(error => error <= pixel);
      cell.children.forEach((level, index) => { level.visible = index === chosen; });
    }
  }
}
