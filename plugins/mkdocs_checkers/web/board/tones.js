// A few short tones, made on the spot. Only a reader who turns them on fetches this.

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

/** @typedef {keyof SOUNDS} Sound */

/**
 * @param {AudioContext} speaker
 * @param {Sound} name
 */
export function play(speaker, name) {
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
