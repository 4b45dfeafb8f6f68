import { preferences } from './preferences';

/** A tone that glides from one pitch to another, or noise through a filter that does. Times are in seconds, pitches in hertz. */
type Voice = readonly [wave: 'sine' | 'triangle' | 'noise', at: number, length: number, from: number, to?: number];

const VOLUME = { sine: 0.15, triangle: 0.22, noise: 0.3 };

const notes = (step: number, ...pitches: number[]): Voice[] =>
  pitches.map((pitch, index) => ['sine', index * step, 0.4, pitch]);
const knock = (at: number, pitch: number): Voice[] => [
  ['triangle', at, 0.09, pitch, pitch / 2],
  ['noise', at, 0.04, 2_400],
];

const SOUNDS = {
  arrival: notes(0.14, 523, 659, 784),
  yourMove: notes(0, 880),
  shot: [
    ['noise', 0, 0.18, 1_800, 200],
    ['triangle', 0, 0.15, 180, 60],
  ],
  miss: [
    ['sine', 0, 0.12, 300, 700],
    ['noise', 0.05, 0.35, 4_000, 900],
  ],
  hit: [
    ['noise', 0, 0.4, 900, 80],
    ['triangle', 0, 0.35, 130, 40],
  ],
  sink: [
    ['noise', 0, 0.9, 800, 50],
    ['triangle', 0, 0.5, 120, 35],
    ['sine', 0.3, 0.7, 330, 80],
  ],
  move: knock(0, 320),
  capture: [...knock(0, 420), ...knock(0.09, 240)],
  crown: [...knock(0, 320), ...notes(0.08, 784, 988, 1_319)],
  win: notes(0.13, 523, 659, 784, 1_047),
  defeat: notes(0.2, 392, 330, 262),
  draw: notes(0.2, 440, 440),
} satisfies Record<string, Voice[]>;
export type Sound = keyof typeof SOUNDS;

/** In seconds, so that the move's own sound is heard first. */
export const AFTER_A_MOVE = 0.35;

let audio: AudioContext | undefined;

/** Safari lets a page make sound only if that began during a tap or a key press. Gives a function that stops listening. */
export function startAudioOnTap(): () => void {
  const stop = new AbortController();
  function start(): void {
    if (preferences.get().sound && audio?.state !== 'running') void (audio ??= new AudioContext()).resume();
  }
  for (const type of ['click', 'touchend', 'keydown'])
    addEventListener(type, start, { capture: true, signal: stop.signal });
  return () => stop.abort();
}

function noiseFor(context: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = new AudioBuffer({ length: seconds * context.sampleRate, sampleRate: context.sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}

/** `after` is in seconds. */
export function playSound(sound: Sound, after = 0): void {
  const context = audio;
  if (!context || !preferences.get().sound) return;
  for (const [wave, at, length, from, to = from] of SOUNDS[sound]) {
    const start = context.currentTime + after + at;
    const source = wave === 'noise' ? noiseFor(context, length) : new OscillatorNode(context, { type: wave });
    const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(context);
    if (pitched !== source) source.connect(pitched);
    const volume = new GainNode(context, { gain: 0 });
    pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    volume.gain.setValueAtTime(VOLUME[wave], start).exponentialRampToValueAtTime(0.001, start + length);
    pitched.connect(volume).connect(context.destination);
    source.start(start);
    source.stop(start + length);
  }
}
