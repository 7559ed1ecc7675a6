// Quiet sounds, made on the spot from a few fading tones.

import { settings } from '../app/settings.js';

/** @typedef {[start: number, hertz: number, seconds: number, volume: number, toHertz?: number]} Tone */

/** @type {Record<string, Tone[]>} */
const SOUNDS = {
  throw: [
    [0, 900, 0.03, 0.1, 400],
    [0.07, 720, 0.03, 0.08, 350],
    [0.16, 1000, 0.03, 0.07, 450],
    [0.27, 640, 0.05, 0.1, 300],
  ],
  step: [[0, 420, 0.06, 0.11, 260]],
  six: [
    [0, 784, 0.14, 0.06],
    [0.08, 1175, 0.22, 0.05],
  ],
  // A thump, and then "Ne lju-ti se!" as children sing it.
  capture: [
    [0, 190, 0.16, 0.3, 60],
    [0.12, 784, 0.17, 0.09],
    [0.28, 659, 0.11, 0.09],
    [0.38, 880, 0.11, 0.09],
    [0.5, 784, 0.4, 0.1, 659],
  ],
  home: [
    [0, 659, 0.18, 0.07],
    [0.09, 880, 0.3, 0.07],
  ],
  refuse: [
    [0, 200, 0.08, 0.1],
    [0.11, 170, 0.1, 0.1],
  ],
  turn: [
    [0, 587, 0.2, 0.06],
    [0.12, 784, 0.32, 0.05],
  ],
  reaction: [[0, 700, 0.12, 0.06, 1050]],
  win: [
    [0, 523, 0.2, 0.08],
    [0.14, 659, 0.2, 0.08],
    [0.28, 784, 0.2, 0.08],
    [0.42, 1047, 0.9, 0.08],
    [0.42, 659, 0.9, 0.05],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only once the player has tapped or pressed something. */
export function wakeSounds() {
  if (settings.sound && 'AudioContext' in window) {
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  }
}

/** On any screen: a guest's last tap before the first turn is made in the lobby. */
export function wakeSoundsOnTaps() {
  addEventListener('click', wakeSounds, { capture: true });
  addEventListener('keydown', wakeSounds, { capture: true });
}

/**
 * @param {string} name
 * @param {number} [semitones] Raises it, as for each next step of a walk.
 */
export function playSound(name, semitones = 0) {
  if (!settings.sound || audio?.state !== 'running') {
    return;
  }
  const pitch = 2 ** (semitones / 12);
  for (const [start, hertz, seconds, volume, toHertz = hertz] of SOUNDS[name]) {
    const begin = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: 'triangle' });
    const gain = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(hertz * pitch, begin);
    tone.frequency.exponentialRampToValueAtTime(toHertz * pitch, begin + seconds);
    gain.gain.setValueAtTime(0, begin);
    gain.gain.linearRampToValueAtTime(volume, begin + 0.004);
    gain.gain.exponentialRampToValueAtTime(0.001, begin + seconds);
    tone.connect(gain).connect(audio.destination);
    tone.start(begin);
    tone.stop(begin + seconds);
  }
  if (name === 'capture') {
    navigator.vibrate?.([70, 50, 40]);
  }
}
