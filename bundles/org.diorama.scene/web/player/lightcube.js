// The light of the environment, prefiltered for each roughness by the shader that Diorama's viewport uses.
// three.js's own filter takes too few samples to find the sun in a panorama.
import * as THREE from 'three';

const DIFFUSE_SIDE = 8;

function cube(renderer, side, type) {
  const target = new THREE.WebGLCubeRenderTarget(side, { type, depthBuffer: false, generateMipmaps: true, minFilter: THREE.LinearMipmapLinearFilter });
  renderer.initRenderTarget(target);
  return target;
}

export class LightCube {
  /**
   * @param uniforms the uniforms of the sky and the source, to which it adds those of environment.glsl
   * @param panorama the one that lights, which lacks a sun that shines by itself
   * @param type the type of the texels before they are filtered
   */
  constructor(source, uniforms, defines, side, type, panorama) {
    const brightest = { value: type === THREE.FloatType ? 1e30 : 6e4 };
    const own = { brightest, face: {}, side: {}, roughness: {}, sharp: {}, taps: { value: 'PANORAMA' in defines || 'FACES' in defines ? 4 : 1 } };
    const kernel = more => Object.assign(new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.ShaderMaterial({
      glslVersion: THREE.GLSL3,
      uniforms: { ...uniforms, ...own, panorama: { value: panorama } },
      defines: { ...defines, ...more },
      vertexShader: 'void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }',
      fragmentShader: `#include <common>\n${source}`,
    })), { frustumCulled: false });
    Object.assign(this, { own, uniforms, side, type, fill: kernel({}), filter: kernel({ FILTERED: '' }) });
    uniforms.environment = { value: null };
    uniforms.lastEnvironmentLevel = { value: Math.log2(side / DIFFUSE_SIDE) };
  }

  /** Captures and filters the environment as the uniforms now have it. */
  update(renderer) {
    const { own, uniforms } = this;
    this.sharp ??= cube(renderer, this.side, this.type);
    this.filtered ??= cube(renderer, this.side, THREE.HalfFloatType);
    this.filtered.texture.generateMipmaps = false;
    this.#draw(renderer, this.fill, this.sharp, 0);
    own.sharp.value = this.sharp.texture;
    const last = uniforms.lastEnvironmentLevel.value;
    for (let level = 0; level <= last; level++) {
      own.roughness.value = (level / last) ** 1.5;
      this.#draw(renderer, this.filter, this.filtered, level);
    }
    renderer.setRenderTarget(null);
    uniforms.environment.value = this.filtered.texture;
  }

  /** Forgets the cubemaps of a context that was lost. */
  reset() {
    this.sharp = this.filtered = null;
  }

  #draw(renderer, kernel, target, level) {
    const side = this.own.side.value = this.side >> level;
    target.viewport.set(0, 0, side, side);
    for (let face = 0; face < 6; face++) {
      this.own.face.value = face;
      renderer.setRenderTarget(target, face, level);
      renderer.render(kernel, new THREE.OrthographicCamera());
    }
  }
}
