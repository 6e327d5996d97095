// Reads the folder's files into three.js's objects.
import * as THREE from 'three';
import { GLTFLoader } from 'three/GLTFLoader.js';

/** What stands in for the parts of Diorama's shaders that three.js has in another form. */
const STAND_INS = {
  'camera.glsl': 'flat in mat3 toRay;',
  'kernel.glsl': 'uniform float brightest; out vec4 result; vec4 kernel(ivec2 pixel); void main() { result = min(kernel(ivec2(gl_FragCoord.xy)), brightest); }',
};

export class Files {
  /** Takes a function that gives the promise of a blob for a path. */
  constructor(read) {
    this.read = read;
    this.images = new Map();
  }

  async text(path) {
    return (await this.read(path)).text();
  }

  async bytes(path) {
    return (await this.read(path)).arrayBuffer();
  }

  /** Returns GLSL with the files that it includes from shaders/, each of which counts once. */
  async shader(path) {
    const included = async name => {
      const guard = 'HAS_' + name.replace('.', '_');
      return STAND_INS[name] ?? `#ifndef ${guard}\n#define ${guard}\n${await this.shader('shaders/' + name)}\n#endif`;
    };
    const pieces = (await this.text(path)).split(/^#include "(.+)"/m);
    return (await Promise.all(pieces.map((piece, i) => (i % 2 ? included(piece) : piece)))).join('');
  }

  /** Returns the glTF, with its nodes by their keys. */
  async gltf(path) {
    // Animations find their nodes by name, and a scene's names need not differ.
    const numberNodes = parser => ({
      name: 'numbered nodes',
      beforeRoot: () => parser.json.nodes?.forEach((node, index) => { node.name = `node${index}`; }),
    });
    const gltf = await new GLTFLoader().register(numberNodes).parseAsync(await this.bytes(path), '');
    gltf.nodes = new Map();
    gltf.scene.traverse(node => gltf.nodes.set(node.userData.key, node));
    return gltf;
  }

  /** Returns a repeating texture. With layers it is an array, whose layers lie below each other in its files. */
  texture({ files, layers = 0, colour }) {
    const key = [files, layers, colour].join();
    if (!this.images.has(key)) this.images.set(key, this.#decode(files, layers, colour));
    return this.images.get(key);
  }

  async #decode(files, layers, colour) {
    const bitmap = source => createImageBitmap(source, { premultiplyAlpha: 'none', colorSpaceConversion: 'none' });
    const pieces = await Promise.all(files.map(async file => bitmap(await this.read(file))));
    let image = pieces[0];
    if (pieces.length > 1) {
      const canvas = new OffscreenCanvas(image.width, image.height * pieces.length);
      pieces.forEach((piece, i) => canvas.getContext('2d').drawImage(piece, 0, i * piece.height));
      image = await bitmap(canvas);
    }
    const texture = layers ? new THREE.DataArrayTexture(image, image.width, image.height / layers, layers) : new THREE.Texture(image);
    return Object.assign(texture, {
      colorSpace: colour ? THREE.SRGBColorSpace : THREE.NoColorSpace,
      wrapS: THREE.RepeatWrapping,
      wrapT: THREE.RepeatWrapping,
      magFilter: THREE.LinearFilter,
      minFilter: THREE.LinearMipmapLinearFilter,
      generateMipmaps: true,
      anisotropy: 8,
      flipY: false,
      needsUpdate: true,
    });
  }

  async hdrTexture({ file, width, height }, type) {
    const rgbe = new Uint8Array(await this.bytes(file));
    const floats = Float32Array.from(rgbe, (level, i) => (i % 4 === 3 ? 1 : level * 2 ** (rgbe[i | 3] - 136)));
    const values = type === THREE.FloatType ? floats : Uint16Array.from(floats, value => THREE.DataUtils.toHalfFloat(Math.min(value, 65504)));
    return Object.assign(new THREE.DataTexture(values, width, height, THREE.RGBAFormat, type), {
      wrapS: THREE.RepeatWrapping,
      magFilter: THREE.LinearFilter,
      minFilter: THREE.LinearMipmapLinearFilter,
      generateMipmaps: true,
      needsUpdate: true,
    });
  }

  async instanceTexture({ file, packed }) {
    const floats = new Float32Array(packed ? await this.#unpacked(file) : await this.bytes(file));
    const width = floats.length > 4 * 2048 * 2048 ? 4096 : 2048;
    const height = Math.max(1, Math.ceil(floats.length / 4 / width));
    const padded = new Float32Array(4 * width * height);
    padded.set(floats);
    return Object.assign(new THREE.DataTexture(padded, width, height, THREE.RGBAFormat, THREE.FloatType), { needsUpdate: true });
  }


  /** Returns the texels of a file that holds them byte by byte, each as its difference from the one before. */
  async #unpacked(file) {
    const stream = (await this.read(file)).stream().pipeThrough(new DecompressionStream('gzip'));
    const planes = new Uint8Array(await new Response(stream).arrayBuffer());
    const count = planes.length / 16;
    const bytes = new Uint8Array(planes.length);
    for (let plane = 0; plane < 16; plane++) {
      for (let texel = 0; texel < count; texel++) bytes[16 * texel + plane] = planes[plane * count + texel];
    }
    const words = new Uint32Array(bytes.buffer);
    for (let i = 4; i < words.length; i++) words[i] += words[i - 4];
    return bytes.buffer;
  }
}
