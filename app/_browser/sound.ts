import { preferences } from './preferences';

/** A tone that glides from one pitch to another, or noise through a filter that does. Times are in seconds, pitches in hertz. */
type Voice = readonly [wave: 'sine' | 'triangle' | 'noise', at: number, length: number, from: number, to?: number];
export type Sound = readonly Voice[];

const VOLUME = { sine: 0.15, triangle: 0.22, noise: 0.3 };

export const notes = (step: number, ...pitches: number[]): Sound =>
  pitches.map((pitch, index) => ['sine', index * step, 0.4, pitch]);

/** Those of the room. Each game has its own too. */
export const SOUNDS = {
  arrival: notes(0.14, 523, 659, 784),
  yourMove: notes(0, 880),
  lowTime: notes(0.11, 1_175, 1_175, 1_175),
  win: notes(0.13, 523, 659, 784, 1_047),
  defeat: notes(0.2, 392, 330, 262),
  draw: notes(0.2, 440, 440),
} satisfies Record<string, Sound>;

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
  for (const [wave, at, length, from, to = from] of sound) {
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
