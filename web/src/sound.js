// The sound effects, which are synthesised as they are played.

/** @import { Happening, Mood } from "./protocol.js" */

/** @type {AudioContext | undefined} */
let context;

let isMuted = false;

/**
 * Starts or resumes audio on each gesture. Browsers allow sound only after one, and a phone cuts
 * sound off when it switches apps.
 */
export function watchForGestures() {
  for (const gesture of ["pointerup", "keydown"]) {
    const listener = () => {
      if (!isMuted && (!context || context.state === "closed"))
        context = window.AudioContext && new AudioContext();
      wakeOrRest();
    };
    document.addEventListener(gesture, listener, { capture: true });
  }
  document.addEventListener("visibilitychange", wakeOrRest);
}

/** @param {boolean} value */
export function muteSound(value) {
  if (value === isMuted) return;
  isMuted = value;
  wakeOrRest();
}

/** Suspends audio while muted or hidden, since a running context keeps the device's audio awake. */
function wakeOrRest() {
  (isMuted || document.hidden ? context?.suspend() : context?.resume())?.catch(() => {});
}

/** @param {Happening[]} events */
export function sound(events) {
  if (context?.state !== "running" || document.hidden) return;
  // Seats that go out together make one sound.
  for (const effect of new Set(events.map(({ kind, mood }) => mood ?? kind))) {
    EFFECTS[effect]?.(context);
  }
}

/** @type {Partial<Record<Happening["kind"] | Mood, (audio: AudioContext) => void>>} */
const EFFECTS = {
  deal(audio) {
    for (let card = 0; card < 6; card++) rustle(audio, card * 0.055, 0.05, 2600, 0.1);
  },
  play: (audio) => rustle(audio, 0, 0.08, 1500, 0.22),
  cut: (audio) => rustle(audio, 0, 0.06, 2200, 0.16),
  turn(audio) {
    tone(audio, 0, 0.35, 82, 0.4);
    rustle(audio, 0, 0.12, 1800, 0.25);
  },
  called: (audio) => tune(audio, [7, 14], 0.1, 0.25),
  knockout: (audio) => tune(audio, [-5, -9], 0.16, 0.4),
  sweep: (audio) => rustle(audio, 0, 0.25, 900, 0.12),
  knock(audio) {
    for (const at of [0, 0.15]) {
      tone(audio, at, 0.09, 190, 0.4);
      rustle(audio, at, 0.04, 600, 0.35);
    }
  },
  call: (audio) => tune(audio, [7], 0),
  taken: (audio) => tune(audio, [4, 9], 0.09),
  safe: (audio) => tune(audio, [0, 4, 7], 0.1),
  solved: (audio) => tune(audio, [0, 4, 7, 12], 0.1),
  dog: (audio) => tune(audio, [2, -3, 0], 0.14),
  rescued(audio) {
    for (const at of [0, 0.16]) yip(audio, at);
    tune(audio, [7, 12, 16], 0.09, 0.36);
  },
  out(audio) {
    tune(audio, [0, -3, -5, -8], 0.24);
    tone(audio, 0.72, 1.4, 110, 0.14);
    rustle(audio, 0.1, 1.2, 700, 0.05);
  },
  won(audio) {
    tune(audio, [0, 4, 7, 12, 9, 12], 0.12);
    for (const semitone of [-12, 4, 7, 16]) tone(audio, 0.76, 1.8, pitch(semitone), 0.06);
  },
};

/**
 * @param {AudioContext} audio
 * @param {number[]} semitones
 * @param {number} gap
 */
function tune(audio, semitones, gap, at = 0) {
  semitones.forEach((semitone, place) => {
    tone(audio, at + place * gap, 0.6, pitch(semitone), 0.08);
  });
}

/** @param {number} semitones From the C above middle C. */
const pitch = (semitones) => 523.25 * 2 ** (semitones / 12);

/**
 * @param {AudioContext} audio
 * @param {number} at
 */
function yip(audio, at) {
  const source = new OscillatorNode(audio, { type: "triangle" });
  source.frequency.setValueCurveAtTime([420, 820, 560], audio.currentTime + at, 0.1);
  strike(audio, source, source, at, 0.13, 0.2);
}

/** @typedef {(audio: AudioContext, at: number, length: number, hertz: number, volume: number) => void} Voice */

/** @type {Voice} */
function tone(audio, at, length, hertz, volume) {
  const source = new OscillatorNode(audio, { frequency: hertz });
  strike(audio, source, source, at, length, volume);
}

/** @type {Voice} */
function rustle(audio, at, length, hertz, volume) {
  const { sampleRate } = audio;
  const buffer = new AudioBuffer({ length: Math.ceil(length * sampleRate), sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz });
  strike(audio, source, source.connect(filter), at, length, volume);
}

/**
 * Plays a source with a quick rise and a slow fall.
 * @param {AudioContext} audio
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {number} at
 * @param {number} length
 * @param {number} volume
 */
function strike(audio, source, output, at, length, volume) {
  const start = audio.currentTime + at;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}
