// Gives the glTF's meshes their instances, our light, and what else glTF cannot say of their materials.
import * as THREE from 'three';
import { Cells } from 'player/cells.js';
import { addPosing, instanced, joinParts } from 'player/instances.js';
import { mix } from 'player/mixing.js';

const MAPS = ['map', 'normalMap', 'roughnessMap', 'metalnessMap', 'aoMap', 'emissiveMap', 'transmissionMap', 'thicknessMap',
  'specularIntensityMap', 'specularColorMap', 'clearcoatMap', 'clearcoatRoughnessMap', 'clearcoatNormalMap', 'sheenColorMap', 'sheenRoughnessMap'];

const OWN_SPACE = `
  ownPosition = position;
  ownNormal = normal;
  fromOwn = mat3(modelMatrix);
  ownSeed = uint(firstSeed);
  #ifdef INSTANCES
    ownSeed += uint(INSTANCE);
    Place own = instancePlace(INSTANCE);
    own.move = vec3(0.0);
    fromOwn *= mat3(placed(vec3(1, 0, 0), own), placed(vec3(0, 1, 0), own), placed(vec3(0, 0, 1), own));
  #endif`;

const SUN = `
  directLight = IncidentLight(PI * sunShare * sunLight * sunVisibility(), mat3(viewMatrix) * sunDirection, true);
  RE_Direct(directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight);`;

// Light from behind shines through a leaf.
const SHINING_THROUGH = `
  #ifdef TRANSLUCENCY
    vec3 behind = directLight.color / PI * max(0.0, -dot(normal, directLight.direction));
    reflectedLight.directDiffuse = mix(reflectedLight.directDiffuse, diffuseColor.rgb * behind, TRANSLUCENCY);
  #endif`;

// Mip levels average a leaf's alpha away, and this makes up for it.
const KEPT_COVER = `
  #if defined(USE_ALPHATEST) && defined(USE_MAP)
    vec2 texels = fwidth(vMapUv) * vec2(textureSize(map, 0));
    diffuseColor.a *= 1.0 + 0.1 * clamp(log2(max(texels.x, texels.y)), 0.0, 5.0);
  #endif`;

const ENVIRONMENT_LIGHT = `
  vec3 glaze = vec3(0.04);
  #ifdef IOR
    glaze = min(pow2((material.ior - 1.0) / (material.ior + 1.0)) * specularColorFactor, 1.0) * specularIntensityFactor;
  #else
    float specularIntensityFactor = 1.0;
  #endif
  Response response = responseAt(normal, diffuseColor.rgb, metalnessFactor, roughnessFactor, glaze, specularIntensityFactor);
  reflectedLight.indirectDiffuse += response.diffuse * diffuseLight(normal);
  reflectedLight.indirectSpecular += response.mirrored * mirroredLight(response);
  #ifdef USE_SHEEN
    sheenSpecularIndirect += material.sheenColor * sheenAlbedo(material.sheenRoughness, dot(normal, geometryViewDir)) * diffuseLight(normal);
  #endif
  #ifdef USE_CLEARCOAT
    Response coat = responseAt(clearcoatNormal, vec3(0.0), 0.0, material.clearcoatRoughness, vec3(0.04), 1.0);
    clearcoatSpecularIndirect += coat.mirrored * mirroredLight(coat);
  #endif`;

const CAUGHT_SHADOW = `
  #ifdef SHADOWS_ONLY
    float sunny = dot(sunShare * sunLight, vec3(1.0)) * max(0.0, dot(normal, mat3(viewMatrix) * sunDirection));
    float lost = sunny * (1.0 - sunVisibility()) / max(sunny + dot(diffuseLight(normal), vec3(1.0)), 1e-6);
    gl_FragColor = vec4(0.0, 0.0, 0.0, 1.0 - pow(1.0 - lost, 1.0 / 2.2));
  #endif`;

// The faces of a mirrored instance wind the other way.
const FACING = `
  #ifdef INSTANCES
    float facing = gl_FrontFacing ? hand : -hand;
    #ifdef ONE_SIDED
      if (facing < 0.0) discard;
    #endif
  #else
    float facing = gl_FrontFacing ? 1.0 : -1.0;
  #endif`;

const numberOf = material => parseInt(material.name, 10);
const pixel = (...rgba) => Object.assign(new THREE.DataTexture(new Uint8Array(rgba), 1, 1), { needsUpdate: true });
/** Turns an unlit material into a rough metal, so that it gets instances and haze. Its shader makes its colour glow. */
const asStandard = ({ name, color, map, vertexColors, side, transparent, opacity, alphaTest, depthWrite }) =>
  new THREE.MeshStandardMaterial({ name, color, map, vertexColors, side, transparent, opacity, alphaTest, depthWrite, metalness: 1, roughness: 1 });
