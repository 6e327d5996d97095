// The bar at the foot of the page, its keys, and the options in the address. Names only ever become text.

/** Users keep their own index.html across exports, so the button cannot stand in it. */
function soundButton(sound) {
  const button = Object.assign(document.createElement('button'), { id: 'sound', type: 'button' });
  const show = () => {
    const beside = sound.isOn ? 'M10.5 5.5q2 2.5 0 5M12.5 3q4 5 0 10' : 'M10.5 5.5l5 5m0-5l-5 5';
    button.innerHTML = `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="M0 5h3l5-4v14l-5-4H0z"/>
      <path d="${beside}" fill="none" stroke="currentColor" stroke-width="1.5"/></svg>`;
    button.title = sound.isOn ? 'Turn the sound off' : 'Turn the sound on';
    button.setAttribute('aria-label', button.title);
  };
  button.onclick = () => sound.turn(!sound.isOn);
  sound.addEventListener('change', show);
  show();
  return button;
}

export function addControls(player) {
  const [bar, play, scrubber, clock, camera, fullscreen] =
    ['bar', 'play', 'scrubber', 'clock', 'camera', 'fullscreen'].map(id => document.getElementById(id));
  const { duration, frameRate, cameras } = player.description;

  cameras.forEach(({ name }, index) => camera.add(new Option(name, index)));
  camera.add(new Option('Orbit', -1));
  camera.hidden = cameras.length === 0;
  play.hidden = scrubber.hidden = clock.hidden = duration === 0;
  fullscreen.hidden = !document.fullscreenEnabled;
  scrubber.max = duration;
  bar.hidden = false;

  if (player.sound) clock.after(soundButton(player.sound));

  const toggle = () => {
    player.sound?.wake();
    if (player.playing) player.pause();
    else player.play();
  };
  const scrub = time => {
    player.pause();
    player.seek(time);
  };
  play.onclick = toggle;
  scrubber.onpointerdown = () => player.pause();
  scrubber.oninput = () => scrub(scrubber.valueAsNumber);
  camera.onchange = () => player.useCamera(Number(camera.value));
  fullscreen.onclick = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());

  addEventListener('keydown', event => {
    const frame = Math.round(player.time * frameRate);
    const stride = event.shiftKey ? frameRate : 1;
    const action = {
      ' ': event.target instanceof HTMLButtonElement ? undefined : toggle,
      ArrowLeft: () => scrub((frame - stride) / frameRate),
      ArrowRight: () => scrub((frame + stride) / frameRate),
      Home: () => scrub(0),
      End: () => scrub(duration),
    }[event.key];
    if (action && event.target !== camera && !(event.altKey || event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      action();
    }
  });

  player.addEventListener('change', () => {
    play.classList.toggle('playing', player.playing);
    play.title = player.playing ? 'Pause' : 'Play';
    play.setAttribute('aria-label', play.title);
    scrubber.value = player.time;
    const total = duration.toFixed(2);
    clock.textContent = `${player.time.toFixed(2).padStart(total.length, '\u2007')} / ${total} s`;
    if (Number(camera.value) !== player.view.chosen) camera.value = player.view.chosen;
  });

  function followAddress() {
    const options = new URLSearchParams(location.hash.slice(1));
    const named = cameras.findIndex(({ name }) => name === options.get('camera'));
    if (named >= 0) player.useCamera(named);
    if (options.has('time')) scrub(Number(options.get('time')) || 0);
    else if (matchMedia('(prefers-reduced-motion)').matches) scrub(duration);
    else player.play();
  }
  addEventListener('hashchange', followAddress);
  followAddress();
}
