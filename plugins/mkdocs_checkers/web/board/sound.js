// A few short tones, made on the spot. They are off until the reader turns them on.

/** Each tone is [hertz, when it starts, how long it lasts], in seconds. */
const SOUNDS = {
  move: [[190, 0.12, 0.07]],
  capture: [
    [240, 0.1, 0.06],
    [150, 0.19, 0.09],
  ],
  crown: [
    [190, 0.12, 0.07],
    [659, 0.24, 0.16],
    [988, 0.34, 0.3],
  ],
  right: [
    [523, 0, 0.14],
    [784, 0.1, 0.26],
  ],
  wrong: [
    [196, 0, 0.14],
    [147, 0.13, 0.24],
  ],
};
const KEY = "mkdocs-checkers-sound"; // A matter of the device, so every site on a host shares it.

/** @type {AudioContext | undefined} */
let speaker;
/** @type {boolean | undefined} */
let on;

export function isSoundOn() {
  try {
    return (on ??= localStorage.getItem(KEY) === "on");
  } catch {
    return (on = false); // Where storage is blocked, the choice lasts as long as the page.
  }
}

export function toggleSound() {
  on = !isSoundOn();
  sound("move");
  try {
    localStorage.setItem(KEY, on ? "on" : "off");
  } catch (error) {
    console.warn("checkers: the choice of sound is not kept:", error);
  }
  return on;
}

/** @param {keyof SOUNDS} name */
export function sound(name) {
  if (!isSoundOn()) return;
  speaker ??= new AudioContext();
  speaker.resume();
  for (const [frequency, delay, length] of SOUNDS[name]) {
    const start = speaker.currentTime + delay;
    const tone = new OscillatorNode(speaker, { type: "triangle", frequency });
    const volume = new GainNode(speaker, { gain: 0 });
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
