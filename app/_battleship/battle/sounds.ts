import { useEffect, useEffectEvent, useRef } from 'react';
import type { RoundReport, Strike } from '@/lib/battleship/events';
import { isEmptyRound } from '@/lib/battleship/exchange';
import { opponentOf, type Seat } from '@/lib/seat';
import { playSound, type Sound } from '../../_browser/sound';

/** In seconds: the player's fire lands, and then the enemy's. */
const LANDING = [0.15, 0.5];

/** The gravest thing that some fire did. */
function soundOf(strikes: readonly Strike[]): Sound | undefined {
  return (['sink', 'hit', 'miss'] as const).find((sound) => strikes.some(({ result }) => result === sound));
}

/** Sounds each round as it is announced or replayed, `seat`'s fire first. */
export function useRoundSounds(history: readonly RoundReport[], seat: Seat): void {
  const heard = useRef(history.length);
  const sound = useEffectEvent((from: number) => {
    const report = history.slice(from).findLast((one) => !isEmptyRound(one));
    // Where both miss at once, one splash says so.
    const sounds = new Set(
      report && [report[seat], report[opponentOf(seat)]].flatMap((strikes) => soundOf(strikes) ?? []),
    );
    [...sounds].forEach((one, index) => playSound(one, LANDING[index]));
  });
  useEffect(() => {
    if (history.length > heard.current) sound(heard.current);
    heard.current = history.length;
  }, [history.length]);
}
