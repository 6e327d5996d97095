// Plays the scene's sound where the player's clock is. A browser stays silent until the visitor has clicked or typed.

/** Sound that is further from the clock than this many seconds starts afresh. */
const MOST_LAG = 0.06;

export class Sound extends EventTarget {
  #wanted = true;
  #source = null;

  /** The context's time at which the loop that plays began. */
  #origin = 0;

  /** Returns nothing for a scene without sound. The loop has a silence at its end, as long as the player's pause. */
  static async load(files, { sound, duration }, pause) {
    if (!sound) return undefined;
    const context = new OfflineAudioContext(1, 1, 48000);
    const mix = await context.decodeAudioData(await files.bytes(sound));
    const loop = context.createBuffer(mix.numberOfChannels, Math.round((duration + pause) * mix.sampleRate), mix.sampleRate);
    for (let channel = 0; channel < mix.numberOfChannels; channel++) loop.copyToChannel(mix.getChannelData(channel), channel);
    return new Sound(loop);
  }

  constructor(loop) {
    super();
    this.loop = loop;
  }

  get isOn() {
    return this.#wanted && this.context?.state === 'running';
  }

  /** Call it within a click or a key press. */
  turn(on) {
    this.#wanted = on;
    if (on) this.wake();
    else this.stop();
    this.dispatchEvent(new Event('change'));
  }

  /** Takes a click or a key press as the browser's leave to play. */
  wake() {
    this.context ??= Object.assign(new AudioContext(), { onstatechange: () => this.dispatchEvent(new Event('change')) });
    this.context.resume();
  }

  /** Plays on from a time of the player's clock, unless it is there already. */
  follow(time) {
    if (!this.isOn) return;
    const { context, loop } = this;
    // What starts now is heard a little later.
    const due = time + (context.baseLatency ?? 0) + (context.outputLatency ?? 0);
    const lag = due - (context.currentTime - this.#origin);
    if (this.#source && Math.abs(lag - loop.duration * Math.round(lag / loop.duration)) <= MOST_LAG) return;
    this.stop();
    this.#origin = context.currentTime - due;
    this.#source = new AudioBufferSourceNode(context, { buffer: loop, loop: true });
    this.#source.connect(context.destination);
    this.#source.start(0, due % loop.duration);
  }

  stop() {
    this.#source?.stop();
    this.#source = null;
  }
}
