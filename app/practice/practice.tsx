'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import { blankChart, isTarget, markAt, plot } from '@/lib/battleship/chart';
import { type Cell, cellName, indexOf } from '@/lib/battleship/grid';
import { type Exercise, type Exercises, TOLERANCE } from '@/lib/battleship/review/exercises';
import { CERTAINTY } from '@/lib/battleship/review/scores';
import { rosterOf } from '@/lib/battleship/roster';
import { FROM_PROFILE } from '@/lib/pages';
import { BattleLayout } from '../_battleship/battle/battle-layout';
import { BoardLayers } from '../_battleship/battle/board-layers';
import { Board } from '../_battleship/board/board';
import { useApi } from '../_browser/api';
import { doneExercises, ExerciseQueue, WHILE_PENDING } from '../_player/exercise-queue';
import { OwnPage } from '../_player/own-page';
import { Link } from '../_ui/link';
import { Pending } from '../_ui/notices';
import { type Status, StatusBar } from '../_ui/status-bar';
import { TapGuard } from '../_ui/tap-guard';

const record = doneExercises('exercises');
const keyOf = ({ game, round }: Exercise): string => `${game}:${round}`;

function Position({ exercise, left, onNext }: { exercise: Exercise; left: number; onNext: () => void }): ReactNode {
  const t = useTranslations();
  const { game, round, seat, ruleset, strikes, odds, played, best, reason } = exercise;
  const [chosen, setChosen] = useState<Cell>();
  const side = useMemo(() => {
    const chart = plot(blankChart(ruleset), strikes, ruleset.spacing);
    return {
      occupant: null,
      isOwn: false,
      chart,
      roster: rosterOf(ruleset, chart, null),
      // It is marked as a replay marks the latest shot.
      lastStrikes: chosen ? [{ ...chosen, result: 'miss' as const }] : [],
      lastAims: [],
    };
  }, [ruleset, strikes, chosen]);
  const chanceOf = (cell: Cell): { cell: string; odds: number } => ({
    cell: cellName(cell),
    odds: (odds[indexOf(ruleset, cell)] ?? 0) / CERTAINTY,
  });
  const isRight = chosen && chanceOf(best).odds - chanceOf(chosen).odds < TOLERANCE;
  const status: Status = chosen
    ? {
        tone: isRight ? 'due' : 'alarm',
        headline: t(isRight ? 'practice.right' : 'practice.wrong', chanceOf(chosen)),
        detail: t(`practice.why.${reason}`, chanceOf(best)),
      }
    : { tone: 'calm', headline: t('practice.question'), detail: t(`hunt.rule.${ruleset.spacing}`) };
  return (
    <>
      <h1 className="sr-only">{t('practice.title')}</h1>
      <BattleLayout
        grid={ruleset}
        status={<StatusBar status={status} />}
        large="enemy"
        enemy={{
          side,
          name: t('practice.left', { count: left }),
          fleetLabel: t('battle.theirFleet'),
          enlargeLabel: t('board.enlargeTheirs'),
          board: (
            <Board grid={ruleset} isDue={!chosen}>
              <BoardLayers
                label={t('board.theirs')}
                side={side}
                heat={chosen && { odds, best: [best] }}
                onChoose={chosen ? undefined : (cell) => isTarget(markAt(side.chart, cell)) && setChosen(cell)}
              />
            </Board>
          ),
        }}
        controls={
          <TapGuard meaning={Boolean(chosen)}>
            <button className={chosen ? 'button button-primary grow' : 'button grow'} onClick={onNext}>
              {t(chosen ? 'practice.next' : 'practice.skip')}
            </button>
          </TapGuard>
        }
        aside={
          <p className="text-sm text-muted">
            {chosen ? (
              <>
                {t('practice.played', chanceOf(played))}{' '}
                <Link href={`/game/${game}?round=${round}&side=${seat}&${FROM_PROFILE}`} className="underline">
                  {t('practice.seeGame')}
                </Link>
              </>
            ) : (
              t('practice.lead')
            )}
          </p>
        }
      />
    </>
  );
}

function OwnExercises(): ReactNode {
  const t = useTranslations();
  const { data, error } = useApi<Exercises>('/me/exercises', WHILE_PENDING);
  if (!data) return <Pending problem={error} />;
  return (
    <ExerciseQueue
      {...{ record, keyOf }}
      exercises={data.exercises}
      isLooking={data.pending > 0}
      source={t('practice.source')}
      onward={
        <Link href="/daily" className="button button-primary">
          {t('levels.daily')}
        </Link>
      }
    >
      {(turn) => <Position {...turn} />}
    </ExerciseQueue>
  );
}

/** The costliest shots of the player's own games, to be tried again. */
export function Practice(): ReactNode {
  return <OwnPage>{(player) => <OwnExercises key={player} />}</OwnPage>;
}
