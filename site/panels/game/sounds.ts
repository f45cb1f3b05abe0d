/** Quiet chimes, made on the spot: a step up a scale for each pair joined, and a run for a win. */

const BASE_HZ = 330;
/** Semitones of the pentatonic scale, in which no two notes clash. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];
const WIN = [0, 4, 7, 12];
const FLOURISH = [16, 19, 24];
const VOLUME = 0.06;
const SILENT = 0.0001;
/** In seconds. */
const [ATTACK, BEAT, SHORT, LONG] = [0.008, 0.09, 0.3, 1.1];
const REST_MS = 20_000;

let context: AudioContext | undefined;
let resting = 0;

/** Safari starts a context only as a finger lifts, and a running one keeps the speaker awake. */
function wake(): AudioContext {
  if (!context) addEventListener("pointerup", () => resting && context?.resume());
  context ??= new AudioContext();
  void context.resume();
  clearTimeout(resting);
  resting = window.setTimeout(() => {
    resting = 0;
    void context?.suspend();
  }, REST_MS);
  return context;
}

function note(semitones: number, delay: number, length: number): void {
  const audio = wake();
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: BASE_HZ * 2 ** (semitones / 12) });
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(VOLUME, start + ATTACK);
  level.gain.exponentialRampToValueAtTime(SILENT, start + length);
  tone.connect(level).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}

/** `share` is how much of the board's pairs is now joined, up to 1. */
export function chimeJoin(share: number): void {
  note(SCALE[Math.round(share * (SCALE.length - 1))], 0, SHORT);
}

export function chimeWin(special: boolean): void {
  const run = special ? [...WIN, ...FLOURISH] : WIN;
  for (const [at, semitones] of run.entries()) note(semitones, (at + 1) * BEAT, LONG);
}
