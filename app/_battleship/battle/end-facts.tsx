import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';
import type { ShotScores } from '@/lib/battleship/review/scores';
import { isDamage, shotsBy } from '@/lib/battleship/shots';
import { Figures } from '../../_ui/end-card';
import { Board } from '../board/board';
import { inWorker } from '../computer';
import { BoardLayers } from './board-layers';
import type { BattleContext } from './use-firing';

/** For the end card: the enemy's fleet where the card hides its board, and how the player shot. */
export function EndFacts({ view, seat, enemy }: BattleContext): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const { game, ruleset, table, history } = view;
  const shots = shotsBy(history, seat);
  const hasReview = ruleset.fleet !== 'bought' && shots.length > 0;
  const { data: scores, error } = useSWRImmutable<ShotScores, Error>(hasReview ? ['scores', game, seat] : null, () =>
    inWorker((tasks) => tasks.scoresOf({ ruleset, table, history }, seat)),
  );
  const meanwhile = error ? '–' : '…';
  const luck = { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay: 'exceptZero' } as const;

  return (
    <div className="flex items-center gap-4">
      <div inert className="w-[48%] shrink-0 [--room:min(11rem,25dvh)] squat:hidden roomy:hidden">
        <Board grid={ruleset}>
          <BoardLayers label={t('battle.theirFleet')} side={enemy} />
        </Board>
      </div>
      <Figures
        figures={[
          [t('battle.shots'), shots.length],
          ...(hasReview
            ? ([
                [t('review.accuracy'), scores ? format.number(scores.accuracy ?? 0, { style: 'percent' }) : meanwhile],
                [t('review.luck'), scores ? format.number(scores.hits - scores.expected, luck) : meanwhile],
              ] as const)
            : ([
                [t('review.hits'), shots.filter(isDamage).length],
                [t('review.rounds'), history.length],
              ] as const)),
        ]}
      />
    </div>
  );
}
