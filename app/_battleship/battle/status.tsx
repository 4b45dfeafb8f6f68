import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { isEmptyRound, latestRounds } from '@/lib/battleship/exchange';
import { cellName } from '@/lib/battleship/grid';
import { resultFor } from '@/lib/result';
import { opponentOf } from '@/lib/seat';
import { useProblemText } from '../../_ui/problem';
import { RESULT_TONES, type Status } from '../../_ui/status-bar';
import { PlayerName } from '../../_ui/who';
import { useShotSummary } from './account';
import type { Firing, BattleContext } from './gunnery';

function useDetail({ view, seat, own, enemy }: BattleContext, { arsenal, isDue, isPencilling }: Firing): string {
  const t = useTranslations();
  const summaryOf = useShotSummary();
  if (isPencilling) return t('battle.pencilling');
  const rounds = latestRounds(view.history, seat);
  if (arsenal && isDue && (arsenal.orders.length > 0 || rounds.length === 0)) {
    const hint = arsenal.orders.length < arsenal.most ? t(`weapons.${arsenal.weapon}Detail`) : t('battle.changeHint');
    if (arsenal.orders.length === 0) return `${t('battle.opening.bought')} ${hint}`;
    return arsenal.orders.at(-1)?.weapon === 'torpedo' ? t('battle.turnHint') : hint;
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
  const lull = last && isEmptyRound(last) ? [t('battle.lull')] : [];
  return (
    [...yours, ...theirs, ...lull].join(' ') || t(`battle.opening.${view.ruleset.salvo ? 'salvo' : view.ruleset.turns}`)
  );
}

function useHeadline(
  { view, enemy }: BattleContext,
  { isDue, aim, fired, refusal, pendingOrders, arsenal }: Firing,
): ReactNode {
  const t = useTranslations('battle');
  const { round } = view;
  const who = (): ReactNode => <PlayerName occupant={enemy.occupant} brief />;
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

export function useBattleStatus(context: BattleContext, firing: Firing): Status {
  const t = useTranslations();
  const textOf = useProblemText();
  const headline = useHeadline(context, firing);
  const detail = useDetail(context, firing);
  const { view, seat } = context;
  if (view.stage === 'finished') {
    const result = resultFor(seat, view.winner);
    const ending = t(`battle.ending.${result}`, { rounds: view.round });
    return { tone: RESULT_TONES[result], headline: t(`room.result.${result}`), detail: ending };
  }
  return {
    tone: firing.isDue ? 'due' : 'calm',
    headline,
    detail,
    refusal: firing.refusal && textOf(firing.refusal),
  };
}