/** Returns a copy of a standard material that can also have glass, a coat and sheen. */
function asPhysical(source) {
  const copy = new THREE.MeshPhysicalMaterial();
  const { defines } = copy;
  return Object.assign(THREE.MeshStandardMaterial.prototype.copy.call(copy, source), { defines });
}
const before = (text, mark, addition) => text.replace(mark, `${addition}\n${mark}`);

export class Materials {
  /** Loads the shaders. Every material gets the `shared` uniforms. */
  static async load(files, description, tracks, shared) {
    const [instances, surface, rooms] = await Promise.all(['instances', 'surface', 'rooms'].map(name => files.shader(`player/${name}.glsl`)));
    return Object.assign(new Materials(), { files, description, tracks, shared, sources: { instances, surface, rooms }, keyed: [] });
  }

  /** Replaces an object's nodes, which are among those of the glTF, with one that is ready to draw, and returns that. */
  async prepare(object, nodes) {
    const node = nodes.get(object.node);
    if (object.skinned) return this.#prepareSkins(object, node);
    const partsOf = key => {
      const owner = nodes.get(key).removeFromParent();
      return owner.isMesh ? [owner] : [...owner.children];
    };
    const group = Object.assign(new THREE.Group(), { name: object.name });
    node.parent.add(group);
    const own = (object.meshes ?? [object.node]).map(partsOf);
    const bounds = new THREE.Box3();
    own.flat().forEach(part => bounds.union(part.geometry.boundingBox));
    const uniforms = { firstSeed: { value: object.seed }, meshLeast: { value: bounds.min }, meshMost: { value: bounds.max } };
    if (object.instances) {
      uniforms.instanceTexture = group.userData.instanceTexture = { value: await this.files.instanceTexture(object.instances) };
    }
    const meshesOf = batches => Promise.all(batches.flatMap(({ parts, count }) => {
      // Paint replaces a material's colour and keeps that of the vertices, so it needs the two apart.
      const joined = object.instances && !object.instances.painted ? joinParts(parts, material => this.#isPlain(material)) : parts;
      return joined.map(part => this.#mesh(part, { ...object, count }, { ...this.shared, ...uniforms }));
    }));
    const count = object.instances?.count;
    const levels = [{ error: 0, meshes: await meshesOf(object.meshes ? mix(own, object.meshOf) : [{ parts: own[0], count }]) }];
    for (const { node: key, error } of object.levels ?? []) levels.push({ error, meshes: await meshesOf([{ parts: partsOf(key), count }]) });
    if (object.cells) {
      group.cells = new Cells(object.cells.list, new Uint32Array(await this.files.bytes(object.cells.file)), levels);
    }
    (group.cells ? [group.cells] : levels[0].meshes).forEach(child => group.add(child));
    return group;
  }

  /** Prepares the meshes of a performing file in place, among its bones. Children that have a key are other nodes of the scene. */
  async #prepareSkins(object, node) {
    const skins = [];
    node.children.filter(child => !child.userData.key).forEach(child => child.traverse(part => part.isMesh && skins.push(part)));
    for (const skin of skins) {
      const { min, max } = skin.geometry.boundingBox;
      await this.#mesh(skin, { skinned: true }, { ...this.shared, firstSeed: { value: object.seed }, meshLeast: { value: min }, meshMost: { value: max } });
    }
    return node;
  }

  update(time) {
    this.keyed.forEach(update => update(time));
  }

  #isPlain(material) {
    const number = numberOf(material);
    return MAPS.every(map => !material[map]) && !material.isMeshPhysicalMaterial && !material.transparent && material.alphaTest === 0 && material.emissive?.getHex() === 0
      && !this.description.materials[number].rooms && !this.tracks.changes(`material ${number} `);
  }

