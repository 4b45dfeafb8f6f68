import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';
import type { Weapon } from '@/lib/battleship/arsenal/weapons';
import type { Strike } from '@/lib/battleship/events';
import { cellName } from '@/lib/battleship/grid';
import type { BattleshipView } from '@/lib/battleship/protocol';
import { shipAmong } from '@/lib/battleship/roster';
import { isDamage, isEmptyRound, latestRounds } from '@/lib/battleship/shots';
import { opponentOf, resultFor, type Seat } from '@/lib/seat';
import { isShared } from '../../_browser/device';
import { useRoom } from '../../_room/connection';
import { lazy } from '../../_ui/lazy';
import { useProblemText } from '../../_ui/notices';
import { PlayerName } from '../../_ui/player-name';
import { RESULT_TONES, type Status } from '../../_ui/status-bar';
import { useShipWords } from '../ship-name';
import { battleshipPreferences } from '../storage';
import type { SideView } from './side-view';
import type { BattleContext, Firing } from './use-firing';

/** Whose fire it was: the reader's, their opponent's, or that of a player whom a guest is watching. */
type Firer = 'yours' | 'theirs' | 'named';

/** Tells in a sentence or two what some fire did to a side. */
export function useShotSummary(): (
  firer: Firer,
  strikes: readonly Strike[],
  struck: SideView,
  who?: string,
) => string[] {
  const t = useTranslations('battle');
  const wordsFor = useShipWords();
  return (firer, strikes, { roster }, who = '') => {
    function sentence(strike: Strike): string {
      const ship = shipAmong(roster, strike);
      const isNamed = strike.result === 'hit' && strike.ship;
      const key = isNamed ? 'hitNamed' : strike.result === 'hit' || strike.result === 'sink' ? strike.result : 'miss';
      return t(`${firer}.${key}`, { who, cell: cellName(strike), ...wordsFor(ship) });
    }
    const landed = strikes.filter((strike) => isDamage(strike) || strike.result === 'miss');
    const contacts = strikes.filter(({ result }) => result === 'contact').length;
    const hasSounded = landed.length < strikes.length && (contacts > 0 || landed.length === 0);
    const sonar = hasSounded ? [t(`${firer}.sonar`, { who, contacts })] : [];
    if (landed.length <= 1) return [...landed.map(sentence), ...sonar];
    // One sentence for each ship that was sunk or named, about the last that happened to it.
    const told = landed.filter((strike) => strike.result === 'sink' || (strike.result === 'hit' && strike.ship));
    const lastOfEach = new Map(told.map((strike) => [shipAmong(roster, strike), strike]));
    // The board shows the rest, so only the biggest news is put into words.
    if (told.length > 0) return [...lastOfEach.values()].map(sentence);
    const hits = landed.filter(isDamage).length;
    return hits === 0 && hasSounded ? sonar : [t(`${firer}.tally`, { who, hits })];
  };
}

/** A word beside another player's name: that they are away, or have fired. */
export function usePlayerBadge({ game, seats, stage, awaiting, ruleset }: BattleshipView, seat: Seat): string | false {
  const t = useTranslations();
  const isPresent = useRoom(({ present }) => present[seat]);
  if (stage === 'finished' || !seats[seat] || seats[seat].computer || isShared({ game, seats })) return false;
  if (!isPresent) return t('room.awayBadge');
  const isDone = stage === 'playing' && ruleset.turns === 'simultaneous' && !awaiting.includes(seat);
  // A bought fleet may have passed, with every ship reloading.
  return isDone && t(ruleset.fleet === 'bought' ? 'battle.isWaiting' : 'battle.hasFired');
}

function useDetail({ view, seat, own, enemy }: BattleContext, { arsenal, isDue, isPencilling }: Firing): string {
  const t = useTranslations();
  const summaryOf = useShotSummary();
  if (isPencilling) return t('battle.pencilling');
  const rounds = latestRounds(view.history, seat);
  if (arsenal && isDue && (arsenal.orders.length > 0 || rounds.length === 0)) {
    if (arsenal.orders.length === 0) return t('battle.opening.bought');
    if (arsenal.orders.at(-1)?.weapon === 'torpedo') return t('battle.turnHint');
    return t(arsenal.orders.length < arsenal.most ? 'battle.opening.bought' : 'battle.changeHint');
  }
  const yours = summaryOf(
    'yours',
    rounds.flatMap((report) => report[seat]),
    enemy,
  );
  const theirs = summaryOf(
    'theirs',
    rounds.flatMap((report) => report[opponentOf(seat)]),
    own,
  );
  const last = rounds.at(-1);
  const passed = last && isEmptyRound(last) ? [t('battle.lull')] : [];
  return (
    [...yours, ...theirs, ...passed].join(' ') ||
    t(`battle.opening.${view.ruleset.salvo ? 'salvo' : view.ruleset.turns}`)
  );
}

function useHeadline(
  { view, seat, enemy }: BattleContext,
  { isDue, aim, fired, refusal, pendingOrders, arsenal }: Firing,
): ReactNode {
  const t = useTranslations('battle');
  const { round } = view;
  const who = (): ReactNode => <PlayerName occupant={enemy.occupant} brief />;
  if (isShared(view) && !view.awaiting.includes(seat)) return t.rich('handOver', { who });
  if (fired) {
    const shot = { cell: fired.map(cellName).join(), many: String(pendingOrders !== null) };
    return view.table.orders ? t.rich('waiting', { ...shot, who }) : t('firing', shot);
  }
  if (!isDue) return t.rich(arsenal ? 'passing' : 'theirMove', { who });
  if (aim && !refusal) return t(pendingOrders ? 'pointed' : 'aimed', { cell: cellName(aim) });
  if (!pendingOrders) return t('yourMove', { round });
  const left = pendingOrders.most - pendingOrders.orders.length;
  if (left === 0) return t('allAimed');
  return arsenal ? t('aimWeapon', { round, weapon: arsenal.weapon }) : t('aimShots', { round, left });
}

const WeaponExample = lazy(() => import('./weapon-example').then((loaded) => loaded.WeaponExample));

/** The weapon in hand, if this browser has never fired one like it. */
function useUntriedWeapon({ arsenal, isDue, isPencilling, fired }: Firing): Weapon | undefined {
  const { weaponsUsed } = battleshipPreferences.use();
  useEffect(() => {
    const used = fired?.flatMap(({ weapon }) => weapon ?? []) ?? [];
    if (used.length > 0)
      battleshipPreferences.update((held) => ({ weaponsUsed: [...new Set([...held.weaponsUsed, ...used])] }));
  }, [fired]);
  const isAiming = arsenal && isDue && !isPencilling && arsenal.orders.length < arsenal.most;
  return isAiming && !weaponsUsed.includes(arsenal.weapon) ? arsenal.weapon : undefined;
}

export function useBattleStatus(context: BattleContext, firing: Firing): Status {
  const t = useTranslations();
  const textOf = useProblemText();
  const headline = useHeadline(context, firing);
  const detail = useDetail(context, firing);
  const untried = useUntriedWeapon(firing);
  const { view, seat } = context;
  if (view.stage === 'finished') {
    const result = resultFor(seat, view.winner);
    const ending = t(`battle.ending.${result}`, { rounds: view.round });
    return { tone: RESULT_TONES[result], headline: t(`room.result.${result}`), detail: ending };
  }
  return {
    tone: firing.isDue ? 'due' : 'calm',
    headline,
    detail: untried ? t(`weapons.${untried}Tip`) : detail,
    picture: untried && <WeaponExample weapon={untried} />,
    refusal: firing.refusal && textOf(firing.refusal),
  };
}
