// The shadow maps that surface.glsl reads: three cascades of the sun, then one from above. Their lights give no light.
import * as THREE from 'three';

const CASCADE_SIZE = 2048;
const CASCADE_RATIO = 5;
const SHELTER_TEXEL = 0.3;

/** How many textures a material may read beside the shadow maps of lamps. */
const MOST_OTHER_TEXTURES = { standard: 13, rooms: 14 };

export const boxOf = corners => new THREE.Box3(new THREE.Vector3().fromArray(corners), new THREE.Vector3().fromArray(corners, 3));

export class Shadows {
  constructor({ renderer, scene, nodes, description: { light, materials } }) {
    this.cascades = [];
    if (!light.shadows) return;
    renderer.shadowMap.enabled = true;
    renderer.shadowMap.type = THREE.PCFSoftShadowMap;
    this.whole = boxOf(light.standingBounds).getBoundingSphere(new THREE.Sphere());
    this.whole.radius = Math.max(this.whole.radius, 0.1);
    this.cascades = [0, 1, 2].map(() => addMap(scene, CASCADE_SIZE));
    if (light.volume) {
      const { center, radius } = boxOf(light.volume).getBoundingSphere(new THREE.Sphere());
      const shelter = addMap(scene, THREE.MathUtils.clamp(Math.round((2 * radius) / SHELTER_TEXEL), 16, 512));
      aim(shelter, center, radius, new THREE.Vector3(0, 1, 0), radius, 2 * radius);
    }

    const spare = renderer.capabilities.maxTextures - MOST_OTHER_TEXTURES[materials.some(each => each.rooms) ? 'rooms' : 'standard'];
    const casting = light.lamps.filter(lamp => lamp.shadows).sort((a, b) => nodes.get(b.node).intensity - nodes.get(a.node).intensity);
    for (const { node, radius } of casting.slice(0, Math.min(spare, 4))) {
      const lamp = nodes.get(node);
      lamp.castShadow = true;
      lamp.shadow.camera.near = Math.max(radius, 0.05);
      lamp.shadow.normalBias = 0.05;
    }
  }

  /** Aims the cascades: the last at all that casts a shadow, and the others at what lies ahead of the camera. */
  update(camera, sunDirection) {
    if (this.cascades.length === 0) return;
    const { center, radius } = this.whole;
    const toSun = new THREE.Vector3().fromArray(sunDirection).normalize();
    const ahead = camera.getWorldDirection(new THREE.Vector3());
    this.cascades.forEach((map, level) => {
      const reach = Math.min(radius, Math.max(radius / CASCADE_RATIO ** (2 - level), 6 * 3 ** level));
      const isWhole = reach === radius || level === 2;
      const middle = isWhole ? center.clone() : camera.position.clone().addScaledVector(ahead, 0.7 * reach);
      middle.addScaledVector(toSun, center.clone().sub(middle).dot(toSun));
      aim(map, middle, isWhole ? radius : reach, toSun, radius, 20 * radius);
    });
  }
}

function addMap(scene, size) {
  const map = Object.assign(new THREE.DirectionalLight(0xffffff, 0), { castShadow: true });
  map.shadow.mapSize.set(size, size);
  scene.add(map, map.target);
  return map;
}

/** Aims a shadow map at a point. It moves by whole texels, so the edges of shadows do not crawl. */
function aim(map, middle, reach, toLight, before, depth) {
  const texel = (2 * reach) / map.shadow.mapSize.x;
  const camera = map.shadow.camera;
  camera.up.set(0, 0, 1);
  if (Math.abs(toLight.z) > 0.99) camera.up.set(0, 1, 0);
  const turn = new THREE.Matrix4().lookAt(toLight, new THREE.Vector3(), camera.up);
  map.target.position.copy(middle).applyMatrix4(turn.clone().transpose()).divideScalar(texel).round().multiplyScalar(texel).applyMatrix4(turn);
  map.position.copy(map.target.position).addScaledVector(toLight, before);
  Object.assign(camera, { left: -reach, right: reach, top: reach, bottom: -reach, near: 0, far: depth }).updateProjectionMatrix();
  map.shadow.normalBias = 2 * texel;
  map.shadow.bias = -texel / depth;
}
