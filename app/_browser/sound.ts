import { preferences } from './preferences';

const NOTE_SECONDS = 0.14;
const FADE_SECONDS = 0.4;

/** In hertz. */
const TUNES = { arrival: [523, 659, 784], yourMove: [880] } as const;

let audio: AudioContext | undefined;

export function chime(tune: keyof typeof TUNES): void {
  // Before the first tap a browser would hold the sound back, and play it at the wrong time.
  if (!preferences.get().sound || !navigator.userActivation.hasBeenActive) return;
  const context = (audio ??= new AudioContext());
  void context.resume();
  TUNES[tune].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context, { gain: 0 })];
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + FADE_SECONDS);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + FADE_SECONDS);
  });
}
