import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { claimableAt, claimOutcome } from '@/lib/room/claim';
import { opponentOf, type Seat } from '@/lib/seat';
import { isOnDevice } from '../_browser/device';
import { Prompt } from '../_ui/dialog';
import { ProblemLine } from '../_ui/notices';
import { PlayerName } from '../_ui/player-name';
import { useCommand, useRoom, useView } from './connection';
import { useHasCome } from './server-time';

/** Since when this seat has been free to stop waiting. Null while it is not. */
export function useClaim(seat: Seat): number | null {
  const view = useView();
  const from = claimableAt(
    view,
    seat,
    useRoom(({ awaySince }) => awaySince[opponentOf(seat)]),
  );
  return useHasCome(from) && !isOnDevice(view.game) ? from : null;
}

export function ClaimButton({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations('claim');
  const command = useCommand();
  return (
    <>
      <button className="button button-primary grow" onClick={() => command.run('claim')}>
        {t(claimOutcome(useView(), seat))}
      </button>
      <ProblemLine problem={command.problem} />
    </>
  );
}

export function ClaimPrompt({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations('claim');
  const view = useView();
  const opponent = view.seats[opponentOf(seat)];
  const isAway = useRoom(({ present }) => !present[opponentOf(seat)]);
  const claim = useClaim(seat);
  const [waived, setWaived] = useState<number | null>(null);
  if (claim === null || claim === waived) return null;
  return (
    <Prompt
      topic={claimOutcome(view, seat)}
      question={t.rich(isAway ? 'away' : 'idle', { who: () => <PlayerName occupant={opponent} /> })}
    >
      <button className="button grow" onClick={() => setWaived(claim)}>
        {t('wait')}
      </button>
      <ClaimButton seat={seat} />
    </Prompt>
  );
}
