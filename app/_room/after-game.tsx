import { ChartLine, ChevronsUp, Share2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { type Level, levelAbove, MAIN_LEVELS } from '@/lib/levels';
import { TIMERS } from '@/lib/room/limits';
import { opponentOf, resultFor } from '@/lib/seat';
import { isOnDevice, isShared } from '../_browser/device';
import { useNewGame } from '../_browser/new-game';
import { playSound, SOUNDS } from '../_browser/sound';
import { EndCard } from '../_ui/end-card';
import { lazy } from '../_ui/lazy';
import { Link } from '../_ui/link';
import { ProblemLine } from '../_ui/notices';
import { PlayerName } from '../_ui/player-name';
import { TapGuard } from '../_ui/tap-guard';
import { useConnection, useRoom, useView } from './connection';
import { Rematch } from './offers';
import { PersonalBest, useBest, type Win } from './personal-best';
import { SameGameLink } from './replay/same-game-link';
import { useEnding } from './status-line';
import { Sides } from './sides';
import { StandingsLink } from '../_tournament/standings-link';

const ShareDialog = lazy(() => import('./invitations').then((loaded) => loaded.ResultDialog), {
  onMissing: ({ onClose }) => onClose(),
});

/** About when the card comes on a shared device. */
const SHARED_ENDING_SECONDS = 2;

interface ButtonsProps {
  readonly isRematchPrimary?: boolean;
  readonly onRematch?: () => void;
  /** They follow Rematch and Review. */
  readonly children: ReactNode;
}

/** Where to go from a finished game. */
function OnwardButtons({ isRematchPrimary = true, onRematch, children }: ButtonsProps): ReactNode {
  const t = useTranslations();
  const { game, you, seats, next, ending, offer, tournament } = useView();
  const seat = isShared({ game, seats }) ? 'owner' : you;
  const present = useRoom((state) => state.present);
  return (
    <div className="flex w-full flex-wrap gap-1 roomy:gap-2 cramped:text-sm [&_.button]:gap-1.5 [&_.button]:px-2 max-[400px]:[&>*>.button>svg]:hidden">
      <TapGuard isUnprompted meaning={[offer?.by, next, present.owner, present.player].join()}>
        {tournament ? (
          <StandingsLink tournament={tournament.id} />
        ) : next ? (
          <Link href={`/game/${next}`} className="button button-primary grow">
            {t('rematch.follow')}
          </Link>
        ) : (
          seat !== 'guest' && <Rematch seat={seat} isPrimary={isRematchPrimary} onOffer={onRematch} />
        )}
        {ending !== 'cancelled' && (
          <SameGameLink href={`/game/${game}?round=last`}>
            <ChartLine />
            {t('replay.open')}
          </SameGameLink>
        )}
        {children}
      </TapGuard>
    </div>
  );
}

function MenuLink({ className = 'button grow' }: { className?: string }): ReactNode {
  const t = useTranslations('room');
  return (
    <Link href="/" className={className}>
      {t('menu')}
    </Link>
  );
}

export function AfterCancelling(): ReactNode {
  return (
    <OnwardButtons>
      <MenuLink />
    </OnwardButtons>
  );
}

function NextLevel({ level, onStart }: { level: Level; onStart: () => void }): ReactNode {
  const t = useTranslations();
  const { kind, rules, ruleset, timer, clock } = useView();
  const newGame = useNewGame();
  function start(): void {
    onStart();
    newGame.run({ kind, rules, ruleset, timer: TIMERS.find((one) => one === timer), clock, computer: level });
  }
  return (
    <>
      <button className="button button-primary" onClick={start}>
        <ChevronsUp />
        {newGame.busy ? t('menu.starting') : t('end.nextLevel', { level: t(`levels.${level}`) })}
      </button>
      <ProblemLine problem={newGame.problem} />
    </>
  );
}

function ShareButton(): ReactNode {
  const t = useTranslations('invite');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className="button grow" onClick={() => setOpen(true)}>
        <Share2 />
        {t('share')}
      </button>
      {isOpen && <ShareDialog onClose={() => setOpen(false)} />}
    </>
  );
}

