// This file imports nothing, as the peers' package is checked by itself and reads it too.

export const SIDE = 10;
/** Both sides have this fleet. */
export const FLEET = [
  { x: 0, y: 7, size: 5, vertical: false },
  { x: 6, y: 7, size: 4, vertical: false },
  { x: 0, y: 9, size: 3, vertical: false },
  { x: 4, y: 9, size: 3, vertical: false },
  { x: 8, y: 9, size: 2, vertical: false },
];

const HITS = FLEET.flatMap(({ x, y, size }) => Array.from({ length: size }, (_, part) => ({ x: x + part, y })));
/** About what the computer needs. */
export const ROUNDS = 40;

/** Both sides' shots: hits spread evenly among misses, so that the last round sinks both fleets. */
export const SHOTS = Array.from({ length: ROUNDS }, (_, index) => {
  const hitsBy = (rounds: number): number => Math.floor((rounds * HITS.length) / ROUNDS);
  const hit = hitsBy(index + 1) > hitsBy(index) ? HITS[hitsBy(index)] : undefined;
  return hit ?? { x: index % SIDE, y: Math.floor(index / SIDE) };
});

export interface Aimed {
  readonly round: number;
  readonly x: number;
  readonly y: number;
}

/** One player's connection to a game in which both fleets are placed. */
export interface BenchClient {
  /** Resolves when the server has acknowledged the shot. */
  fire(shot: Aimed): Promise<unknown>;
  /** Resolves when this player has been told that the round is open. */
  reach(round: number): Promise<void>;
  leave(): unknown;
}

/** Opens a game, with one player on each address. */
export type OpenGame = (urls: readonly [string, string]) => Promise<[BenchClient, BenchClient]>;

/** The round that a client last heard of, for one waiter at a time. */
export class Rounds {
  private open = 0;
  private wake = (): void => undefined;

  hear(round: number): void {
    this.open = round;
    this.wake();
  }

  readonly reach = (round: number): Promise<void> =>
    new Promise((resolve) => {
      this.wake = () => void (this.open >= round && resolve());
      this.wake();
    });
}
