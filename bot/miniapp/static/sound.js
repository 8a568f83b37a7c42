/** Sounds, made on the spot: filtered noise for cards, and plain tones for the rest. */

/** @import {Cue} from "./device.js" */

/** @type {AudioContext} It is made when the first sound is wanted. */
let audio;
/** @type {AudioBuffer} */
let noise;

function startAudio() {
  audio = new AudioContext();
  noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  noise.getChannelData(0).set(Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  // Browsers let audio start only from a gesture.
  for (const type of ["pointerup", "keydown"]) addEventListener(type, () => audio.resume());
}

/** @type {Record<Cue, () => void>} */
const SOUNDS = {
  lift: () => rustle(0, 0.05, 4200, 0.12),
  lay: () => rustle(0, 0.09, 1500, 0.7),
  card: () => rustle(0.18, 0.09, 1700, 0.55),
  sweep: () => rustle(0, 0.4, 2400, 0.3),
  deal() {
    for (let n = 0; n < 10; n++) rustle(0.15 + n * 0.08, 0.06, 2600, 0.35);
  },
  pop: () => tune([740], 0.08),
  turn: () => tune([659, 880], 0.09),
  hurry: () => tune([988, 988, 988], 0.13),
  refused: () => tune([196, 165], 0.08),
  caught: () => tune([880, 622, 880, 622], 0.09),
  won: () => tune([523, 659, 784, 1047], 0.12),
  fool: () => tune([311, 294, 277, 233], 0.24),
};

/** @param {Cue} name */
export function play(name) {
  if (!audio) startAudio();
  if (audio.state === "running") SOUNDS[name]();
}

/**
 * @param {AudioScheduledSourceNode} source
 * @param {number} delay @param {number} seconds @param {number} volume
 * @returns {AudioNode} What the source must be connected to.
 */
function burst(source, delay, seconds, volume) {
  const start = audio.currentTime + delay;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + seconds / 10);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  envelope.connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
  return envelope;
}

/** @param {number} delay @param {number} seconds @param {number} frequency @param {number} volume */
function rustle(delay, seconds, frequency, volume) {
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency });
  source.connect(filter).connect(burst(source, delay, seconds, volume));
}

/** @param {number[]} frequencies @param {number} beat In seconds. */
function tune(frequencies, beat) {
  for (const [n, frequency] of frequencies.entries()) {
    const source = new OscillatorNode(audio, { type: "triangle", frequency });
    source.connect(burst(source, n * beat, beat * 2.5, 0.16));
  }
}
