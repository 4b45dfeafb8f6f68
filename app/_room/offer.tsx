import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Offer } from '@/lib/room/events';
import type { Seat } from '@/lib/seat';
import { ProblemLine } from '../_ui/problem';
import { Prompt } from '../_ui/prompt';
import { Who } from '../_ui/who';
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

/** What the opponent proposes during play. */
export function OfferPrompt({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations('room');
  const { offer, seats } = useView();
  if (!offer || offer.by === seat || offer.what === 'rematch') return null;
  return (
    <Prompt question={t.rich('offers', { what: offer.what, who: () => <Who occupant={seats[offer.by]} brief /> })}>
      <AnswerButtons key={offer.what} what={offer.what} />
    </Prompt>
  );
}
