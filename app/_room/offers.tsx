import clsx from 'clsx';
import { ChartLine, RotateCcw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Offer } from '@/lib/room/events';
import { opponentOf, type Seat } from '@/lib/seat';
import { Prompt } from '../_ui/dialog';
import { Link } from '../_ui/link';
import { ProblemLine } from '../_ui/notices';
import { PlayerName } from '../_ui/player-name';
import { TapGuard } from '../_ui/tap-guard';
import { useCommand, useRoom, useView } from './connection';
import { SameGameLink } from './replay/same-game-link';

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

function Rematch({ seat }: { seat: Seat }): ReactNode {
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
  if (!opponent) return null;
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
            className={clsx('button grow', !offer && 'button-primary')}
            onClick={() => (offer ? command.run('withdraw') : command.run('offer', { what: 'rematch' }))}
          >
            <RotateCcw />
            {t(opponent.computer ? 'again' : offer ? 'withdraw' : 'offer')}
          </button>
        </>
      )}
      <ProblemLine problem={command.problem} />
    </>
  );
}

/** Where to go from a finished game. */
export function AfterGame(): ReactNode {
  const t = useTranslations();
  const { game, you, next, seats, ending, offer } = useView();
  const present = useRoom((state) => state.present);
  const wasAsked = you === 'owner' && seats.player?.computer && !next;
  return (
    <div className="flex w-full flex-wrap gap-1 roomy:gap-2 cramped:text-sm cramped:[&_.button]:px-2 max-[400px]:[&_svg]:hidden">
      <TapGuard isUnprompted meaning={[offer?.by, next, present.owner, present.player].join()}>
        {' '}
        {next ? (
          <Link href={`/game/${next}`} className="button button-primary grow">
            {t('rematch.follow')}
          </Link>
        ) : (
          you !== 'guest' && <Rematch seat={you} />
        )}
        <Link href="/" className="button grow">
          {t(wasAsked ? 'rematch.notAgain' : 'room.menu')}
        </Link>
        {ending !== 'cancelled' && (
          <SameGameLink href={`/game/${game}?round=last`}>
            <ChartLine />
            {t('replay.open')}
          </SameGameLink>
        )}
      </TapGuard>{' '}
    </div>
  );
}