interface Props {
  /** How the game ended by its own rules. */
  readonly detail?: ReactNode;
  /** Whether the last move is still being shown. */
  readonly isEarly: boolean;
  /** Given for a game that the viewer won by its own rules, if it can be compared with others. */
  readonly win?: Win | undefined;
  /** The computer's, in a game that has more than the main ones. */
  readonly levels?: readonly Level[];
  /** Told the level that the next game against the computer should have. */
  readonly onLevel?: (level: Level) => void;
  /** The game's own figures. */
  readonly children?: ReactNode;
}

/** The end card, and once that is closed the buttons that it had. */
export function AfterGame({ detail, isEarly, win, levels = MAIN_LEVELS, onLevel, children }: Props): ReactNode {
  const t = useTranslations();
  const view = useView();
  const { game, you, seats, winner, ending, rated, next } = view;
  const roomsEnding = useEnding(view);
  const best = useBest(game, rated && !isShared(view) ? win : undefined);
  const [choice, setOpen] = useState<boolean>();
  // On a shared device the card is for both players, and comes once the last of them has seen their move land.
  const isForOneOfTwo = isShared(view) && you !== 'guest';
  const isOpen = choice ?? !isEarly;
  const result = you !== 'guest' ? resultFor(you, winner) : winner ? 'win' : 'draw';
  const level = (you !== 'guest' && !view.tournament && seats[opponentOf(you)]?.computer) as Level | false | null;
  const nextLevel = level && result === 'win' && !next ? levelAbove(level, levels) : undefined;

  // Someone who comes back to look at an old game hears no fanfare, and keeps their level.
  const { state } = useConnection();
  const [isNews] = useState(state.getState().isEndNews === true);
  const markEnd = useEffectEvent(() => {
    state.setState({ isEndNews: false });
    if (isNews && nextLevel) onLevel?.(nextLevel);
  });
  useEffect(() => markEnd(), []);
  const sound = SOUNDS[isForOneOfTwo && winner ? 'win' : result];
  const isSoundDue = isNews && (!isEarly || isForOneOfTwo);
  useEffect(() => {
    if (isSoundDue) playSound(sound, isForOneOfTwo ? SHARED_ENDING_SECONDS : 0);
  }, [isSoundDue, sound, isForOneOfTwo]);

  const onRematch = (): void => void (level && onLevel?.(level));
  if (isForOneOfTwo) return <div className="min-h-10" />;
  if (!isOpen)
    return (
      <OnwardButtons onRematch={onRematch}>
        <button className="button grow" onClick={() => setOpen(true)}>
          {t('end.open')}
        </button>
        <MenuLink />
      </OnwardButtons>
    );

  const title =
    you === 'guest' && winner
      ? t.rich('checkers.wins', { who: () => <PlayerName occupant={seats[winner]} /> })
      : t(ending === 'abandoned' ? 'menu.standing.abandoned' : `end.${result}`);
  return (
    <div className="min-h-10 w-full">
      <EndCard result={result} title={title} detail={roomsEnding?.detail ?? detail} onClose={() => setOpen(false)}>
        {children}
        <Sides game={view} />
        {win && best && <PersonalBest game={game} best={best} unit={win.unit} />}
        {nextLevel && <NextLevel level={nextLevel} onStart={() => onLevel?.(nextLevel)} />}
        <OnwardButtons isRematchPrimary={!nextLevel} onRematch={onRematch}>
          {!isOnDevice(game) && <ShareButton />}
        </OnwardButtons>
        <MenuLink className="-my-1 self-center px-3 text-sm leading-7 text-muted underline" />
      </EndCard>
    </div>
  );
}
