'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import * as v from 'valibot';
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
import { persisted } from '../_browser/persisted';
import { OwnPage } from '../_player/own-page';
import { Link } from '../_ui/link';
import { Notice, Pending } from '../_ui/notices';
import { type Status, StatusBar } from '../_ui/status-bar';
import { TapGuard } from '../_ui/tap-guard';

const POLL_MS = 1_000;
const REMEMBERED = 200;

const record = persisted('exercises', 'browser', v.looseObject({ done: v.fallback(v.array(v.string()), []) }));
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
  const { data, error } = useApi<Exercises>('/me/exercises', {
    revalidateOnFocus: false,
    refreshInterval: (found) => (found?.pending ? POLL_MS : 0),
  });
  const { done } = record.use();
  // More may be found meanwhile, and must not take the place of the one on the board.
  const [shown, setShown] = useState<Exercise>();
  const left = data?.exercises.filter((exercise) => !done.includes(keyOf(exercise))) ?? [];
  if (!shown && left[0]) setShown(left[0]);

  if (shown) {
    const next = (): void => {
      record.update((held) => ({ done: [keyOf(shown), ...held.done].slice(0, REMEMBERED) }));
      setShown(undefined);
    };
    return <Position key={keyOf(shown)} exercise={shown} left={Math.max(1, left.length)} onNext={next} />;
  }
  if (!data) return <Pending problem={error} />;
  const state = data.pending > 0 ? 'looking' : data.exercises.length > 0 ? 'done' : 'none';
  return (
    <Notice title={t(`practice.${state}`)} detail={t('practice.source')}>
      <TapGuard isUnprompted meaning={state}>
        <Link href="/daily" className="button button-primary">
          {t('levels.daily')}
        </Link>
        {state === 'done' && (
          <button className="button" onClick={() => record.update(() => ({ done: [] }))}>
            {t('practice.again')}
          </button>
        )}
      </TapGuard>
    </Notice>
  );
}

/** The costliest shots of the player's own games, to be tried again. */
export function Practice(): ReactNode {
  return <OwnPage>{(player) => <OwnExercises key={player} />}</OwnPage>;
}
