import { Handshake, Lightbulb, type LucideIcon, Redo2, Undo2, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { OfferInPlay } from '@/lib/game';
import type { CheckersView } from '@/lib/protocol/checkers';
import { opponentOf, type Seat } from '@/lib/seat';
import { TapGuard } from '../../_ui/tap-guard';
import { Tool } from '../../_ui/tool';
import type { Hint } from '../hint/hint';

interface Props {
  readonly view: CheckersView;
  readonly seat: Seat;
  readonly isDue: boolean;
  readonly hint: Hint;
  readonly offer: (what: OfferInPlay) => void;
  readonly withdraw: () => void;
}

/** The computer agrees to any take-back, so against it they are plain undo and redo. */
export function SeatTools({
  view: { stage, seats, table, awaiting, offer: standing },
  seat,
  isDue,
  hint,
  offer,
  withdraw,
}: Props): ReactNode {
  const t = useTranslations();
  const hasMoved = table.moves.length >= (awaiting.includes(seat) ? 2 : 1);
  const isComputer = Boolean(seats[opponentOf(seat)]?.computer);
  /** While the offer stands, the same button takes it back. */
  function offerTool(what: OfferInPlay, Icon: LucideIcon, label: string, isPossible = true): ReactNode {
    const stands = standing?.by === seat && standing.what === what;
    return (
      <TapGuard meaning={stands}>
        <Tool
          Icon={stands ? X : Icon}
          label={stands ? t('rematch.withdraw') : label}
          disabled={stage !== 'playing' || !isPossible}
          onClick={stands ? withdraw : () => offer(what)}
        />
      </TapGuard>
    );
  }
  return (
    <>
      {offerTool('takeback', Undo2, t(isComputer ? 'checkers.tools.undo' : 'checkers.tools.takeback'), hasMoved)}
      {isComputer && (
        <>
          <Tool
            Icon={Redo2}
            label={t('checkers.tools.redo')}
            disabled={!isDue || table.undone === 0}
            onClick={() => offer('redo')}
          />
          <Tool Icon={Lightbulb} label={t('checkers.tools.hint')} disabled={!isDue} onClick={hint.ask} />
        </>
      )}
      {offerTool('draw', Handshake, t('checkers.tools.offerDraw'))}
    </>
  );
}
