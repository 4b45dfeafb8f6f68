import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Checkers } from '@/lib/checkers/game';
import { cutAt, positionAt } from '@/lib/checkers/line';
import { recordOfView } from '@/lib/checkers/pdn/of-table';
import { type Colour, otherColour } from '@/lib/checkers/position';
import { seatOf } from '@/lib/checkers/state';
import type { OfferInPlay } from '@/lib/game';
import type { CheckersView } from '@/lib/protocol/checkers';
import { resultFor } from '@/lib/result';
import { useKeyedState } from '../../_browser/lapsing';
import { useCommand } from '../../_room/command';
import type { PlayScreenProps } from '../../_room/games';
import { useRoom } from '../../_room/room-context';
import { StatusLine } from '../../_room/status-line';
import { useProblemText } from '../../_ui/problem';
import { RESULT_TONES, type Status } from '../../_ui/status-bar';
import { PlayerName } from '../../_ui/who';
import { useMoveInput } from '../board/input';
import { useCommentary } from '../commentary';
import { useCursor } from '../cursor';
import { CheckersLayout } from '../frame';
import { useHint } from '../hint/hint';
import { DownloadButton, FlipTool } from '../tools';
import { SeatTools } from './controls';
import { useOptimisticMove } from './sending';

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

export function CheckersPlayScreen({ view, panel, afterGame }: PlayScreenProps<Checkers>): ReactNode {
  const t = useTranslations();
  const { you, stage, table, awaiting, seats } = view;
  const { line, isSent, refusal, send } = useOptimisticMove(view);
  const [ply, go] = useCursor(line);
  const shown = cutAt(line, ply);
  const isPast = ply < line.moves.length;
  const isAwaited = awaiting.some((seat) => seat === you) && !isSent;
  const isDue = isAwaited && !isPast;
  const input = useMoveInput(shown, isDue ? send : undefined);
  const hint = useHint(shown);
  const command = useCommand();
  const [commentary, textOf] = [useCommentary(), useProblemText()];
  const own = table.colours[you === 'guest' ? 'owner' : you];
  const [isFlipped, setFlipped] = useState(false);
  const [hasOffered, setOffered] = useKeyedState<boolean>(view.round);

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
        detail: table.cause && t(`checkers.cause.${table.cause}`, { colour }),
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
    return { tone: 'calm', headline: t.rich('checkers.toMove', { who }), detail, refusal: refused };
  }

  return (
    <CheckersLayout
      line={line}
      ply={ply}
      onGo={go}
      near={isFlipped ? otherColour(own) : own}
      input={input}
      hint={hint.move?.path}
      names={useNames(view)}
      status={
        <>
          <StatusLine status={statusNow()} />
          {stage === 'waiting' && panel}
        </>
      }
      controls={
        afterGame || (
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
