// The camera: one of the scene's, until a drag or the wheel makes it orbit.
import * as THREE from 'three';
import { OrbitControls } from 'three/OrbitControls.js';
import { boxOf } from 'player/shadows.js';

export const ORBIT = -1;

/** A window narrower than this keeps the width of the view in place of its height. */
const NARROWEST_ASPECT = 1.2;

export class View {
  constructor(player) {
    const { light, cameras, hasCuts } = player.description;
    const canvas = player.renderer.domElement;
    const whole = boxOf(light.bounds).getBoundingSphere(new THREE.Sphere());
    this.player = player;
    this.subject = boxOf(light.standingBounds).getBoundingSphere(new THREE.Sphere());
    // The camera that follows the cuts comes last.
    this.chosen = hasCuts ? cameras.length - 1 : cameras.length > 0 ? 0 : ORBIT;
    this.camera = new THREE.PerspectiveCamera(45, 1, 0.05, Math.max(1e4, 100 * whole.radius));
    this.camera.position.set(0.45, 0.55, 1).setLength(2.4 * this.subject.radius).add(this.subject.center);

    for (const type of ['pointerdown', 'wheel']) canvas.addEventListener(type, () => this.choose(ORBIT), { passive: true });
    this.orbit = new OrbitControls(this.camera, canvas);
    this.orbit.maxDistance = this.camera.far / 2;
    this.orbit.target.copy(this.subject.center);
    this.orbit.update();
    this.orbit.addEventListener('change', () => player.redraw());
  }

  /** Chooses a camera. An orbit starts from the present view, and turns about what is in its middle. */
  choose(index) {
    if (index === this.chosen) return;
    if (index === ORBIT) {
      const distance = this.#distanceAhead() || this.camera.position.distanceTo(this.subject.center) || 1;
      this.camera.getWorldDirection(this.orbit.target).multiplyScalar(distance).add(this.camera.position);
    }
    this.chosen = index;
    this.player.redraw();
  }

  update(aspect) {
    const { description, nodes, tracks, time } = this.player;
    const node = description.cameras[this.chosen]?.node;
    if (node) {
      nodes.get(node).matrixWorld.decompose(this.camera.position, this.camera.quaternion, new THREE.Vector3());
      this.camera.quaternion.normalize();
      this.camera.fov = tracks.at(`${node} fieldOfView`, time);
    }
    this.camera.aspect = aspect;
    this.camera.zoom = Math.min(1, aspect / NARROWEST_ASPECT);
    this.camera.updateProjectionMatrix();
    this.camera.updateMatrixWorld();
  }

  /** Returns the distance in the middle of the view, or 0 for sky. Only the GPU knows the instances, so it draws that. */
  #distanceAhead() {
    const { renderer, scene, uniforms, daylight } = this.player;
    const gl = renderer.getContext();
    const middle = renderer.getSize(new THREE.Vector2()).divideScalar(2).floor();
    const pixel = new Uint8Array(4);
    const showDistance = on => {
      uniforms.showsDistance.value = on;
      daylight.backdrop.visible = !on;
      renderer.setScissorTest(on);
    };
    renderer.setScissor(middle.x - 2, middle.y - 2, 4, 4);
    showDistance(true);
    renderer.render(scene, this.camera);
    gl.readPixels(...middle.multiplyScalar(renderer.getPixelRatio()).floor(), 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    showDistance(false);
    return 2 ** ((pixel[0] + pixel[1] / 255) / 8) - 1;
  }
}
