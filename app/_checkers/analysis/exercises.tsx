import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import useSWR from 'swr';
import type { Line } from '@/lib/checkers/line';
import { checkMove, type LegalMove, notationOf } from '@/lib/checkers/moves';
import { recordOfPosition } from '@/lib/checkers/pdn/record';
import { byColour, samePosition } from '@/lib/checkers/position';
import type { Blunder, Blunders } from '@/lib/checkers/review/exercises';
import { hasOneBestMove } from '@/lib/checkers/review/lines';
import { lineOn } from '@/lib/checkers/state';
import { VARIANTS } from '@/lib/checkers/variants';
import { FROM_PROFILE } from '@/lib/pages';
import { unwrapOrThrow } from '@/lib/refusal';
import { useApi } from '../../_browser/api';
import { doneExercises, ExerciseQueue, WHILE_PENDING } from '../../_player/exercise-queue';
import { OwnPage } from '../../_player/own-page';
import { Link } from '../../_ui/link';
import { Pending } from '../../_ui/notices';
import { type Status, StatusBar } from '../../_ui/status-bar';
import { TapGuard } from '../../_ui/tap-guard';
import { goTo } from '../addresses';
import { useMoveInput } from '../board/move-input';
import { CheckersLayout } from '../checkers-layout';
import { useCommentary } from '../commentary';
import { inEngine } from '../engine/engine';
import { useUsualVariant } from '../preferences';
import { openStudy } from './kept-study';

const record = doneExercises('blunders');
const keyOf = ({ game, plies }: Blunder): string => `${game}:${plies}`;

interface Exercise extends Blunder {
  /** The best move, and the best play after it. */
  readonly solution: Line;
}

/** Those blunders in whose positions the engine in this browser finds one move clearly best. */
async function exercisesAmong(blunders: readonly Blunder[]): Promise<Exercise[]> {
  const judged = blunders.map(async (blunder) => {
    const line = lineOn({ start: blunder.fen, variant: blunder.variant, moves: [] });
    const lines = await inEngine((tasks) => tasks.reviewLines(line, 2));
    const moves = lines[0]?.moves ?? [];
    const isOther = moves[0]?.path.join() !== blunder.played.join();
    return hasOneBestMove(lines) && isOther ? [{ ...blunder, solution: { ...line, moves } }] : [];
  });
  return (await Promise.all(judged)).flat();
}

function Position({ exercise, left, onNext }: { exercise: Exercise; left: number; onNext: () => void }): ReactNode {
  const t = useTranslations();
  const { game, seat, plies, played, solution } = exercise;
  const {
    start,
    moves: [best],
  } = solution;
  const [answer, setAnswer] = useState<LegalMove>();
  const [ply, setPly] = useState(0);
  const line = answer ? solution : { start, moves: [] };
  const isRight = (move: LegalMove): boolean => best !== undefined && samePosition(move.after, best.after);
  const input = useMoveInput(line, answer ? undefined : give);
  const refusal = useCommentary().objection(input);

  function give(move: LegalMove): void {
    setAnswer(move);
    setPly(Number(isRight(move)));
  }

  function analyse(): void {
    openStudy({ ...recordOfPosition(start), line: solution }, { near: start.turn, ply });
    goTo('analysis');
  }

  const words = {
    move: answer ? notationOf(start, answer) : '',
    best: best ? notationOf(start, best) : '',
    colour: start.turn,
  };
  const status: Status = answer
    ? {
        tone: isRight(answer) ? 'due' : 'alarm',
        headline: t(`checkers.exercises.${isRight(answer) ? 'right' : 'wrong'}`, words),
        detail: t('checkers.exercises.why', words),
      }
    : {
        tone: 'calm',
        headline: t('checkers.exercises.question', words),
        detail: t('practice.left', { count: left }),
        refusal,
      };
  return (
    <>
      <h1 className="sr-only">{t('practice.title')}</h1>
      <CheckersLayout
        {...{ line, ply, input }}
        onGo={setPly}
        near={start.turn}
        hint={answer && ply === 0 ? best?.path : undefined}
        names={byColour((colour) => t(`checkers.colours.${colour}`))}
        status={<StatusBar status={status} />}
        controls={
          <div className="flex gap-2">
            <TapGuard meaning={Boolean(answer)}>
              <button className={answer ? 'button button-primary grow' : 'button grow'} onClick={onNext}>
                {t(answer ? 'practice.next' : 'practice.skip')}
              </button>
              {answer && (
                <button className="button" onClick={analyse}>
                  {t('checkers.study.analyse')}
                </button>
              )}
            </TapGuard>
          </div>
        }
      >
        <p className="text-sm text-muted">
          {t('checkers.exercises.played', { move: notationOf(start, unwrapOrThrow(checkMove(start, played))) })}{' '}
          <Link href={`/game/${game}?round=${plies}&side=${seat}&${FROM_PROFILE}`} className="underline">
            {t('practice.seeGame')}
          </Link>
        </p>
      </CheckersLayout>
    </>
  );
}

function OwnExercises(): ReactNode {
  const t = useTranslations();
  const [variant] = useUsualVariant();
  const { data, error } = useApi<Blunders>('/me/blunders', WHILE_PENDING);
  const { data: exercises, error: failure } = useSWR<Exercise[], Error>(
    data && ['exercises', ...data.exercises.map(keyOf)],
    () => exercisesAmong(data?.exercises ?? []),
    { revalidateOnFocus: false },
  );
  if (!data) return <Pending problem={error} />;
  return (
    <ExerciseQueue
      {...{ record, keyOf }}
      exercises={exercises ?? []}
      isLooking={!failure && (data.pending > 0 || !exercises)}
      source={t(failure ? 'checkers.study.engineIs.failed' : 'checkers.exercises.source')}
      onward={
        <Link href={`/create?rules=${VARIANTS[variant].rules}`} className="button button-primary">
          {t('menu.checkers')}
        </Link>
      }
    >
      {(turn) => <Position {...turn} />}
    </ExerciseQueue>
  );
}

/** The blunders of the player's own games, to be tried again. */
export function Exercises(): ReactNode {
  return <OwnPage>{(player) => <OwnExercises key={player} />}</OwnPage>;
}
