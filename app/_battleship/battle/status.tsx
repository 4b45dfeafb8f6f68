import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { cellName } from '@/lib/battleship/grid';
import type { BattleshipView } from '@/lib/protocol/battleship';
import { resultFor } from '@/lib/room/result';
import type { Seat } from '@/lib/seat';
import { RESULT_TONES, type Status } from '../../_room/status-line';
import { useProblemText } from '../../_ui/problem';
import { Who } from '../../_ui/who';
import { useShipName } from '../ship-name';
import type { Gunnery } from './gunnery';
import { shipOn, type Side } from './sides';

interface Position {
  readonly view: BattleshipView;
  readonly seat: Seat;
  readonly own: Side;
  readonly enemy: Side;
  readonly gunnery: Gunnery;
}

export function useBattleStatus({ view, seat, own, enemy, gunnery }: Position): Status {
  const t = useTranslations();
  const textOf = useProblemText();
  const nameOf = useShipName();

  function told(whose: 'yours' | 'theirs', struck: Side): string[] {
    return struck.lastStrikes.map((strike) => {
      const ship = shipOn(struck, strike);
      return t(`battle.${whose}.${strike.result}`, { cell: cellName(strike), ship: ship ? nameOf(ship) : '' });
    });
  }

  if (view.stage === 'finished') {
    const result = resultFor(seat, view.winner);
    const detail = t(`battle.ending.${result}`, { rounds: view.round });
    return { tone: RESULT_TONES[result], headline: t(`room.result.${result}`), detail };
  }

  const lastRound = [...told('yours', enemy), ...told('theirs', own)].join(' ') || t('battle.opening');
  const detail = gunnery.isPencilling ? t('battle.pencilling') : lastRound;
  const refusal = gunnery.refusal && textOf(gunnery.refusal);
  const [committed] = view.table.orders ?? [];
  if (committed) {
    const who = (): ReactNode => <Who occupant={enemy.occupant} brief />;
    return { tone: 'calm', headline: t.rich('battle.waiting', { cell: cellName(committed), who }), detail, refusal };
  }
  const { aim, fired } = gunnery;
  if (fired) return { tone: 'calm', headline: t('battle.firing', { cell: cellName(fired) }), detail, refusal };
  const headline =
    aim && !refusal ? t('battle.aimed', { cell: cellName(aim) }) : t('battle.yourMove', { round: view.round });
  return { tone: 'due', headline, detail, refusal };
}
