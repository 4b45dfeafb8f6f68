import { Handshake, Lightbulb, type LucideIcon, Redo2, Undo2, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import type { Checkers } from '@/lib/checkers/game';
import { cutAt, type Line, positionAt } from '@/lib/checkers/line';
import { recordOfView } from '@/lib/checkers/pdn/record';
import { byColour, type Colour, otherColour } from '@/lib/checkers/position';
import type { CheckersView } from '@/lib/checkers/protocol';
import { lineOn, pliesByLot, seatOf } from '@/lib/checkers/state';
import type { LegalMove, Path } from '@/lib/checkers/moves';
import { VARIANTS } from '@/lib/checkers/variants';
import type { OfferInPlay } from '@/lib/game';
import { opponentOf, resultFor, type Seat } from '@/lib/seat';
import type { ApiError } from '../_browser/api';
import { useKeyedState } from '../_browser/keyed-state';
import { AfterGame } from '../_room/later-parts';
import { useClocks } from '../_room/clocks';
import { useCommand, useConnection, useRoom } from '../_room/connection';
import { useOutbox } from '../_room/outbox';
import type { Win } from '../_room/personal-best';
import { StatusLine } from '../_room/status-line';
import { useProblemText } from '../_ui/notices';
import { PlayerName } from '../_ui/player-name';
import { RESULT_TONES, type Status } from '../_ui/status-bar';
import { TapGuard } from '../_ui/tap-guard';
import type { PlayScreenProps } from '../game-ui';
import { useMoveInput } from './board/move-input';
import { DownloadButton, FlipTool, Tool } from './buttons';
import { CheckersLayout } from './checkers-layout';
import { useCommentary } from './commentary';
import { CheckersFigures, movesBy, useHasJustEnded } from './ending';
import { type Hint, useHint } from './hint';
import { useCursor } from './move-list';
import { checkersPreferences } from './preferences';
import { LEVELS } from '@/lib/levels';

interface OptimisticMove {
  /** With this page's move in it from the moment that it is made. */
  readonly line: Line;
  readonly isSent: boolean;
  readonly refusal: ApiError | null;
  readonly send: (move: LegalMove) => void;
}

function useOptimisticMove({ table: { start, variant, moves } }: CheckersView): OptimisticMove {
  const connection = useConnection();
  const { pending, refusal, send } = useOutbox<Path>((outgoing) => connection.play(outgoing));
  const line = useMemo(
    () => lineOn({ start, variant, moves: pending ? [...moves, pending] : moves }),
    [start, variant, moves, pending],
  );
  return { line, isSent: pending !== null, refusal, send: ({ path }) => send(path) };
}

interface Props {
  readonly view: CheckersView;
  readonly seat: Seat;
  readonly isDue: boolean;
  readonly hint: Hint;
  readonly offer: (what: OfferInPlay) => void;
  readonly withdraw: () => void;
}

/** The computer agrees to any take-back, so against it they are plain undo and redo. */
function SeatTools({
  view: { stage, seats, ruleset, table, awaiting, ranked, tournament, offer: standing },
  seat,
  isDue,
  hint,
  offer,
  withdraw,
}: Props): ReactNode {
  const t = useTranslations();
  const hasMoved = table.moves.length - pliesByLot(ruleset) >= (awaiting.includes(seat) ? 2 : 1);
  const isComputer = Boolean(seats[opponentOf(seat)]?.computer) && !tournament;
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
      {!ranked &&
        !tournament &&
        offerTool('takeback', Undo2, t(isComputer ? 'checkers.tools.undo' : 'checkers.tools.takeback'), hasMoved)}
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

function useNames({ table, seats, stage }: CheckersView): Record<Colour, ReactNode> {
  const t = useTranslations();
  const present = useRoom((state) => state.present);
  function nameOf(colour: Colour): ReactNode {
    const seat = seatOf(table.colours, colour);
    if (!seats[seat]) return t('watching.emptySeat');
    return (
      <>
        <PlayerName occupant={seats[seat]} />{' '}
        {stage === 'playing' && !present[seat] && (
          <span className="text-xs font-normal text-accent-ink">{t('room.awayBadge')}</span>
        )}
      </>
    );
  }
  return { black: nameOf('black'), white: nameOf('white') };
}

/** How soon a game is won depends on the opponent, so each level has a best of its own. */
function winIn({ you, seats, winner, ending, table }: CheckersView, line: Line): Win | undefined {
  if (winner !== you || ending !== 'blocked') return undefined;
  const against = seats[opponentOf(winner)]?.computer ?? 'people';
  return {
    contest: `${VARIANTS[line.start.variant].rules} ${against}`,
    length: movesBy(line, table.colours[winner]),
    unit: 'moves',
  };
}

export function CheckersPlayScreen({ view, panel }: PlayScreenProps<Checkers>): ReactNode {
  const t = useTranslations();
  const { you, stage, table, awaiting, seats } = view;
  const { line, isSent, refusal, send } = useOptimisticMove(view);
  const [ply, go] = useCursor(line);
  const shown = cutAt(line, ply);
  const isPast = ply < line.moves.length;
  const isAwaited = awaiting.some((seat) => seat === you) && !isSent;
  const isDue = isAwaited && !isPast;
  const input = useMoveInput(
    shown,
    isDue ? send : undefined,
    stage === 'playing' && you !== 'guest' && !isAwaited && !isPast,
  );
  const clocks = useClocks();
  const hint = useHint(shown);
  const command = useCommand();
  const [commentary, textOf] = [useCommentary(), useProblemText()];
  const own = table.colours[you === 'guest' ? 'owner' : you];
  const [isFlipped, setFlipped] = useState(false);
  const [hasOffered, setOffered] = useKeyedState<boolean>(view.round);
  const hasJustEnded = useHasJustEnded(stage === 'finished');

  function offer(what: OfferInPlay): void {
    setOffered(true);
    command.run('offer', { what });
  }

  function statusNow(): Status {
    const detail = commentary.lastMove(shown);
    if (stage === 'waiting')
      return {
        tone: 'calm',
        headline: t('placing.waitingForOpponent'),
        detail: you !== 'guest' && t('checkers.youPlay', { colour: own }),
      };
    if (stage === 'finished') {
      const result = you === 'guest' ? 'draw' : resultFor(you, view.winner);
      const colour = positionAt(line).turn;
      return {
        tone: RESULT_TONES[result],
        headline: t(`room.result.${result}`),
        detail: table.cause && t(`checkers.cause.${table.cause}`, { colour, variant: line.start.variant }),
      };
    }

    if (isPast)
      return {
        tone: isAwaited ? 'due' : 'calm',
        headline: isAwaited ? t('checkers.yourMove', { colour: own }) : t('checkers.lookingBack'),
        detail: `${detail} ${t('checkers.lookingBackDetail')}`,
      };
    const problem = refusal ?? (hasOffered ? command.problem : null);
    const objection =
      input.objection === 'notNow' && you !== 'guest' ? t('refusal.not_your_turn') : commentary.objection(input);
    const refused = objection ?? (problem && textOf(problem));
    if (isDue)
      return {
        tone: 'due',
        headline: t('checkers.yourMove', { colour: own }),
        detail: commentary.advice(shown, input, hint),
        refusal: refused,
      };
    const who = (): ReactNode => <PlayerName occupant={seats[seatOf(table.colours, positionAt(line).turn)]} brief />;
    const isQueued = (input.queued?.squares.length ?? 0) > 1;
    return {
      tone: 'calm',
      headline: t.rich('checkers.toMove', { who }),
      detail: isQueued ? t('checkers.queued') : detail,
      refusal: refused,
    };
  }

  const status = statusNow();
  return (
    <CheckersLayout
      line={line}
      ply={ply}
      onGo={go}
      near={isFlipped ? otherColour(own) : own}
      input={input}
      hint={hint.move?.path}
      names={useNames(view)}
      pliesByLot={pliesByLot(view.ruleset)}
      clocks={clocks && byColour((colour) => clocks[seatOf(table.colours, colour)])}
      status={
        <>
          <StatusLine status={status} hasOwnClocks />
          {stage === 'waiting' && panel}
        </>
      }
      controls={
        stage === 'finished' ? (
          <AfterGame
            detail={status.detail}
            isEarly={hasJustEnded}
            win={winIn(view, line)}
            levels={LEVELS}
            onLevel={(checkersLevel) => checkersPreferences.update(() => ({ checkersLevel }))}
          >
            {you !== 'guest' && <CheckersFigures line={line} colour={own} />}
          </AfterGame>
        ) : (
          <div className="flex gap-1">
            {you !== 'guest' && (
              <SeatTools
                view={view}
                seat={you}
                isDue={isDue}
                hint={hint}
                offer={offer}
                withdraw={() => command.run('withdraw')}
              />
            )}
            <FlipTool onFlip={() => setFlipped(!isFlipped)} />
          </div>
        )
      }
    >
      <div className="flex flex-wrap gap-2">
        <DownloadButton record={() => recordOfView(view)} />
      </div>
      {stage !== 'waiting' && panel}
    </CheckersLayout>
  );
}
