import { useEffect, useRef } from 'react';
import { isDamage } from '@/lib/battleship/shots';
import type { BySeat, Seat } from '@/lib/seat';
import { playSound, type Sound } from '../../_browser/sound';
import { battleshipPreferences } from '../storage';
import type { Volley } from './volleys';

export const BATTLE_SOUNDS = {
  shot: [
    ['noise', 0, 0.18, 1_800, 200],
    ['triangle', 0, 0.15, 180, 60],
  ],
  shell: [['sine', 0, 0.2, 1_900, 900]],
  torpedo: [
    ['noise', 0, 0.6, 300, 1_600],
    ['triangle', 0, 0.55, 70, 150],
  ],
  sonar: [
    ['sine', 0, 0.5, 1_320],
    ['sine', 0.5, 0.4, 1_320],
  ],
  contact: [['sine', 0, 0.3, 1_760]],
  water: [],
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
    ['sine', 0.3, 0.9, 330, 80],
    ['noise', 0.8, 0.6, 2_500, 400],
  ],
  alarm: [
    ['triangle', 0.15, 0.16, 520, 440],
    ['triangle', 0.35, 0.16, 520, 440],
  ],
} satisfies Record<string, Sound>;

/** Any more of one sound in a volley would only be noise. */
const MOST_OF_A_SOUND = 3;
const VIBRATION_MS = { hit: [80], sink: [120, 60, 260] };

function play({ launches, impacts }: Volley, isIncoming: boolean): void {
  const cues = [
    ...launches.map(({ weapon, at }) => ({ name: weapon, at })),
    ...impacts.map(({ result, at }) => ({ name: result, at })),
  ];
  for (const cue of cues)
    if (cues.filter(({ name }) => name === cue.name).indexOf(cue) < MOST_OF_A_SOUND)
      playSound(BATTLE_SOUNDS[cue.name], cue.at / 1_000);

  const damage = isIncoming && impacts.find(isDamage);
  if (!damage) return;
  playSound(BATTLE_SOUNDS.alarm, damage.at / 1_000);
  const pattern = VIBRATION_MS[impacts.some(({ result }) => result === 'sink') ? 'sink' : 'hit'];
  // A pattern takes turns between vibrating and resting, so this one rests until the shell lands.
  if ('vibrate' in navigator && battleshipPreferences.get().vibration) navigator.vibrate([0, damage.at, ...pattern]);
}

/** Sounds each volley once, in step with its effects. Damage to the fleet of `own` is felt too. */
export function useVolleySounds(volleys: BySeat<readonly Volley[]>, own?: Seat): void {
  const heard = useRef(new WeakSet<Volley>());
  useEffect(() => {
    for (const volley of Object.values(volleys).flat()) {
      if (!heard.current.has(volley)) play(volley, volley.target === own);
      heard.current.add(volley);
    }
  }, [volleys, own]);
}
