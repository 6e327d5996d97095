// The values in scene.json that keys may change.

export class Tracks {
  constructor(tracks) {
    this.tracks = new Map(Object.entries(tracks));
  }

  /** Returns the rest of each name that starts with the prefix. */
  under(prefix) {
    return [...this.tracks.keys()].filter(name => name.startsWith(prefix)).map(name => name.slice(prefix.length));
  }

  changes(prefix) {
    return this.under(prefix).some(name => this.tracks.get(prefix + name).times.length > 1);
  }

  /** Returns a track's value at a time: a number, or an array of several. */
  at(name, time) {
    const { times, values } = this.tracks.get(name);
    const next = times.findIndex(key => key > time);
    let value = values.at(next);
    if (next > 0) {
      const share = (time - times[next - 1]) / (times[next] - times[next - 1]);
      value = value.map((end, i) => values[next - 1][i] * (1 - share) + end * share);
    }
    return value.length === 1 ? value[0] : value;
  }

  /** Sets a uniform for each track under the prefix. */
  setUniforms(prefix, time, uniforms) {
    for (const name of this.under(prefix)) (uniforms[name] ??= {}).value = this.at(prefix + name, time);
  }
}
