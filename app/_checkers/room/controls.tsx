import { Handshake, Lightbulb, Redo2, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Proposal } from '@/lib/game';
import type { CheckersView } from '@/lib/protocol/checkers';
import { opponentOf, type Seat } from '@/lib/seat';
import { Tool } from '../../_ui/tool';
import type { Hint } from '../hint/hint';

interface Props {
  readonly view: CheckersView;
  readonly seat: Seat;
  readonly isDue: boolean;
  readonly hint: Hint;
  readonly offer: (what: Proposal) => void;
}

/** The computer agrees to any take-back, so against it they are plain undo and redo. */
export function SeatTools({
  view: { stage, seats, table, awaiting, offer: standing },
  seat,
  isDue,
  hint,
  offer,
}: Props): ReactNode {
  const t = useTranslations('checkers.tools');
  const isOpen = (what: Proposal): boolean => stage === 'playing' && !(standing?.by === seat && standing.what === what);
  const hasMoved = table.moves.length >= (awaiting.includes(seat) ? 2 : 1);
  const isComputer = Boolean(seats[opponentOf(seat)]?.computer);
  return (
    <>
      <Tool
        Icon={Undo2}
        label={t(isComputer ? 'undo' : 'takeback')}
        disabled={!isOpen('takeback') || !hasMoved}
        onClick={() => offer('takeback')}
      />
      {isComputer && (
        <>
          <Tool Icon={Redo2} label={t('redo')} disabled={!isDue || table.undone === 0} onClick={() => offer('redo')} />
          <Tool Icon={Lightbulb} label={t('hint')} disabled={!isDue} onClick={hint.ask} />
        </>
      )}
      <Tool Icon={Handshake} label={t('offerDraw')} disabled={!isOpen('draw')} onClick={() => offer('draw')} />
    </>
  );
}
