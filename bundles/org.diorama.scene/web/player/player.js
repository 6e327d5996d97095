// Plays the scene. It draws only when something has changed, and then fires 'change'.
import * as THREE from 'three';
import { Daylight } from 'player/daylight.js';
import { Files } from 'player/loading.js';
import { Materials } from 'player/materials.js';
import { Shadows } from 'player/shadows.js';
import { Sound } from 'player/sound.js';
import { Tracks } from 'player/tracks.js';
import { View } from 'player/view.js';

const VERSION = 2;

/** How long the end shows before the scene starts again, in seconds. */
const PAUSE_AT_END = 2;

export class Player extends EventTarget {
  time = 0;
  playing = false;
  scene = new THREE.Scene();
  uniforms = { sceneTime: { value: 0 }, showsDistance: { value: false } };
  #startedAt = 0;
  #request = 0;
  #nextEvent = 0;

  /** Loads a player. The function `read` gives the promise of a blob for a path in the folder. */
  static async load(canvas, read) {
    const player = new Player();
    await player.#load(canvas, new Files(read));
    return player;
  }

  async #load(canvas, files) {
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true, logarithmicDepthBuffer: true });
    this.renderer.toneMapping = THREE.CustomToneMapping;
    this.description = JSON.parse(await files.text('scene.json'));
    if (this.description.version > VERSION) throw new Error('scene.json is newer than this player');
    this.tracks = new Tracks(this.description.tracks);

    let gltf;
    [gltf, this.daylight, this.materials, this.sound] = await Promise.all([
      files.gltf('scene.glb'),
      Daylight.load(files, this.description, this.tracks, this.uniforms, this.renderer),
      Materials.load(files, this.description, this.tracks, this.uniforms),
      Sound.load(files, this.description, PAUSE_AT_END),
    ]);
    this.nodes = gltf.nodes;
    gltf.scene.getObjectByProperty('isDirectionalLight', true)?.removeFromParent();
    this.scene.add(gltf.scene, this.daylight.backdrop).updateMatrixWorld();
    this.objects = await Promise.all(this.description.objects.map(object => this.materials.prepare(object, this.nodes)));
    this.mixer = new THREE.AnimationMixer(gltf.scene);
    this.actions = gltf.animations.map(clip => Object.assign(this.mixer.clipAction(clip).play(), { paused: true }));
    this.shadows = new Shadows(this);
    this.view = new View(this);

    new ResizeObserver(() => this.redraw()).observe(canvas);
    canvas.addEventListener('webglcontextrestored', () => {
      this.daylight.captured = null;
      this.daylight.cube?.reset();
      this.redraw();
    });
  }

  play() {
    const { duration } = this.description;
    this.playing = duration > 0;
    this.seek(this.time < duration ? this.time : 0);
  }

  pause() {
    this.playing = false;
    this.sound?.stop();
    this.redraw();
  }

  seek(time) {
    this.time = THREE.MathUtils.clamp(time, 0, this.description.duration);
    this.#startedAt = performance.now() - 1000 * this.time;
    this.#nextEvent = this.description.events.filter(event => event.time < this.time).length;
    this.sound?.stop();
    this.#followWithSound();
    this.redraw();
  }

  /** Looks through the scene's camera with that index, or orbits for -1. */
  useCamera(index) {
    this.view.choose(index);
  }

  redraw() {
    this.#request ||= requestAnimationFrame(() => {
      const { duration } = this.description;
      this.#request = 0;
      if (this.playing) {
        this.#playTo(Math.min(duration, ((performance.now() - this.#startedAt) / 1000) % (duration + PAUSE_AT_END)));
        this.#followWithSound();
        this.redraw();
      }
      this.draw();
    });
  }

  /** Moves the time on, and fires 'marker' for each event on the way. An earlier time is in the next round. */
  #playTo(time) {
    const { events } = this.description;
    if (time < this.time - 1e-6) this.#nextEvent = 0;
    this.time = time;
    while (this.playing && events[this.#nextEvent]?.time <= this.time) {
      this.dispatchEvent(new CustomEvent('marker', { detail: events[this.#nextEvent++] }));
    }
  }

  #followWithSound() {
    if (this.playing) this.sound?.follow((performance.now() - this.#startedAt) / 1000);
  }

  /** Puts the nodes and materials where the time has them. */
  pose() {
    this.uniforms.sceneTime.value = this.time;
    for (const action of this.actions) action.time = Math.fround(this.time);
    this.mixer.update(0);
    for (const [key, flips] of Object.entries(this.description.visibility)) {
      this.nodes.get(key).visible = flips.filter(time => time <= this.time).length % 2 === 0;
    }
    this.scene.updateMatrixWorld();
    this.materials.update(this.time);
  }

  draw() {
    const { renderer, view } = this;
    const size = new THREE.Vector2(renderer.domElement.clientWidth || 1, renderer.domElement.clientHeight || 1);
    const ratio = Math.min(devicePixelRatio, 2);
    if (!size.equals(renderer.getSize(new THREE.Vector2())) || ratio !== renderer.getPixelRatio()) {
      renderer.setDrawingBufferSize(size.x, size.y, ratio);
    }
    this.pose();
    view.update(size.x / size.y);
    for (const object of this.objects) object.cells?.choose(view.camera, size.y * ratio);
    this.daylight.update(this);
    this.shadows.update(view.camera, this.uniforms.sunDirection.value);
    renderer.render(this.scene, view.camera);
    this.dispatchEvent(new Event('change'));
  }
}
