import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Offer } from '@/lib/room/events';
import type { Seat } from '@/lib/seat';
import { ProblemLine } from '../_ui/problem';
import { Prompt } from '../_ui/prompt';
import { PlayerName } from '../_ui/who';
import { useCommand } from './command';
import { useView } from './room-context';

export function AnswerButtons({ what }: Pick<Offer, 'what'>): ReactNode {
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
