import { useEffect, useEffectEvent, useRef } from 'react';
import type { RoundReport, Strike } from '@/lib/battleship/events';
import { isEmptyRound } from '@/lib/battleship/shots';
import { opponentOf, type Seat } from '@/lib/seat';
import { playSound, type Sound } from '../../_browser/sound';

export const BATTLE_SOUNDS = {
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
} satisfies Record<string, Sound>;

/** In seconds: the player's fire lands, and then the enemy's. */
const LANDING = [0.15, 0.5];

/** The gravest thing that some fire did. */
function soundOf(strikes: readonly Strike[]): Sound | undefined {
  const gravest = (['sink', 'hit', 'miss'] as const).find((one) => strikes.some(({ result }) => result === one));
  return gravest && BATTLE_SOUNDS[gravest];
}

/** Sounds each round as it is announced or replayed, `seat`'s fire first. */
export function useRoundSounds(history: readonly RoundReport[], seat: Seat): void {
  const heard = useRef(history.length);
  const sound = useEffectEvent((from: number) => {
    const report = history.slice(from).findLast((one) => !isEmptyRound(one));
    // Where both miss at once, one splash says so.
    const sounds = new Set(
      report && [report[seat], report[opponentOf(seat)]].map(soundOf).filter((one) => one !== undefined),
    );
    [...sounds].forEach((one, index) => playSound(one, LANDING[index]));
  });
  useEffect(() => {
    if (history.length > heard.current) sound(heard.current);
    heard.current = history.length;
  }, [history.length]);
}
