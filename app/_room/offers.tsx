import clsx from 'clsx';
import { RotateCcw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Offer } from '@/lib/room/events';
import { opponentOf, type Seat } from '@/lib/seat';
import { Prompt } from '../_ui/dialog';
import { ProblemLine } from '../_ui/notices';
import { PlayerName } from '../_ui/player-name';
import { useCommand, useRoom, useView } from './connection';

function AnswerButtons({ what }: Pick<Offer, 'what'>): ReactNode {
  const t = useTranslations('rematch');
  const command = useCommand();
  return (
    <>
      <button className="button button-primary grow" onClick={() => command.run('answer', { accept: true, what })}>
        {t('accept')}
      </button>
      <button className="button grow" onClick={() => command.run('answer', { accept: false, what })}>
        {t('decline')}
      </button>
      <ProblemLine problem={command.problem} />
    </>
  );
}

/** What the opponent proposes. */
export function OfferPrompt({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations();
  const { offer, seats, awaiting } = useView();
  if (!offer || offer.by === seat) return null;
  const { what, by } = offer;
  const who = (): ReactNode => <PlayerName occupant={seats[by]} />;
  // A take-back goes to just before the asker's last move, and so past any reply to it.
  const asked = what === 'takeback' && awaiting.includes(by) ? 'takebackTwo' : what;
  return (
    <Prompt
      topic={asked}
      question={what === 'rematch' ? t.rich('rematch.offers', { who }) : t.rich('room.offers', { what: asked, who })}
    >
      <AnswerButtons key={what} what={what} />
    </Prompt>
  );
}

interface RematchProps {
  readonly seat: Seat;
  readonly isPrimary: boolean;
  readonly onOffer?: () => void;
}

export function Rematch({ seat, isPrimary, onOffer }: RematchProps): ReactNode {
  const t = useTranslations('rematch');
  const { seats, offer, chat } = useView();
  const command = useCommand();
  const opponent = seats[opponentOf(seat)];
  const hasLeft = useRoom(({ present }) => !present[opponentOf(seat)]);
  const lastWord = chat.findLast((line) => 'code' in line && ['offered', 'declined'].includes(line.code));
  const said = (
    about: Parameters<typeof PlayerName>[0]['occupant'],
    key: 'offers' | 'declined' | 'left' | 'offered',
  ): ReactNode => (
    <p role="alert" className="w-full font-medium">
      {t.rich(key, { who: () => <PlayerName occupant={about} /> })}
    </p>
  );
  if (!opponent?.name) return null;
  const wasDeclined = lastWord && 'code' in lastWord && lastWord.code === 'declined';

  return (
    <>
      {hasLeft && said(opponent, 'left')}
      {offer?.by === opponentOf(seat) ? (
        <>
          {said(opponent, 'offers')}
          <AnswerButtons what="rematch" />
        </>
      ) : (
        <>
          {!hasLeft && (offer ? said(opponent, 'offered') : wasDeclined && said(lastWord.about, 'declined'))}
          <button
            className={clsx('button grow', !offer && isPrimary && 'button-primary')}
            onClick={() => {
              if (offer) return command.run('withdraw');
              onOffer?.();
              command.run('offer', { what: 'rematch' });
            }}
          >
            <RotateCcw />
            {t(offer ? 'withdraw' : 'offer')}
          </button>
        </>
      )}
      <ProblemLine problem={command.problem} />
    </>
  );
}