  async #mesh(part, { instances, count, skinned, cells, meshes, shadowsOnly }, uniforms) {
    const unlit = part.material.isMeshBasicMaterial;
    const gainsLayers = !part.material.isMeshPhysicalMaterial && this.tracks.changes(`material ${numberOf(part.material)} layers `);
    const material = unlit ? asStandard(part.material) : gainsLayers ? asPhysical(part.material) : part.material.clone();
    const { continuous, rooms, ground, translucency } = this.description.materials[numberOf(material)] ?? {};
    const mesh = skinned ? Object.assign(part, { material, frustumCulled: false }) : new THREE.Mesh(part.geometry, material);
    const defines = unlit ? { UNLIT: '' } : {};
    if (cells || meshes) defines.NUMBERED = '';
    if (instances?.painted) defines.PAINTED = '';
    if (translucency) defines.TRANSLUCENCY = translucency.toFixed(3);
    mesh.receiveShadow = true;
    mesh.castShadow = !material.transparent && !(material.transmission * (1 - material.metalness) > 0.5);
    if (shadowsOnly) {
      // It darkens the background before anything else is drawn, and so still hides what lies behind it.
      defines.SHADOWS_ONLY = '';
      Object.assign(material, { transparent: false, blending: THREE.CustomBlending, blendSrcAlpha: THREE.OneFactor });
      Object.assign(mesh, { renderOrder: -0.5, castShadow: false });
    }
    material.shadowSide = THREE.DoubleSide;
    material.dithering = true;
    for (const map of MAPS) if (material[map]) material[map].anisotropy = 8;
    if (instances) this.#addInstances(mesh, { ...instances, count }, continuous, defines, uniforms);
    if (ground) material.map = Object.assign(await this.files.texture(ground), { wrapS: THREE.ClampToEdgeWrapping, wrapT: THREE.ClampToEdgeWrapping });
    if (rooms) {
      for (const [name, image] of Object.entries(rooms)) uniforms[name] = { value: await this.files.texture(image) };
      uniforms.hasVariationImage = { value: 'variationImage' in rooms };
      uniforms.hasLightImage = { value: 'lightImage' in rooms };
      uniforms.hasReflectionImage = { value: 'reflectionImage' in rooms };
      material.map ??= pixel(255, 255, 255, 255);
      material.normalMap ??= pixel(128, 128, 255, 255);
      defines.ROOMS = '';
    }
    if (mesh.geometry.hasAttribute('finish')) defines.FINISHES = '';
    if (this.description.light.cubeSide) defines.ENVIRONMENT = '';
    Object.assign(material.defines, defines);
    material.onBeforeCompile = shader => {
      Object.assign(shader.uniforms, uniforms);
      this.#extend(shader, defines);
    };
    this.#bindTracks(material, uniforms);
    return mesh;
  }

  #addInstances(mesh, { count, mirrored }, continuous, defines, uniforms) {
    const material = mesh.material;
    mesh.geometry = instanced(mesh.geometry, count, continuous);
    mesh.frustumCulled = false;
    material.forceSinglePass = true;
    defines.INSTANCES = '';
    if (mirrored && material.side !== THREE.DoubleSide) {
      material.side = THREE.DoubleSide;
      defines.ONE_SIDED = '';
    }
    if (continuous) {
      defines.CONTINUOUS = '';
      uniforms.continuousOffset = { value: continuous.offset };
      uniforms.continuousScale = { value: continuous.scale };
      uniforms.repeats = { value: continuous.repeats };
      // The frame that three.js derives without tangents has green the other way.
      if (mesh.geometry.hasAttribute('tangent')) material.normalScale.y *= -1;
      mesh.geometry.deleteAttribute('tangent');
    }
    mesh.customDepthMaterial = new THREE.MeshDepthMaterial({ depthPacking: THREE.RGBADepthPacking });
    mesh.customDistanceMaterial = new THREE.MeshDistanceMaterial();
    for (const caster of [mesh.customDepthMaterial, mesh.customDistanceMaterial]) {
      caster.defines = { ...defines };
      caster.onBeforeCompile = shader => {
        Object.assign(shader.uniforms, uniforms);
        addPosing(shader, this.sources.instances);
      };
    }
  }

  /** Sets the values of the material's tracks, now and whenever they change. */
  #bindTracks(material, uniforms) {
    const prefix = `material ${numberOf(material)} `;
    this.tracks.setUniforms(prefix + 'rooms ', 0, uniforms);
    if (!this.tracks.changes(prefix)) return;
    const green = Math.sign(material.normalScale.y * material.normalScale.x) || 1;
    const firstRepeats = this.tracks.at(prefix + 'surface', 0)[5];
    const maps = MAPS.filter(map => material[map]?.channel === 0).map(map => (material[map] = material[map].clone()));
    const placements = maps.map(map => map.repeat.clone());
    material.emissiveIntensity = 1;
    this.keyed.push(time => {
      const [metalness, roughness, opacity, bumps, aoMapIntensity, repeats] = this.tracks.at(prefix + 'surface', time);
      Object.assign(material, { metalness, roughness, opacity, aoMapIntensity });
      material.color.fromArray(this.tracks.at(prefix + 'colour', time));
      material.emissive.fromArray(this.tracks.at(prefix + 'emission', time));
      material.normalScale.set(bumps, green * bumps);
      maps.forEach((map, i) => map.repeat.copy(placements[i]).multiplyScalar(repeats / firstRepeats));
      this.tracks.setUniforms(prefix + 'rooms ', time, uniforms);
      if (material.isMeshPhysicalMaterial) this.#setLayers(material, prefix + 'layers ', time);
    });
  }

  #setLayers(material, prefix, time) {
    for (const name of this.tracks.under(prefix)) {
      const value = this.tracks.at(prefix + name, time);
      const own = material[name];
      if (own.isColor) own.fromArray(value);
      else if (own.isVector2) own.set(value, value * (Math.sign(own.x * own.y) || 1));
      else if (this.tracks.changes(prefix + name)) material[name] = name === 'attenuationDistance' ? value || Infinity : value;
    }
    material.sheen = material.sheenColor.getHex() === 0 ? 0 : 1;
  }

  #extend(shader, defines) {
    const main = 'void main() {';
    const chunks = THREE.ShaderChunk;
    let fragment = before(shader.fragmentShader, main, `${this.sources.surface}\n#ifdef INSTANCES\nflat in float hand;\n#endif`)
      .replace('#include <normal_fragment_begin>', FACING + '\n' + chunks.normal_fragment_begin.replace(/float faceDirection =.*/, 'float faceDirection = facing;'))
      .replace('#include <lights_fragment_begin>', chunks.lights_fragment_begin.replace('NUM_DIR_LIGHTS > 0', '0') + SUN + SHINING_THROUGH);
    fragment = before(fragment, '#include <alphatest_fragment>', KEPT_COVER);
    if (!('UNLIT' in defines)) fragment = before(fragment, '#include <lights_fragment_end>', ENVIRONMENT_LIGHT);
    fragment = before(fragment, '#include <opaque_fragment>', 'outgoingLight = throughHaze(outgoingLight);')
      .replace('#include <dithering_fragment>', `$&\n${CAUGHT_SHADOW}\nif (showsDistance) gl_FragColor = distanceAsColour();`);
    if ('INSTANCES' in defines) addPosing(shader, this.sources.instances);
    const addVarying = (declarations, code) => {
      shader.vertexShader = shader.vertexShader.replace(main, `${declarations}\n${main}\n${code}\n`);
    };
    if ('FINISHES' in defines) {
      addVarying('in vec2 finish; out vec2 vFinish;', 'vFinish = finish;');
      fragment = before(fragment, main, 'in vec2 vFinish;');
      fragment = before(fragment, '#include <lights_physical_fragment>', 'roughnessFactor = vFinish.x; metalnessFactor = vFinish.y;');
    }
    if ('UNLIT' in defines) {
      fragment = before(fragment, '#include <lights_physical_fragment>', 'totalEmissiveRadiance = diffuseColor.rgb; diffuseColor.rgb = vec3(0.0);');
    }
    if ('PAINTED' in defines) {
      addVarying('flat out vec4 paint; flat out float paintGlow;', 'paint = instancePaint(INSTANCE, paintGlow);');
      fragment = before(fragment, main, 'flat in vec4 paint; flat in float paintGlow;');
      fragment = before(fragment, '#include <map_fragment>', 'diffuseColor.rgb = diffuseColor.rgb * (1.0 - paint.a) + paint.rgb;');
      fragment = before(fragment, '#include <lights_physical_fragment>', 'totalEmissiveRadiance += paintGlow * diffuseColor.rgb;');
    }
    if ('ROOMS' in defines) {
      addVarying('uniform int firstSeed; out vec3 ownPosition, ownNormal; flat out mat3 fromOwn; flat out uint ownSeed;', OWN_SPACE);
      fragment = before(fragment, main, this.sources.rooms);
      fragment = before(fragment, '#include <lights_physical_fragment>',
        'showRooms(diffuseColor.rgb, normal, roughnessFactor, totalEmissiveRadiance); metalnessFactor = 0.0;');
    }
    // Taken outside its triangle, the depth of a cut would come through the surface of shards that lie together.
    const withinTriangle = (text, chunk) => text.replace(`#include <${chunk}>`, chunks[chunk].replace('varying float vFragDepth', 'centroid $&'));
    shader.vertexShader = withinTriangle(shader.vertexShader, 'logdepthbuf_pars_vertex');
    shader.fragmentShader = withinTriangle(fragment, 'logdepthbuf_pars_fragment');
  }
}
