// The sky, the light of the environment, the lamps and the exposure.
import * as THREE from 'three';
import { LightCube } from 'player/lightcube.js';

// The highlight curve of Diorama's viewport.
THREE.ShaderChunk.tonemapping_pars_fragment = THREE.ShaderChunk.tonemapping_pars_fragment.replace(
  /vec3 CustomToneMapping.*/,
  `vec3 CustomToneMapping(vec3 colour) {
    const float KNEE = 0.6;
    colour *= toneMappingExposure;
    float peak = max(colour.r, max(colour.g, colour.b));
    if (peak <= KNEE) return colour;
    float rolled = 1.0 - (1.0 - KNEE) * (1.0 - KNEE) / (peak + 1.0 - 2.0 * KNEE);
    return mix(vec3(rolled), colour * (rolled / peak), 1.0 / (0.2 * (peak - rolled) + 1.0));
  }`);

/** How many times a second a keyed environment is filtered into light. */
const CAPTURE_RATE = 10;

/** Runs one of Diorama's shaders on every pixel, behind all else. */
function backdrop(source, uniforms, defines) {
  const material = new THREE.ShaderMaterial({
    glslVersion: THREE.GLSL3,
    uniforms,
    defines,
    depthTest: false,
    depthWrite: false,
    vertexShader: `
      out vec2 screen;
      flat out mat3 toRay;
      void main() {
        screen = position.xy;
        toRay = transpose(mat3(viewMatrix)) * mat3(1.0 / projectionMatrix[0][0], 0, 0, 0, 1.0 / projectionMatrix[1][1], 0, 0, 0, -1);
        gl_Position = vec4(screen, 0.0, 1.0);
      }`,
    fragmentShader: `#include <common>
      ${source.replace('void main()', 'void paint()')}
      void main() {
        paint();
        result.a = 1.0;
        #ifdef TONE_MAPPING
          float dither = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5;
          result.rgb = linearToOutputTexel(vec4(toneMapping(result.rgb), 1.0)).rgb + dither / 255.0;
        #endif
        #ifdef BACKDROP
          result.rgb = BACKDROP / 255.0;
        #endif
      }`,
  });
  return Object.assign(new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material), { frustumCulled: false, renderOrder: -1 });
}

export class Daylight {
  /** Adds the sky's uniforms to those that all materials share. */
  static async load(files, { light, backdrop: colour }, tracks, uniforms, renderer) {
    // A sun outshines the largest half float, so full floats are used where they can be filtered.
    const type = ['OES_texture_float_linear', 'EXT_color_buffer_float'].every(name => renderer.extensions.has(name)) ? THREE.FloatType : THREE.HalfFloatType;
    const { source, background, images } = light.environment;
    const [sky, image, filter, noise, ...textures] = await Promise.all([
      files.shader('shaders/sky.frag'),
      files.shader('shaders/background.frag'),
      files.shader('shaders/environment_cube.frag'),
      files.texture(light.noise),
      ...images.map(image => files.hdrTexture(image, type)),
    ]);
    const faces = source === 'faces' ? Object.assign(new THREE.CubeTexture(textures), { type, needsUpdate: true }) : null;
    tracks.setUniforms('sky ', 0, uniforms);
    const values = {
      noiseMap: noise, panorama: textures[0], faces, showsSun: true, sunShare: Number(light.sunIsDirect),
      toSource: new THREE.Matrix3(), haze: [...light.haze, 0], fogEye: [0, 0],
    };
    for (const [name, value] of Object.entries(values)) uniforms[name] = { value };
    const defines = { [source.toUpperCase()]: '' };
    return Object.assign(new Daylight(), {
      light,
      tracks,
      uniforms,
      backdrop: backdrop(background ? image : sky, uniforms, colour ? { ...defines, BACKDROP: `vec3(${colour})` } : defines),
      cube: light.cubeSide ? new LightCube(filter, uniforms, defines, light.cubeSide, type, textures.at(-1)) : null,
    });
  }

  #setSky(time) {
    const { tracks, uniforms } = this;
    tracks.setUniforms('sky ', time, uniforms);
    uniforms.toSource.value.setFromMatrix4(new THREE.Matrix4().makeRotationY(-THREE.MathUtils.degToRad(uniforms.turn.value)));
  }

  update({ renderer, nodes, view, time }) {
    const { light, tracks, uniforms } = this;
    this.#setSky(Math.round(time * CAPTURE_RATE) / CAPTURE_RATE);

    const state = tracks.under('sky ').map(name => uniforms[name].value).join();
    if (state !== this.captured) {
      this.captured = state;
      this.cube?.update(renderer);
    }

    this.#setSky(time);
    uniforms.haze.value[2] = Math.max(0, view.camera.position.y - light.bounds[1]) * light.haze[1];
    uniforms.fogEye.value[0] = view.camera.position.y;
    renderer.toneMappingExposure = 2 ** tracks.at('exposure', time);

    for (const { node } of light.lamps) {
      const lamp = nodes.get(node);
      const value = name => tracks.at(`${node} ${name}`, time);
      lamp.color.fromArray(value('colour'));
      lamp.intensity = Math.PI * value('intensity');
      lamp.distance = value('range');
      lamp.angle = THREE.MathUtils.degToRad(Math.min(value('angle'), 179) / 2);
      lamp.penumbra = value('softness');
    }
  }
}
