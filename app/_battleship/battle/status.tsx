import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { isLull, latestExchange } from '@/lib/battleship/exchange';
import { cellName } from '@/lib/battleship/grid';
import { resultFor } from '@/lib/result';
import { opponentOf } from '@/lib/seat';
import { useProblemText } from '../../_ui/problem';
import { RESULT_TONES, type Status } from '../../_ui/status-bar';
import { Who } from '../../_ui/who';
import { useAccount } from './account';
import type { Gunnery, Position } from './gunnery';

function useDetail({ view, seat, own, enemy }: Position, { volley, isDue, isPencilling }: Gunnery): string {
  const t = useTranslations();
  const accountOf = useAccount();
  if (isPencilling) return t('battle.pencilling');
  const exchange = latestExchange(view.history, seat);
  if (volley && isDue && (volley.orders.length > 0 || exchange.length === 0)) {
    const hint = volley.orders.length < volley.most ? t(`weapons.${volley.weapon}Detail`) : t('battle.changeHint');
    if (volley.orders.length === 0) return `${t('battle.opening.bought')} ${hint}`;
    return volley.orders.at(-1)?.weapon === 'torpedo' ? t('battle.turnHint') : hint;
  }
  const yours = accountOf(
    'yours',
    exchange.flatMap((report) => report[seat]),
    enemy,
  );
  const theirs = accountOf(
    'theirs',
    exchange.flatMap((report) => report[opponentOf(seat)]),
    own,
  );
  const last = exchange.at(-1);
  const lull = last && isLull(last) ? [t('battle.lull')] : [];
  return (
    [...yours, ...theirs, ...lull].join(' ') || t(`battle.opening.${view.ruleset.salvo ? 'salvo' : view.ruleset.turns}`)
  );
}

function useHeadline({ view, enemy }: Position, { isDue, aim, fired, refusal, staging, volley }: Gunnery): ReactNode {
  const t = useTranslations('battle');
  const { round } = view;
  const who = (): ReactNode => <Who occupant={enemy.occupant} brief />;
  if (fired) {
    const shot = { cell: fired.map(cellName).join(), many: String(staging !== null) };
    return view.table.orders ? t.rich('waiting', { ...shot, who }) : t('firing', shot);
  }
  if (!isDue) return t.rich(volley ? 'passing' : 'theirMove', { who });
  if (aim && !refusal) return t(staging ? 'pointed' : 'aimed', { cell: cellName(aim) });
  if (!staging) return t('yourMove', { round });
  const left = staging.most - staging.orders.length;
  if (left === 0) return t('allAimed');
  return volley ? t('aimWeapon', { round, weapon: volley.weapon }) : t('aimShots', { round, left });
}

export function useBattleStatus(position: Position, gunnery: Gunnery): Status {
  const t = useTranslations();
  const textOf = useProblemText();
  const headline = useHeadline(position, gunnery);
  const detail = useDetail(position, gunnery);
  const { view, seat } = position;
  if (view.stage === 'finished') {
    const result = resultFor(seat, view.winner);
    const ending = t(`battle.ending.${result}`, { rounds: view.round });
    return { tone: RESULT_TONES[result], headline: t(`room.result.${result}`), detail: ending };
  }
  return {
    tone: gunnery.isDue ? 'due' : 'calm',
    headline,
    detail,
    refusal: gunnery.refusal && textOf(gunnery.refusal),
  };
}
