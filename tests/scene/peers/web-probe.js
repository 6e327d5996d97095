// Runs inside an exported page, and tells WebPageTest through the console what the page shows.

// Software draws slowly, so the page draws only when it is told to.
let nextFrame;
window.requestAnimationFrame = callback => {
  nextFrame = callback;
  return 1;
};

async function answer(promise) {
  console.log('ANSWER ' + btoa(JSON.stringify(await promise)));
}

// Runs the page's own shader code on the page's own textures, and catches what comes out.
function instancePoser(source) {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
  const program = gl.createProgram();
  const stages = {
    [gl.VERTEX_SHADER]: `${source}
      out mat4 pose;
      void main() {
        Place place = instancePlace(gl_VertexID);
        pose[3] = vec4(place.move, 1.0);
        place.move = vec3(0.0);
        for (int axis = 0; axis < 3; axis++) pose[axis] = vec4(placed(mat3(1.0)[axis], place), 0.0);
      }`,
    [gl.FRAGMENT_SHADER]: 'void main() {}',
  };
  for (const [stage, code] of Object.entries(stages)) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, '#version 300 es\n' + code);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.transformFeedbackVaryings(program, ['pose'], gl.INTERLEAVED_ATTRIBS);
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.enable(gl.RASTERIZER_DISCARD);
  gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, gl.createBuffer());
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);

  return ({ width, height, data }, count, time) => {
    const matrices = new Float32Array(16 * count);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, width, height, 0, gl.RGBA, gl.FLOAT, data);
    gl.uniform1f(gl.getUniformLocation(program, 'sceneTime'), time);
    gl.bufferData(gl.TRANSFORM_FEEDBACK_BUFFER, matrices.byteLength, gl.DYNAMIC_COPY);
    gl.beginTransformFeedback(gl.POINTS);
    gl.drawArrays(gl.POINTS, 0, count);
    gl.endTransformFeedback();
    gl.getBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, matrices);
    return matrices;
  };
}

// The number of instances in each instanced call that draws on the canvas.
function instancedDraws(player) {
  const gl = player.renderer.getContext();
  const counts = [];
  for (const name of ['drawElementsInstanced', 'drawArraysInstanced']) {
    gl[name] = (...args) => {
      if (player.renderer.getRenderTarget() === null) counts.push(args.at(-1));
    };
  }
  gl.drawElements = gl.drawArrays = () => {};
  player.draw();
  return counts;
}

function scrub(time) {
  const scrubber = document.getElementById('scrubber');
  scrubber.value = time;
  scrubber.dispatchEvent(new Event('input'));
}

async function poses(times) {
  const player = await window.diorama;
  const { objects, cameras } = player.description;
  const poseInstances = instancePoser(player.materials.sources.instances);
  const all = times.map(time => {
    const byName = {};
    scrub(time);
    player.pose();
    for (const { name, node } of cameras) byName[name] = player.nodes.get(node).matrixWorld.toArray();
    objects.forEach(({ name, instances }, index) => {
      const { matrixWorld, userData } = player.objects[index];
      byName[name] = matrixWorld.toArray();
      if (!instances) return;
      const own = poseInstances(userData.instanceTexture.value.image, instances.count, player.uniforms.sceneTime.value);
      for (let i = 0; i < instances.count; i++) {
        byName[`${name}.${i}`] = matrixWorld.clone().fromArray(own, 16 * i).premultiply(matrixWorld).toArray().map(x => +x.toFixed(6));
      }
    });
    return byName;
  });
  return { poses: all, instancedDraws: instancedDraws(player) };
}

async function picture(time, width, height) {
  const player = await window.diorama;
  const canvas = player.renderer.domElement;
  const copy = new OffscreenCanvas(width, height).getContext('2d');
  Object.assign(canvas.style, { width: width + 'px', height: height + 'px' });
  scrub(time);
  player.draw();
  copy.drawImage(canvas, 0, 0);
  return {
    greens: [...copy.getImageData(0, 0, width, height).data.filter((_, i) => i % 4 === 1)],
    heading: document.querySelector('h1').textContent,
    camera: document.getElementById('camera').options[0].text,
  };
}

// The red, green and blue in the middle of each camera's picture.
async function middles() {
  const player = await window.diorama;
  const canvas = player.renderer.domElement;
  const copy = new OffscreenCanvas(33, 33).getContext('2d', { willReadFrequently: true });
  Object.assign(canvas.style, { width: '33px', height: '33px' });
  return player.description.cameras.map((camera, index) => {
    player.useCamera(index);
    player.draw();
    copy.drawImage(canvas, 0, 0);
    return [...copy.getImageData(16, 16, 1, 1).data.slice(0, 3)];
  });
}

// Works the controls at set times of a sound context that needs no device, and returns all that it played.
async function heard() {
  const player = await window.diorama;
  const context = new OfflineAudioContext(1, 5 * 48000, 48000);
  const goOn = context.resume.bind(context);
  Object.defineProperties(context, { state: { value: 'running' }, resume: { value() {} } });
  window.AudioContext = function () { return context; };
  let now = 0;
  performance.now = () => 1000 * now;
  const play = document.getElementById('play');
  const button = document.getElementById('sound').title;
  player.play();
  const steps = [
    [0.5, () => { document.getElementById('sound').click(); player.seek(0.5); }],
    [1, () => play.click()],
    [1.5, () => { scrub(1); play.click(); }],
    [2, () => player.seek(2.5)],
  ];
  for (const [time, step] of steps) {
    context.suspend(time).then(() => {
      now = time;
      // The context stops only between blocks, so the sound is told how much later it is heard.
      context.baseLatency = context.currentTime - time;
      step();
      goOn();
    });
  }
  const levels = (await context.startRendering()).getChannelData(0);
  return { button, levels: Array.from(levels, level => Math.round(1000 * level) / 1000) };
}

// The place and the field of view of the camera that the page opens with at some times, and the events of two rounds.
async function shots(times) {
  const player = await window.diorama;
  const views = times.map(time => {
    scrub(time);
    player.draw();
    return [...player.view.camera.position.toArray(), player.view.camera.fov];
  });
  const events = [];
  let now = 0;
  player.addEventListener('marker', ({ detail }) => events.push(`${detail.name} at ${player.time}`));
  performance.now = () => 1000 * now;
  player.draw = () => {};
  player.seek(2);
  player.play();
  for (; now < 8; now += 0.5) nextFrame();
  return { views, events };
}
