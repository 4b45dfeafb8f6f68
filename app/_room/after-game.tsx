import { ChartLine, RotateCcw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { opponentOf, type Seat } from '@/lib/seat';
import { ProblemLine } from '../_ui/problem';
import { Who } from '../_ui/who';
import { useCommand } from './command';
import { AnswerButtons } from './offer';
import { useView } from './room-context';

function Rematch({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations('rematch');
  const { seats, offer, chat } = useView();
  const command = useCommand();
  const opponent = seats[opponentOf(seat)];
  const lastWord = chat.findLast((line) => 'code' in line && ['offered', 'declined'].includes(line.code));
  const said = (about: Parameters<typeof Who>[0]['occupant'], key: 'offers' | 'declined'): ReactNode => (
    <p role="alert" className="w-full font-medium">
      {t.rich(key, { who: () => <Who occupant={about} brief /> })}
    </p>
  );
  if (!opponent) return null;

  return (
    <>
      {offer?.by === opponentOf(seat) ? (
        <>
          {said(opponent, 'offers')}
          <AnswerButtons what="rematch" />
        </>
      ) : (
        <>
          {lastWord && 'code' in lastWord && lastWord.code === 'declined' && said(lastWord.about, 'declined')}
          <button
            className="button button-primary grow"
            disabled={offer !== null}
            onClick={() => command.run('offer', { what: 'rematch' })}
          >
            <RotateCcw />
            {t(opponent.computer ? 'again' : offer ? 'offered' : 'offer')}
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
  const { game, you, next, seats, ending } = useView();
  const wasAsked = you === 'owner' && seats.player?.computer && !next;
  return (
    <div className="flex w-full flex-wrap gap-1 roomy:gap-2 cramped:text-sm cramped:[&_.button]:px-2 max-[400px]:[&_svg]:hidden">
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
        <Link href={`/game/${game}?round=last`} className="button grow">
          <ChartLine />
          {t('replay.open')}
        </Link>
      )}
    </div>
  );
}
