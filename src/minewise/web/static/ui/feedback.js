// Sound and vibration. The tones are made here, so there is nothing to download.

import { settings } from "../storage/settings.js";

/** Each sound is its notes, in hertz. */
const SOUNDS = {
  reveal: [520],
  opening: [520, 780],
  flag: [880],
  refused: [180, 180],
  won: [523, 659, 784, 1047],
  lost: [196, 131, 87],
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
  for (const [beat, frequency] of SOUNDS[name].entries()) {
    const start = audio.currentTime + beat * 0.07;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.12);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.12);
  }
}

/** @param {number} ms */
export function vibrate(ms) {
  // Before the page's first tap the browser refuses, and logs an error.
  if (settings.vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(ms);
}
