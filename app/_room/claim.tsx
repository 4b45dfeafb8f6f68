import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { claimableAt, remedyFor } from '@/lib/room/claim';
import { opponentOf, type Seat } from '@/lib/seat';
import { ProblemLine } from '../_ui/problem';
import { Who } from '../_ui/who';
import { useCommand } from './command';
import { useRoom, useView } from './room-context';
import { useHasCome } from './server-time';

/** Since when this seat has been free to stop waiting. Null while it is not. */
export function useClaim(seat: Seat): number | null {
  const from = claimableAt(
    useView(),
    seat,
    useRoom(({ awaySince }) => awaySince[opponentOf(seat)]),
  );
  return useHasCome(from) ? from : null;
}

export function ClaimButton({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations('claim');
  const command = useCommand();
  return (
    <>
      <button className="button button-primary grow" onClick={() => command.run('claim')}>
        {t(remedyFor(useView(), seat))}
      </button>
      <ProblemLine problem={command.problem} />
    </>
  );
}

/** Floats over the foot of the page, so that the board stays still. */
export function ClaimPrompt({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations('claim');
  const opponent = useView().seats[opponentOf(seat)];
  const isAway = useRoom(({ present }) => !present[opponentOf(seat)]);
  const claim = useClaim(seat);
  const [waived, setWaived] = useState<number | null>(null);
  if (claim === null || claim === waived) return null;
  return (
    <div className="card fixed inset-x-2 bottom-2 z-10 mx-auto flex max-w-md flex-wrap gap-2 border-accent-ink p-3 shadow-lg shadow-shade">
      <p role="alert" className="w-full font-medium">
        {t.rich(isAway ? 'away' : 'idle', { who: () => <Who occupant={opponent} brief /> })}
      </p>
      <button className="button grow" onClick={() => setWaived(claim)}>
        {t('wait')}
      </button>
      <ClaimButton seat={seat} />
    </div>
  );
}
